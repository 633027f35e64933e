# Big Fish Game
# Homework 3

import sys
import random

EMPTY = "__"


def make_ocean(size):
    ocean = []
    for i in range(size):
        row = []
        for j in range(size):
            row.append([EMPTY, 0])
        ocean.append(row)
    return ocean


def add_fish(ocean, letter, how_many):
    added = 0
    while added < how_many:
        r = random.randint(0, len(ocean) - 1)
        c = random.randint(0, len(ocean) - 1)
        if ocean[r][c][0] == EMPTY:
            ocean[r][c] = [letter, 0]
            added += 1


def print_ocean(ocean):
    for row in ocean:
        line = "|"
        for spot in row:
            line += " " + spot[0] + " |"
        print(line)


def look(ocean, r, c):
    """Tells what is in a spot."""
    try:
        return ocean[r][c][0]
    except IndexError:
        return "wall"


def move(ocean, r, c, new_r, new_c):
    ocean[new_r][new_c] = ocean[r][c]
    ocean[r][c] = [EMPTY, 0]


def fish_turn(ocean, r, c):
    fish = ocean[r][c]
    if fish[0] == "L":
        food = ["M", "S"]
    elif fish[0] == "M":
        food = ["S"]
    else:
        food = []

    for new_r, new_c in [(r, c - 1), (r - 1, c), (r, c + 1), (r + 1, c)]:
        if look(ocean, new_r, new_c) in food:
            fish[1] += 1
            if fish[0] == "M" and fish[1] >= 3:
                fish[0] = "L"
                fish[1] = 0
            move(ocean, r, c, new_r, new_c)
            return True

    if look(ocean, r + 1, c) == EMPTY:
        move(ocean, r, c, r + 1, c)
        return True
    if look(ocean, r, c + 1) == EMPTY:
        move(ocean, r, c, r, c + 1)
        return True
    return False


def main():
    size = int(sys.argv[4])
    ocean = make_ocean(size)
    add_fish(ocean, "L", int(sys.argv[1]))
    add_fish(ocean, "M", int(sys.argv[2]))
    add_fish(ocean, "S", int(sys.argv[3]))

    print("BEGINNING:")
    print_ocean(ocean)

    going = True
    while going:
        going = False
        for r in range(size):
            for c in range(size):
                if ocean[r][c][0] != EMPTY:
                    if fish_turn(ocean, r, c):
                        going = True

    print("END:")
    print_ocean(ocean)


main()
