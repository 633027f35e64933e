import sys
import helpers
import rules

x = int(sys.argv[1])
y = int(sys.argv[2])
z = int(sys.argv[3])
a = int(sys.argv[4])

grid = helpers.create_grid(a)
helpers.scatter(grid, "L" * x + "M" * y + "S" * z)
print("BEGINNING:")
print(helpers.grid_to_text(grid))

changed = True
while changed:
    changed = False
    for row in range(a):
        for col in range(a):
            if grid[row][col]["size"] == "":
                continue
            if rules.eat(grid, row, col):
                changed = True
            else:
                changed = rules.move(grid, row, col)

print("END:")
print(helpers.grid_to_text(grid))
