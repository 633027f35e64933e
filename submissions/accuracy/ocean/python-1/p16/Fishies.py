import random
import sys

print("starting fish program...")
Large = int(sys.argv[1])
Medium = int(sys.argv[2])
Small = int(sys.argv[3])
Size = int(sys.argv[4])

Ocean = []
Food = []
for i in range(0, Size):
    temp = []
    temp2 = []
    for j in range(0, Size):
        temp.append("__")
        temp2.append(0)
    Ocean.append(temp)
    Food.append(temp2)

total = 0
while total < Large + Medium + Small:
    i = random.randint(0, Size - 1)
    j = random.randint(0, Size - 1)
    if Ocean[i][j] == "__":
        if total < Large:
            Ocean[i][j] = "L"
        elif total < Large + Medium:
            Ocean[i][j] = "M"
        else:
            Ocean[i][j] = "S"
        total = total + 1

print("BEGINNING:")
for i in range(0, Size):
    print(Ocean[i])

counter = 0
while counter < 2:
    for i in range(0, Size):
        for j in range(0, Size):
            if Ocean[i][j] != "__":
                eats = []
                if Ocean[i][j] == "L":
                    eats = ["S", "M"]
                if Ocean[i][j] == "M":
                    eats = ["S"]
                # left
                if j - 1 >= 0 and Ocean[i][j - 1] in eats:
                    Ocean[i][j - 1] = "__"
                    Food[i][j] = Food[i][j] + 1
                # top
                elif i - 1 >= 0 and Ocean[i - 1][j] in eats:
                    Ocean[i - 1][j] = "__"
                    Food[i][j] = Food[i][j] + 1
                # right
                elif j + 1 < Size and Ocean[i][j + 1] in eats:
                    Ocean[i][j + 1] = "__"
                    Food[i][j] = Food[i][j] + 1
                # bottom
                elif i + 1 < Size and Ocean[i + 1][j] in eats:
                    Ocean[i + 1][j] = "__"
                    Food[i][j] = Food[i][j] + 1
                # go down
                elif i + 1 < Size and Ocean[i + 1][j] == "__":
                    Ocean[i + 1][j] = Ocean[i][j]
                    Food[i + 1][j] = Food[i][j]
                    Ocean[i][j] = "__"
                    Food[i][j] = 0
                # go right
                elif j + 1 < Size and Ocean[i][j + 1] == "__":
                    Ocean[i][j + 1] = Ocean[i][j]
                    Food[i][j + 1] = Food[i][j]
                    Ocean[i][j] = "__"
                    Food[i][j] = 0
                if Ocean[i][j] == "M" and Food[i][j] >= 3:
                    Ocean[i][j] = "L"
                    Food[i][j] = 0
    counter = counter + 1

print("END:")
for i in range(0, Size):
    print(Ocean[i])
