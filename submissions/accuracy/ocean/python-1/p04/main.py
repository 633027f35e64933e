'''
Fish project
The board holds the letters and eatCount holds how much each fish has had.
'''
import random
import sys


def placeFish(board, numL, numM, numS):
    n = len(board)
    spots = random.sample(range(n * n), numL + numM + numS)
    letters = 'L' * numL + 'M' * numM + 'S' * numS
    for i in range(len(spots)):
        board[spots[i] // n][spots[i] % n] = letters[i]


def printBoard(board):
    for row in board:
        print('| ' + ' | '.join(row) + ' |')


def canEat(a, b):
    if a == 'L' and (b == 'M' or b == 'S'):
        return True
    if a == 'M' and b == 'S':
        return True
    return False


def findFood(board, i, j):
    me = board[i][j]
    last = len(board) - 1
    if j > 0 and canEat(me, board[i][j - 1]):
        return i, j - 1
    if i > 0 and canEat(me, board[i - 1][j]):
        return i - 1, j
    if j < last and canEat(me, board[i][j + 1]):
        return i, j + 1
    if i < last and canEat(me, board[i + 1][j]):
        return i + 1, j
    return None


def findWater(board, i, j):
    last = len(board) - 1
    if i < last and board[i + 1][j] == '__':
        return i + 1, j
    if j < last and board[i][j + 1] == '__':
        return i, j + 1
    return None


def onlyLarge(board):
    for row in board:
        if 'M' in row or 'S' in row:
            return False
    return True


def doStep(board, eatCount):
    didSomething = False
    for i in range(len(board)):
        for j in range(len(board)):
            if board[i][j] == '__':
                continue
            food = findFood(board, i, j)
            water = findWater(board, i, j)
            if food != None:
                a, b = food
                board[a][b] = board[i][j]
                eatCount[a][b] = eatCount[i][j] + 1
                if board[a][b] == 'M' and eatCount[a][b] >= 3:
                    board[a][b] = 'L'
                    eatCount[a][b] = 0
            elif water != None:
                a, b = water
                board[a][b] = board[i][j]
            else:
                continue
            board[i][j] = '__'
            eatCount[i][j] = 0
            didSomething = True
    return didSomething


def main():
    if len(sys.argv) != 5:
        print('Please give 4 numbers: large medium small dimension')
        return
    numL, numM, numS, dim = map(int, sys.argv[1:])
    board = [['__'] * dim for k in range(dim)]
    eatCount = [[0] * dim for k in range(dim)]
    placeFish(board, numL, numM, numS)
    print('BEGINNING:')
    printBoard(board)
    while not onlyLarge(board):
        if not doStep(board, eatCount):
            break
    print('END:')
    printBoard(board)


if __name__ == '__main__':
    main()
