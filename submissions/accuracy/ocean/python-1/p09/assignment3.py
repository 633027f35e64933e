############################
# Assignment 3 - the ocean #
############################
import sys, random

LARGE = "L"
MEDIUM = "M"
SMALL = "S"
NOTHING = "__"

grid = []
bellies = {}


def setup(x, y, z, a):
	places = []
	for row in range(a):
		grid.append([NOTHING] * a)
		for col in range(a):
			places.append((row, col))
	random.shuffle(places)
	for kind, number in ((LARGE, x), (MEDIUM, y), (SMALL, z)):
		for _ in range(number):
			row, col = places.pop()
			grid[row][col] = kind
			bellies[(row, col)] = 0


def count(kind):
	return sum(row.count(kind) for row in grid)


def get(row, col):
	if row in range(len(grid)) and col in range(len(grid)):
		return grid[row][col]
	return None


def shift(row, col, down, across, food):
	kind = grid[row][col]
	belly = bellies.pop((row, col)) + food
	if kind == MEDIUM and belly >= 3:
		kind = LARGE
		belly = 0
	grid[row][col] = NOTHING
	grid[row + down][col + across] = kind
	bellies[(row + down, col + across)] = belly


def update(row, col):
	menu = {LARGE: (MEDIUM, SMALL), MEDIUM: (SMALL,), SMALL: ()}[grid[row][col]]
	if get(row, col - 1) in menu:
		shift(row, col, 0, -1, 1)
	elif get(row - 1, col) in menu:
		shift(row, col, -1, 0, 1)
	elif get(row, col + 1) in menu:
		shift(row, col, 0, 1, 1)
	elif get(row + 1, col) in menu:
		shift(row, col, 1, 0, 1)
	elif get(row + 1, col) == NOTHING:
		shift(row, col, 1, 0, 0)
	elif get(row, col + 1) == NOTHING:
		shift(row, col, 0, 1, 0)


def picture():
	for row in grid:
		print("|", end="")
		for thing in row:
			print(" %s |" % thing, end="")
		print()


numbers = [int(n) for n in sys.argv[1:]]
setup(numbers[0], numbers[1], numbers[2], numbers[3])
print("BEGINNING:")
picture()

while count(MEDIUM) + count(SMALL) > 0:
	for i in range(len(grid)):
		for j in range(len(grid)):
			if grid[i][j] != NOTHING:
				update(i, j)

print("END:")
picture()
