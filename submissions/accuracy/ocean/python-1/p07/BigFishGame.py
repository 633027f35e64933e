import random
import sys


class Fish:
    def __init__(self, size):
        self.size = size
        self.numEaten = 0

    def getSize(self):
        return self.size

    def canEat(self, other):
        if other == None:
            return False
        if self.size == "L":
            if other.getSize() == "M" or "S":
                return True
        if self.size == "M":
            if other.getSize() == "S":
                return True
        return False

    def feed(self):
        self.numEaten = self.numEaten + 1
        if self.size == "M" and self.numEaten >= 3:
            self.size = "L"
            self.numEaten = 0


class BigFishGame:
    def __init__(self, dimension):
        self.dimension = dimension
        self.ocean = [[None] * dimension for i in range(dimension)]

    def getFreeSpaces(self):
        free = []
        for i in range(self.dimension):
            for j in range(self.dimension):
                if self.ocean[i][j] == None:
                    free.append((i, j))
        return free

    def addFish(self, size, amount):
        for n in range(amount):
            i, j = random.choice(self.getFreeSpaces())
            self.ocean[i][j] = Fish(size)

    def display(self):
        for i in range(self.dimension):
            for j in range(self.dimension):
                if self.ocean[i][j] == None:
                    print("| __ ", end="")
                else:
                    print("| " + self.ocean[i][j].getSize() + " ", end="")
            print("|")

    def takeTurn(self, i, j):
        fish = self.ocean[i][j]
        edge = self.dimension - 1
        if j > 0 and fish.canEat(self.ocean[i][j - 1]):
            fish.feed()
            self.ocean[i][j - 1] = fish
        elif i > 0 and fish.canEat(self.ocean[i - 1][j]):
            fish.feed()
            self.ocean[i - 1][j] = fish
        elif j < edge and fish.canEat(self.ocean[i][j + 1]):
            fish.feed()
            self.ocean[i][j + 1] = fish
        elif i < edge and fish.canEat(self.ocean[i + 1][j]):
            fish.feed()
            self.ocean[i + 1][j] = fish
        elif i < edge and self.ocean[i + 1][j] == None:
            self.ocean[i + 1][j] = fish
        elif j < edge and self.ocean[i][j + 1] == None:
            self.ocean[i][j + 1] = fish
        else:
            return 0
        self.ocean[i][j] = None
        return 1

    def play(self):
        while True:
            steps = 0
            for i in range(self.dimension):
                for j in range(self.dimension):
                    if self.ocean[i][j] != None:
                        steps += self.takeTurn(i, j)
            if steps == 0:
                break


game = BigFishGame(int(sys.argv[4]))
game.addFish("L", int(sys.argv[1]))
game.addFish("M", int(sys.argv[2]))
game.addFish("S", int(sys.argv[3]))
print("Welcome to the Big Fish Game!")
print("")
print("BEGINNING:")
game.display()
game.play()
print("")
print("END:")
game.display()
print("Thanks for playing")
