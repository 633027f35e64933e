import sys
import random as rand

class fish():
    def __init__(self, name, power):
        self.name = name
        self.power = power
        self.kills = 0

def makeOcean(args):
    d = args[3]
    ocean = [[0]*d for i in range(d)]
    order = list(range(d*d))
    rand.shuffle(order)
    for i in range(args[0] + args[1] + args[2]):
        if (i < args[0]):
            f = fish("L", 30)
        elif (i < args[0] + args[1]):
            f = fish("M", 20)
        else:
            f = fish("S", 10)
        ocean[int(order[i] / d)][order[i] % d] = f
    return ocean

def printOcean(ocean):
    for r in ocean:
        out = ""
        for f in r:
            out += "|__" if f == 0 else "|" + f.name + " "
        print(out + "|")

def attack(ocean, f, r, c):
    if (ocean[r][c] != 0 and ocean[r][c].power < f.power):
        f.kills += 1
        if (f.name == "M" and f.kills >= 3):
            f.name = "L"
            f.power = 30
            f.kills = 0
        return True
    return False

def step(ocean):
    d = len(ocean)
    events = 0
    for i in range(d):
        for j in range(d):
            f = ocean[i][j]
            if (f == 0):
                continue
            r = i
            c = j
            hungry = True
            if (c - 1 > 0 and attack(ocean, f, r, c - 1)):
                ocean[r][c] = 0
                c -= 1
                ocean[r][c] = f
                hungry = False
            if (r - 1 > 0 and attack(ocean, f, r - 1, c)):
                ocean[r][c] = 0
                r -= 1
                ocean[r][c] = f
                hungry = False
            if (c + 1 < d and attack(ocean, f, r, c + 1)):
                ocean[r][c] = 0
                c += 1
                ocean[r][c] = f
                hungry = False
            if (r + 1 < d and attack(ocean, f, r + 1, c)):
                ocean[r][c] = 0
                r += 1
                ocean[r][c] = f
                hungry = False
            if (not hungry):
                events += 1
            elif (r + 1 < d and ocean[r + 1][c] == 0):
                ocean[r][c], ocean[r + 1][c] = 0, f
                events += 1
            elif (c + 1 < d and ocean[r][c + 1] == 0):
                ocean[r][c], ocean[r][c + 1] = 0, f
                events += 1
    return events

ocean = makeOcean([int(s) for s in sys.argv[1:]])
print("BEGINNING:")
printOcean(ocean)
while (step(ocean) != 0):
    pass
print("END:")
printOcean(ocean)
