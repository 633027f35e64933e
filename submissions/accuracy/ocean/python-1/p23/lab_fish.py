# Lab: ocean
# Every fish gets an id number. The grid only stores ids (-1 is water) and the
# lists sizes[] and eaten[] say what each id is.

import sys
import random


def get_input():
    try:
        nums = [int(sys.argv[k]) for k in (1, 2, 3, 4)]
    except (IndexError, ValueError):
        print("I need four whole numbers")
        sys.exit(2)
    assert sum(nums[:3]) <= nums[3] * nums[3], "too many fish"
    return nums


def print_grid(grid, sizes):
    for row in grid:
        print(", ".join("__" if who == -1 else sizes[who] for who in row))
    print("-" * 24)


def line_up(grid):
    # who goes this round, in reading order
    queue = []
    for r in range(len(grid)):
        for c in range(len(grid)):
            if grid[r][c] != -1:
                queue.append((grid[r][c], r, c))
    return queue


def play(grid, sizes, eaten):
    weight = {"S": 1, "M": 5, "L": 10}
    n = len(grid)
    still = 0
    queue = line_up(grid)
    for who, r, c in queue:
        if grid[r][c] != who:
            continue  # got eaten before its go
        target = ()
        for rr, cc in ((r, c - 1), (r - 1, c), (r, c + 1), (r + 1, c)):
            if target or rr in (-1, n) or cc in (-1, n):
                continue
            other = grid[rr][cc]
            if other != -1 and weight[sizes[other]] < weight[sizes[who]]:
                target = (rr, cc)
                eaten[who] += 1
        if not target and r + 1 != n and grid[r + 1][c] == -1:
            target = (r + 1, c)
        if not target and c + 1 != n and grid[r][c + 1] == -1:
            target = (r, c + 1)

        if target:
            grid[r][c] = -1
            grid[target[0]][target[1]] = who
        else:
            still += 1
        if sizes[who] == "M" and eaten[who] >= 3:
            sizes[who] = "L"
            eaten[who] = 0
    return still == len(queue)


def main():
    x, y, z, a = get_input()
    sizes = list(x * "L" + y * "M" + z * "S")
    eaten = [0] * len(sizes)
    grid = [[-1] * a for _ in range(a)]
    for who in range(len(sizes)):
        r = random.choice([k for k in range(a) if -1 in grid[k]])
        c = random.choice([k for k in range(a) if grid[r][k] == -1])
        grid[r][c] = who

    print("BEGINNING")
    print_grid(grid, sizes)
    over = False
    while not over:
        over = play(grid, sizes, eaten)
    print("END")
    print_grid(grid, sizes)


main()
