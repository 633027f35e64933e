def is_food(hunter, target):
    if target["size"] == "S":
        return hunter["size"] in ["M", "L"]
    elif target["size"] == "M":
        return hunter["size"] == "L"
    else:
        return False


def transfer(old, new):
    new.update(old)
    old["size"] = ""
    old["food"] = 0


def eat(grid, row, col):
    me = grid[row][col]
    rows = [row, row - 1, row, row + 1]
    cols = [col - 1, col, col + 1, col]
    for k in range(4):
        if min(rows[k], cols[k]) < 0 or max(rows[k], cols[k]) >= len(grid):
            continue
        target = grid[rows[k]][cols[k]]
        if is_food(me, target):
            me["food"] += 1
            if me["size"] == "M" and me["food"] == 3:
                me["size"] = "L"
                me["food"] = 0
            transfer(me, target)
            return True
    return False


def move(grid, row, col):
    if row != len(grid) - 1 and grid[row + 1][col]["size"] == "":
        transfer(grid[row][col], grid[row + 1][col])
    elif col != len(grid) - 1 and grid[row][col + 1]["size"] == "":
        transfer(grid[row][col], grid[row][col + 1])
    else:
        return False
    return True
