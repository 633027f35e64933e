/** Two unrelated programs in Python. */
export const pythonWithLists = `import random
import sys

SIZES = {"S": 1, "M": 2, "L": 3}


def place(ocean, kind, amount):
    """Drops fish on free cells."""
    while amount > 0:
        row, column = random.randrange(len(ocean)), random.randrange(len(ocean))
        if ocean[row][column] is None:
            ocean[row][column] = [kind, 0]
            amount -= 1


def inside(ocean, row, column):
    return 0 <= row < len(ocean) and 0 <= column < len(ocean)


def turn(ocean, row, column):
    fish = ocean[row][column]
    for r, c in (row, column - 1), (row - 1, column), (row, column + 1), (row + 1, column):
        if inside(ocean, r, c) and ocean[r][c] and SIZES[ocean[r][c][0]] < SIZES[fish[0]]:
            fish[1] += 1
            if fish[0] == "M" and fish[1] == 3:
                fish[0] = "L"
            ocean[r][c], ocean[row][column] = fish, None
            return True
    for r, c in (row + 1, column), (row, column + 1):
        if inside(ocean, r, c) and ocean[r][c] is None:
            ocean[r][c], ocean[row][column] = fish, None
            return True
    return False


def show(title, ocean):
    print(title)
    for line in ocean:
        print("| " + " | ".join(cell[0] if cell else "__" for cell in line) + " |")


numbers = [int(word) for word in sys.argv[1:]]
sea = [[None] * numbers[3] for _ in range(numbers[3])]
for letter, wanted in zip("LMS", numbers):
    place(sea, letter, wanted)
show("BEGINNING:", sea)
while sum(turn(sea, y, x) for y in range(numbers[3]) for x in range(numbers[3]) if sea[y][x]):
    pass
show("END:", sea)
`;

export const pythonWithClass = `import random
import sys


class Ocean:
    def __init__(self, large, medium, small, side):
        self.side = side
        spots = random.sample(range(side * side), large + medium + small)
        self.fish = dict(zip(spots, [3] * large + [2] * medium + [1] * small))
        self.meals = dict.fromkeys(spots, 0)

    def around(self, spot):
        if spot % self.side > 0:
            yield spot - 1
        if spot >= self.side:
            yield spot - self.side
        yield from reversed(self.ahead(spot))

    def ahead(self, spot):
        down = [spot + self.side] if spot // self.side < self.side - 1 else []
        return down + ([spot + 1] if (spot + 1) % self.side else [])

    def sweep(self):
        moves = 0
        for spot in range(self.side**2):
            if spot not in self.fish:
                continue
            prey = [to for to in self.around(spot) if self.fish.get(to, 9) < self.fish[spot]]
            ways = prey or [to for to in self.ahead(spot) if to not in self.fish]
            if ways:
                self.meals[ways[0]] = self.meals.pop(spot) + bool(prey)
                self.fish[ways[0]] = max(self.fish.pop(spot), 3 * (self.meals[ways[0]] > 2))
                moves += 1
        return moves


game = Ocean(*map(int, sys.argv[1:5]))
print("BEGINNING:", game.fish)
while game.sweep():
    continue
print("END:", game.fish)
`;
