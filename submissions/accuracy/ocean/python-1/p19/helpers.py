import random


def create_grid(a):
    return [[{"size": "", "food": 0} for col in range(a)] for row in range(a)]


def scatter(grid, sizes):
    open_cells = [cell for row in grid for cell in row]
    for size in sizes:
        pick = random.randint(0, len(open_cells) - 1)
        open_cells[pick]["size"] = size
        del open_cells[pick]


def grid_to_text(grid):
    text = ""
    for row in grid:
        for cell in row:
            text += "| " + (cell["size"] or "__") + "\t"
        text += "|\n"
    return text
