import sys
from random import randrange

# 0 = water, 1 = small, 2 = medium, 3 = large
names = ["__", "S", "M", "L"]

L = int(sys.argv[1])
M = int(sys.argv[2])
S = int(sys.argv[3])
N = int(sys.argv[4])

sea = [[0 for x in range(N)] for y in range(N)]
ate = [[0 for x in range(N)] for y in range(N)]

def show(title):
  print(title)
  for y in range(N):
    for x in range(N):
      print("|", names[sea[y][x]], end=" ")
    print("|")
  print()

def go(y, x, y2, x2):
  global moves
  sea[y2][x2] = sea[y][x]
  ate[y2][x2] = ate[y][x]
  sea[y][x] = 0
  ate[y][x] = 0
  moves = moves + 1

def eat(y, x):
  # left, top, right, bottom
  for dy, dx in [(-1, 0), (0, -1), (1, 0), (0, 1)]:
    y2 = y + dy
    x2 = x + dx
    if y2 < 0 or x2 < 0 or y2 >= N or x2 >= N:
      continue
    if 0 < sea[y2][x2] < sea[y][x]:
      go(y, x, y2, x2)
      ate[y2][x2] += 1
      if sea[y2][x2] == 2 and ate[y2][x2] == 3:
        sea[y2][x2] = 3
        ate[y2][x2] = 0
      return True
  return False

def swim(y, x):
  if x + 1 < N and sea[y][x+1] == 0:
    go(y, x, y, x+1)
  elif y + 1 < N and sea[y+1][x] == 0:
    go(y, x, y+1, x)

for f in [3]*L + [2]*M + [1]*S:
  y, x = randrange(N), randrange(N)
  while sea[y][x] != 0:
    y, x = randrange(N), randrange(N)
  sea[y][x] = f

show("BEGINNING:")
moves = 1
while moves > 0:
  moves = 0
  for y in range(N):
    for x in range(N):
      if sea[y][x] > 0:
        if not eat(y, x):
          swim(y, x)
show("END:")
