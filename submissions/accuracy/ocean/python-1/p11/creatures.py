"""Fish and their sizes."""
from dataclasses import dataclass
from enum import IntEnum

MEALS_TO_GROW = 3


class Size(IntEnum):
    SMALL = 1
    MEDIUM = 2
    LARGE = 3


@dataclass
class Fish:
    size: Size
    meals: int = 0

    def __str__(self) -> str:
        return self.size.name[0]

    def record_meal(self) -> None:
        self.meals += 1
        if self.size is Size.MEDIUM and self.meals >= MEALS_TO_GROW:
            self.size = Size.LARGE
            self.meals = 0
