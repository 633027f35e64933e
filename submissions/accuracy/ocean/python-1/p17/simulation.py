from __future__ import annotations

import sys
from dataclasses import dataclass, field
from enum import Enum
from random import sample


class Kind(Enum):
    L = "large"
    M = "medium"
    S = "small"


@dataclass(eq=False)
class Fish:
    kind: Kind
    stomach: list[Fish] = field(default_factory=list)

    def preys_on(self, other: Fish) -> bool:
        if self.kind == Kind.L:
            return other.kind != Kind.L
        return self.kind == Kind.M and other.kind == Kind.S

    def swallow(self, other: Fish) -> None:
        self.stomach.append(other)
        if self.kind == Kind.M and len(self.stomach) >= 3:
            self.kind = Kind.L
            self.stomach.clear()


def print_sea(title, sea, n):
    print(f"===== {title} =====")
    for r in range(n):
        for c in range(n):
            fish = sea[r, c]
            print(f"[{fish.kind.name if fish else ' '}]", end="")
        print()


def run(sea, n):
    passes = 0
    while True:
        passes += 1
        had_turn = set()
        saw_smaller_fish = False
        progress = False
        for r in range(n):
            for c in range(n):
                fish = sea[r, c]
                if fish is None or fish in had_turn:
                    continue
                had_turn.add(fish)
                if fish.kind != Kind.L:
                    saw_smaller_fish = True

                goal = None
                for spot in [(r, c - 1), (r - 1, c), (r, c + 1), (r + 1, c)]:
                    if sea.get(spot) and fish.preys_on(sea[spot]):
                        fish.swallow(sea[spot])
                        goal = spot
                        break
                else:
                    for spot in [(r + 1, c), (r, c + 1)]:
                        if spot in sea and sea[spot] is None:
                            goal = spot
                            break

                if goal is not None:
                    sea[goal] = fish
                    sea[r, c] = None
                    progress = True
        if not (saw_smaller_fish and progress):
            return passes


def main():
    if len(sys.argv) < 5 or not all(a.isdigit() for a in sys.argv[1:5]):
        raise SystemExit(f"usage: {sys.argv[0]} X Y Z A")
    x, y, z, n = (int(a) for a in sys.argv[1:5])
    sea = {(r, c): None for r in range(n) for c in range(n)}
    kinds = x * [Kind.L] + y * [Kind.M] + z * [Kind.S]
    for spot in sample(list(sea), len(kinds)):
        sea[spot] = Fish(kinds.pop())

    print(f"Releasing {x} large, {y} medium and {z} small fish into a {n}x{n} ocean.")
    print_sea("BEGINNING", sea, n)
    passes = run(sea, n)
    print_sea("END", sea, n)
    print(f"Passes needed: {passes}")


if __name__ == "__main__":
    main()
