#!/usr/bin/env python3
"""The ocean is a dict from (row, col) to (kind, meals); water has no key."""

import argparse
import itertools
import random

PREY = {"L": {"M", "S"}, "M": {"S"}, "S": set()}
HUNT = ((0, -1), (-1, 0), (0, 1), (1, 0))
DRIFT = ((1, 0), (0, 1))


def read_args():
    parser = argparse.ArgumentParser(description="Simulate hungry fish.")
    for name in ("large", "medium", "small", "side"):
        parser.add_argument(name, type=int)
    args = parser.parse_args()
    if args.large + args.medium + args.small > args.side ** 2:
        parser.error("more fish than cells")
    return args


def draw(fish, side):
    for r in range(side):
        cells = (fish[r, c][0] if (r, c) in fish else "__" for c in range(side))
        print("|" + "|".join(f" {cell:<2} " for cell in cells) + "|")


def choose(fish, side, pos):
    """Where the fish at pos goes next (pos itself if nowhere)."""
    r, c = pos
    kind = fish[pos][0]
    for dr, dc in HUNT:
        target = (r + dr, c + dc)
        if target in fish and fish[target][0] in PREY[kind]:
            return target
    for dr, dc in DRIFT:
        target = (r + dr, c + dc)
        if target not in fish and max(target) < side:
            return target
    return pos


def tick(old, side):
    fish = dict(old)
    arrived = set()
    for pos in sorted(old):
        if pos not in fish or pos in arrived:
            continue
        target = choose(fish, side, pos)
        kind, meals = fish.pop(pos)
        if target in fish:
            meals += 1
        if kind == "M" and meals == 3:
            kind, meals = "L", 0
        fish[target] = (kind, meals)
        arrived.add(target)
    return fish


def main():
    args = read_args()
    kinds = ["L"] * args.large + ["M"] * args.medium + ["S"] * args.small
    cells = list(itertools.product(range(args.side), repeat=2))
    fish = {p: (k, 0) for p, k in zip(random.sample(cells, len(kinds)), kinds)}

    print("BEGINNING:")
    draw(fish, args.side)
    previous = None
    while fish != previous and any(k != "L" for k, _ in fish.values()):
        previous, fish = fish, tick(fish, args.side)
    print("END:")
    draw(fish, args.side)


if __name__ == "__main__":
    main()
