"""
big_fish_game.py
Puts fish in a square ocean and lets them eat until it calms down.
"""

import random
import sys
from collections import namedtuple

Cell = namedtuple("Cell", ["label", "meals"])
WATER = Cell("__", 0)
FOOD_PAIRS = [("L", "M"), ("L", "S"), ("M", "S")]


def build_ocean(counts, dimension):
    """
    Parameters: counts (list of 3 ints), dimension (int)
    Returns: a 2D list of Cells
    """
    bag = []
    for label, count in zip(["L", "M", "S"], counts):
        bag.extend([Cell(label, 0)] * count)
    while len(bag) < dimension * dimension:
        bag.append(WATER)

    ocean = []
    for _ in range(dimension):
        ocean.append([bag.pop(random.randrange(len(bag))) for _ in range(dimension)])
    return ocean


def list_options(ocean, r, c):
    """
    Parameters: ocean (2D list), r and c (ints)
    Returns: the places this fish could go, best first
    """
    n = len(ocean)
    sides = [(r, c - 1), (r - 1, c), (r, c + 1), (r + 1, c)]
    sides = [(i, j) for i, j in sides if -1 < i < n and -1 < j < n]
    meals = [(i, j) for i, j in sides
             if (ocean[r][c].label, ocean[i][j].label) in FOOD_PAIRS]
    gaps = [(i, j) for i, j in [(r + 1, c), (r, c + 1)]
            if (i, j) in sides and ocean[i][j] == WATER]
    return meals + gaps


def run_simulation(ocean):
    """
    Parameters: ocean (2D list)
    Returns: the finished ocean
    """
    calm = False
    while not calm:
        calm = True
        for r, row in enumerate(ocean):
            for c, fish in enumerate(row):
                if fish == WATER:
                    continue
                options = list_options(ocean, r, c)
                if len(options) == 0:
                    continue
                i, j = options[0]
                if ocean[i][j] != WATER:
                    fish = Cell(fish.label, fish.meals + 1)
                if fish == Cell("M", 3):
                    fish = Cell("L", 0)
                ocean[i][j] = fish
                ocean[r][c] = WATER
                calm = False
    return ocean


def report(heading, ocean):
    """
    Parameters: heading (str), ocean (2D list)
    Returns: nothing
    """
    print(heading + ":")
    for row in ocean:
        print("| " + " | ".join(cell.label for cell in row) + " |")


def main():
    values = list(map(int, sys.argv[1:]))
    beginning = build_ocean(values[:3], values[3])
    end = run_simulation(beginning.copy())
    report("BEGINNING", beginning)
    report("END", end)


if __name__ == "__main__":
    main()
