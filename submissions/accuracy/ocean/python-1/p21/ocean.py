"""Fish simulation, stored in a single list (index = row * side + column)."""
import argparse
from random import shuffle


class Ocean:
    def __init__(self, large, medium, small, side):
        self.side = side
        self.cells = ["L"] * large + ["M"] * medium + ["S"] * small
        shuffle(self.cells)
        self.cells += [None] * (side * side - len(self.cells))
        self.meals = [0] * len(self.cells)

    def left(self, i):
        return i - 1 if i % self.side != 0 else None

    def up(self, i):
        return i - self.side if i >= self.side else None

    def right(self, i):
        return i + 1 if (i + 1) % self.side != 0 else None

    def down(self, i):
        return i + self.side if i + self.side < len(self.cells) else None

    @property
    def all_large(self):
        return set(self.cells) <= {"L", None}

    def destination(self, i):
        for way in (self.left, self.up, self.right, self.down):
            j = way(i)
            if j is not None and (self.cells[i], self.cells[j]) in {("L", "M"), ("L", "S"), ("M", "S")}:
                return j
        for way in (self.down, self.right):
            j = way(i)
            if j is not None and self.cells[j] is None:
                return j
        return None

    def advance(self):
        landed = []
        for i in range(len(self.cells)):
            if self.cells[i] is None or i in landed:
                continue
            j = self.destination(i)
            if j is None:
                continue
            self.meals[j] = self.meals[i] + (1 if self.cells[j] else 0)
            self.cells[j] = self.cells[i]
            self.cells[i], self.meals[i] = None, 0
            if self.cells[j] == "M" and self.meals[j] >= 3:
                self.cells[j], self.meals[j] = "L", 0
            landed.append(j)
        return len(landed) > 0

    def show(self):
        for i, cell in enumerate(self.cells):
            print("|", cell or "__", end=" ")
            if self.right(i) is None:
                print("|")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("large", type=int)
    parser.add_argument("medium", type=int)
    parser.add_argument("small", type=int)
    parser.add_argument("side", type=int)
    ocean = Ocean(**vars(parser.parse_args()))
    print("BEGINNING:")
    ocean.show()
    while not ocean.all_large and ocean.advance():
        pass
    print("END:")
    ocean.show()


if __name__ == "__main__":
    main()
