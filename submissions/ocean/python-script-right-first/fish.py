import sys
from random import randint

x = int(sys.argv[1])
y = int(sys.argv[2])
z = int(sys.argv[3])
a = int(sys.argv[4])

ocean = []
eaten = []
for i in range(a):
    ocean.append(["__"] * a)
    eaten.append([0] * a)

for fish in ["L"] * x + ["M"] * y + ["S"] * z:
    while True:
        i = randint(0, a - 1)
        j = randint(0, a - 1)
        if ocean[i][j] == "__":
            ocean[i][j] = fish
            break

print("BEGINNING:")
for row in ocean:
    print("| " + " | ".join(row) + " |")

moved = True
while moved:
    moved = False
    for i in range(a):
        for j in range(a):
            fish = ocean[i][j]
            if fish == "__":
                continue
            food = []
            if fish == "L":
                food = ["M", "S"]
            if fish == "M":
                food = ["S"]
            ni = i
            nj = j
            ate = True
            if j > 0 and ocean[i][j - 1] in food:
                nj = j - 1
            elif i > 0 and ocean[i - 1][j] in food:
                ni = i - 1
            elif j < a - 1 and ocean[i][j + 1] in food:
                nj = j + 1
            elif i < a - 1 and ocean[i + 1][j] in food:
                ni = i + 1
            else:
                ate = False
                if j < a - 1 and ocean[i][j + 1] == "__":
                    nj = j + 1
                elif i < a - 1 and ocean[i + 1][j] == "__":
                    ni = i + 1
            if ni != i or nj != j:
                meals = eaten[i][j]
                if ate:
                    meals = meals + 1
                if fish == "M" and meals == 3:
                    fish = "L"
                ocean[ni][nj] = fish
                eaten[ni][nj] = meals
                ocean[i][j] = "__"
                eaten[i][j] = 0
                moved = True

print("END:")
for row in ocean:
    print("| " + " | ".join(row) + " |")
