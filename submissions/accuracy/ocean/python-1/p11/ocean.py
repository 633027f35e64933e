"""The grid and the rules for moving on it."""
import random
from enum import Enum
from typing import Iterable, Iterator, Optional

from creatures import Fish

Point = tuple[int, int]


class Direction(Enum):
    LEFT = (0, -1)
    TOP = (-1, 0)
    RIGHT = (0, 1)
    BOTTOM = (1, 0)


class Ocean:
    def __init__(self, side: int) -> None:
        self.side = side
        self._rows = [[None] * side for _ in range(side)]

    def __getitem__(self, point: Point) -> Optional[Fish]:
        return self._rows[point[0]][point[1]]

    def __setitem__(self, point: Point, fish: Optional[Fish]) -> None:
        self._rows[point[0]][point[1]] = fish

    def points(self) -> Iterator[Point]:
        for row in range(self.side):
            for col in range(self.side):
                yield row, col

    def around(self, point: Point, directions: Iterable[Direction]) -> Iterator[Point]:
        for direction in directions:
            row = point[0] + direction.value[0]
            col = point[1] + direction.value[1]
            if 0 <= row < self.side and 0 <= col < self.side:
                yield row, col

    def release(self, fish: Fish) -> None:
        free = [p for p in self.points() if self[p] is None]
        if not free:
            raise ValueError("the ocean is already full")
        self[random.choice(free)] = fish

    def _turn(self, here: Point) -> bool:
        fish = self[here]
        if fish is None:
            return False
        for there in self.around(here, Direction):
            if self[there] is not None and self[there].size < fish.size:
                fish.record_meal()
                self[here], self[there] = None, fish
                return True
        for there in self.around(here, (Direction.BOTTOM, Direction.RIGHT)):
            if self[there] is None:
                self[here], self[there] = None, fish
                return True
        return False

    def sweep(self) -> bool:
        results = [self._turn(point) for point in self.points()]
        return any(results)

    def render(self) -> str:
        return "\n".join(
            "| " + " | ".join(str(cell or "__") for cell in row) + " |"
            for row in self._rows
        )
