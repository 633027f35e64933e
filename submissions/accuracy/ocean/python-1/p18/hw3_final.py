# hw 3
# I used numbers for the fish because it was easier
# 0 nothing  1 small  2 medium  3 medium that ate one  4 medium that ate two  5 large
import sys
import random

o = []
n = int(sys.argv[4])
flag = 1

def letter(v):
    if v == 0:
        return "__"
    if v == 1:
        return "S"
    if v == 5:
        return "L"
    return "M"

def p():
    i = 0
    while i < n:
        j = 0
        while j < n:
            sys.stdout.write("| " + letter(o[i][j]) + " ")
            j = j + 1
        sys.stdout.write("|\n")
        i = i + 1

def put(v, k):
    while k != 0:
        i = int(random.random() * n)
        j = int(random.random() * n)
        if o[i][j] == 0:
            o[i][j] = v
            k = k - 1

def check(v, w):
    if w == 0 or w == 5 or v == 1:
        return "no"
    if v == 5 or w == 1:
        return "yes"
    return "no"

def dofish(i, j):
    global flag
    v = o[i][j]
    if j > 0:
        if check(v, o[i][j-1]) == "yes":
            o[i][j-1] = min(v + 1, 5)
            o[i][j] = 0
            flag = 1
            return
    if i > 0:
        if check(v, o[i-1][j]) == "yes":
            o[i-1][j] = min(v + 1, 5)
            o[i][j] = 0
            flag = 1
            return
    if j < n-1:
        if check(v, o[i][j+1]) == "yes":
            o[i][j+1] = min(v + 1, 5)
            o[i][j] = 0
            flag = 1
            return
    if i < n-1:
        if check(v, o[i+1][j]) == "yes":
            o[i+1][j] = min(v + 1, 5)
            o[i][j] = 0
            flag = 1
            return
    if i < n-1:
        if o[i+1][j] == 0:
            o[i+1][j] = v
            o[i][j] = 0
            flag = 1
            return
    if j < n-1:
        if o[i][j+1] == 0:
            o[i][j+1] = v
            o[i][j] = 0
            flag = 1
            return

for i in range(n):
    o = o + [[0] * n]
put(5, int(sys.argv[1]))
put(2, int(sys.argv[2]))
put(1, int(sys.argv[3]))
print("BEGINNING:")
p()
print("the fish are eating please wait")
while flag == 1:
    flag = 0
    for i in range(n):
        for j in range(n):
            if o[i][j] != 0:
                dofish(i, j)
    #p()
print("END:")
p()
