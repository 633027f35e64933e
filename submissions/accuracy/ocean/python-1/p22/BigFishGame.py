#Big fish game!!
import random
import sys

def printOcean():
    for row in ocean:
        print("| ", end = "")
        print(*row, sep = " | ", end = " |\n")

def randomFish(kind, number):
    for k in range(number):
        placed = False
        while not placed:
            row = random.randrange(A)
            column = random.randrange(A)
            if ocean[row][column] == "__":
                ocean[row][column] = kind
                placed = True

def edible(me, row, column):
    if row < 0 or row > A - 1 or column < 0 or column > A - 1:
        return False
    if me == "L":
        return ocean[row][column] == ("M" or "S")
    if me == "M":
        return ocean[row][column] == "S"
    return False

def moveFish(row, column, row2, column2):
    score = fishEaten[row][column]
    if ocean[row2][column2] != "__":
        score += 1
    ocean[row2][column2] = ocean[row][column]
    ocean[row][column] = "__"
    if score >= 3 and ocean[row2][column2] == "M":
        ocean[row2][column2] = "L"
        score = 0
    fishEaten[row][column] = 0
    fishEaten[row2][column2] = score

X = int(sys.argv[1])
Y = int(sys.argv[2])
Z = int(sys.argv[3])
A = int(sys.argv[4])

ocean = []
for k in range(A):
    ocean.append(["__"] * A)
fishEaten = [[0] * A] * A

randomFish("L", X)
randomFish("M", Y)
randomFish("S", Z)
print("Here is the ocean at the BEGINNING:")
printOcean()

keepGoing = True
while keepGoing:
    old = str(ocean)
    for row in range(A):
        for column in range(A):
            me = ocean[row][column]
            if me == "__":
                continue
            if edible(me, row, column - 1):
                moveFish(row, column, row, column - 1)
            elif edible(me, row - 1, column):
                moveFish(row, column, row - 1, column)
            elif edible(me, row, column + 1):
                moveFish(row, column, row, column + 1)
            elif edible(me, row + 1, column):
                moveFish(row, column, row + 1, column)
            elif row < A - 1 and ocean[row + 1][column] == "__":
                moveFish(row, column, row + 1, column)
            elif column < A - 1 and ocean[row][column + 1] == "__":
                moveFish(row, column, row, column + 1)
    if str(ocean) == old:
        keepGoing = False

print("Here is the ocean at the END:")
printOcean()

mediumLeft = 0
for row in ocean:
    mediumLeft += row.count("M")
print("Medium survival rate:", round(100 * mediumLeft / Y), "percent")
