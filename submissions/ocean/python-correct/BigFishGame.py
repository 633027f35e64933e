"""Fishies in the ocean: python BigFishGame.py X Y Z A"""
import random
import sys
from dataclasses import dataclass

PREY = {"L": ("M", "S"), "M": ("S",), "S": ()}
EAT_ORDER = [(0, -1), (-1, 0), (0, 1), (1, 0)]
SWIM_ORDER = [(1, 0), (0, 1)]


@dataclass
class Fish:
    size: str
    meals: int = 0


class Ocean:
    def __init__(self, side, sizes):
        self.side = side
        self.grid = [[None] * side for _ in range(side)]
        for size, cell in zip(sizes, random.sample(range(side * side), len(sizes))):
            self.grid[cell // side][cell % side] = Fish(size)

    def neighbours(self, row, col, order):
        for down, right in order:
            if 0 <= row + down < self.side and 0 <= col + right < self.side:
                yield row + down, col + right

    def take_turn(self, row, col):
        fish = self.grid[row][col]
        for r, c in self.neighbours(row, col, EAT_ORDER):
            other = self.grid[r][c]
            if other is not None and other.size in PREY[fish.size]:
                self.grid[r][c], self.grid[row][col] = fish, None
                fish.meals += 1
                if fish.size == "M" and fish.meals == 3:
                    fish.size, fish.meals = "L", 0
                return True
        for r, c in self.neighbours(row, col, SWIM_ORDER):
            if self.grid[r][c] is None:
                self.grid[r][c], self.grid[row][col] = fish, None
                return True
        return False

    def sweep(self):
        changed = False
        for row in range(self.side):
            for col in range(self.side):
                if self.grid[row][col] is not None and self.take_turn(row, col):
                    changed = True
        return changed

    def __str__(self):
        return "\n".join("| " + " | ".join(f.size if f else "__" for f in row) + " |" for row in self.grid)


def main():
    large, medium, small, side = map(int, sys.argv[1:5])
    ocean = Ocean(side, "L" * large + "M" * medium + "S" * small)
    print("BEGINNING:")
    print(ocean)
    while ocean.sweep():
        pass
    print("END:")
    print(ocean)


if __name__ == "__main__":
    main()
