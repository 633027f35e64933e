"""Ocean simulation using inheritance.

Usage: python3 big_fish.py LARGE MEDIUM SMALL SIZE
"""
import random
import sys


class Fish:
    symbol = "?"
    diet = ""

    def __init__(self):
        self.meals = 0
        self.last_round = 0

    def wants(self, other):
        return other is not None and other.symbol in self.diet

    def after_meal(self):
        """Return the fish that this one is once it has eaten."""
        self.meals += 1
        return self


class SmallFish(Fish):
    symbol = "S"


class LargeFish(Fish):
    symbol = "L"
    diet = "MS"


class MediumFish(Fish):
    symbol = "M"
    diet = "S"

    def after_meal(self):
        super().after_meal()
        if self.meals < 3:
            return self
        adult = LargeFish()
        adult.last_round = self.last_round
        return adult


class Ocean:
    def __init__(self, size, school):
        self.size = size
        self.round = 0
        cells = school + [None] * (size * size - len(school))
        random.shuffle(cells)
        self.grid = [cells[i * size:(i + 1) * size] for i in range(size)]

    def __str__(self):
        lines = []
        for row in self.grid:
            names = [fish.symbol if fish else "__" for fish in row]
            lines.append("| " + " | ".join(names) + " |")
        return "\n".join(lines)

    def inside(self, row, col):
        return 0 <= row < self.size and 0 <= col < self.size

    def act(self, row, col):
        fish = self.grid[row][col]
        left, top = (row, col - 1), (row - 1, col)
        right, bottom = (row, col + 1), (row + 1, col)
        for r, c in (left, top, right, bottom):
            if self.inside(r, c) and fish.wants(self.grid[r][c]):
                self.grid[r][c] = fish.after_meal()
                self.grid[row][col] = None
                return True
        for r, c in (bottom, right):
            if self.inside(r, c) and self.grid[r][c] is None:
                self.grid[r][c] = fish
                self.grid[row][col] = None
                return True
        return False

    def play_round(self):
        """Give every fish a turn and return how many did something."""
        self.round += 1
        actions = 0
        for row in range(self.size):
            for col in range(self.size):
                fish = self.grid[row][col]
                if fish is None or fish.last_round == self.round:
                    continue
                fish.last_round = self.round
                if self.act(row, col):
                    actions += 1
        return actions


def main(argv):
    try:
        large, medium, small, size = (int(word) for word in argv)
    except ValueError:
        sys.exit(__doc__)
    if min(large, medium, small) < 0 or size < 1:
        sys.exit("Counts cannot be negative and the size must be at least 1.")
    if large + medium + small > size ** 2:
        sys.exit("Those fish will not fit.")

    school = [LargeFish() for _ in range(large)]
    school += [MediumFish() for _ in range(medium)]
    school += [SmallFish() for _ in range(small)]
    ocean = Ocean(size, school)

    print("BEGINNING:", ocean, sep="\n")
    while ocean.play_round() > 0:
        pass
    print()
    print("END:", ocean, sep="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
