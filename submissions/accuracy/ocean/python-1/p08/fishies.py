from sys import argv
from random import randint

rank = {"S": 1, "M": 2, "L": 3}

def new_fish(t):
    return {"type": t, "eaten": 0, "moved": False}

def fill(water, t, n):
    for i in range(n):
        row = randint(0, len(water)-1)
        col = randint(0, len(water)-1)
        water[row][col] = new_fish(t)

def output(water):
    for row in water:
        things = []
        for f in row:
            if f:
                things.append(f["type"])
            else:
                things.append("_")
        print("|", " | ".join(things), "|")

def neighbors(row, col, n):
    result = []
    if col >= 1: result.append([row, col-1])
    if row >= 1: result.append([row-1, col])
    if col <= n-2: result.append([row, col+1])
    if row <= n-2: result.append([row+1, col])
    return result

def one_round(water):
    n = len(water)
    for row in water:
        for f in row:
            if f:
                f["moved"] = False
    anything = False
    for row in range(n):
        for col in range(n):
            f = water[row][col]
            if not f or f["moved"]:
                continue
            for r, c in neighbors(row, col, n):
                other = water[r][c]
                if other and rank[other["type"]] < rank[f["type"]]:
                    water[r][c] = f
                    f["moved"] = True
                    f["eaten"] += 1
                    # level up
                    if f["type"] == "M" and f["eaten"] > 3:
                        f["type"] = "L"
                        f["eaten"] = 0
                    break
            if not f["moved"]:
                if row < n-1 and not water[row+1][col]:
                    water[row+1][col] = f
                    f["moved"] = True
                elif col < n-1 and not water[row][col+1]:
                    water[row][col+1] = f
                    f["moved"] = True
            if f["moved"]:
                water[row][col] = None
                anything = True
    return anything

script, big, med, little, width = argv
water = [[None for c in range(int(width))] for r in range(int(width))]
fill(water, "L", int(big))
fill(water, "M", int(med))
fill(water, "S", int(little))
print("Beginning:")
output(water)
rounds = 1
while one_round(water):
    rounds += 1
print("End:")
output(water)
print("It took", rounds, "rounds")
