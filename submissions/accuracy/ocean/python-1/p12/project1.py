import sys
import random
import copy

random.seed(1)

largeFish = int(sys.argv[1])
mediumFish = int(sys.argv[2])
smallFish = int(sys.argv[3])
oceanSize = int(sys.argv[4])

# each spot is a letter and a number stuck together like M2, water is a dash
theOcean = [["-" for a in range(oceanSize)] for b in range(oceanSize)]


def putIn(letter):
    while True:
        a = random.randint(1, oceanSize) - 1
        b = random.randint(1, oceanSize) - 1
        if theOcean[a][b] == "-":
            theOcean[a][b] = letter + "0"
            return


def printIt():
    for line in theOcean:
        print(" ".join([spot[0] for spot in line]))


def tryEat(a, b, c, d):
    if c == -1 or d == -1 or c == oceanSize or d == oceanSize:
        return False
    pair = theOcean[a][b][0] + theOcean[c][d][0]
    if pair == "LM" or pair == "LS":
        theOcean[c][d] = "L0"
    elif pair == "MS":
        total = int(theOcean[a][b][1]) + 1
        if total == 3:
            theOcean[c][d] = "L0"
        else:
            theOcean[c][d] = "M" + str(total)
    else:
        return False
    theOcean[a][b] = "-"
    return True


def tryMove(a, b, c, d):
    if c == oceanSize or d == oceanSize or theOcean[c][d] != "-":
        return False
    theOcean[c][d] = theOcean[a][b]
    theOcean[a][b] = "-"
    return True


for n in range(largeFish):
    putIn("L")
for n in range(mediumFish):
    putIn("M")
for n in range(smallFish):
    putIn("S")

print("BEGINNING:")
printIt()

lastOcean = []
while lastOcean != theOcean:
    lastOcean = copy.deepcopy(theOcean)
    for a in range(oceanSize):
        for b in range(oceanSize):
            if theOcean[a][b] == "-":
                pass
            elif tryEat(a, b, a, b - 1):
                pass
            elif tryEat(a, b, a, b + 1):
                pass
            elif tryEat(a, b, a - 1, b):
                pass
            elif tryEat(a, b, a + 1, b):
                pass
            elif tryMove(a, b, a + 1, b):
                pass
            else:
                tryMove(a, b, a, b + 1)

print("END:")
printIt()
