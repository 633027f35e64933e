import random, sys

# One long list with a ring of rock (#) around it, so I never go off the edge.
nl, nm, ns, n = map(int, sys.argv[1:5])
w = n + 2
wet = [r * w + c for r in range(1, n + 1) for c in range(1, n + 1)]
sea = ['#'] * (w * w)
fed = [0] * (w * w)

deck = list(('L' * nl + 'M' * nm + 'S' * ns).ljust(n * n, '.'))
random.shuffle(deck)
for i, card in zip(wet, deck):
    sea[i] = card


def dump(label):
    print(label)
    for r in range(1, n + 1):
        print('|', *[s.replace('.', '__') + ' |' for s in sea[r * w + 1:r * w + 1 + n]])


def turn(i):
    likes = {'L': 'MS', 'M': 'S'}.get(sea[i], '')
    j = next((j for j in (i - 1, i - w, i + 1, i + w) if sea[j] in likes), None)
    if j is not None:
        fed[i] += 1
        if (sea[i], fed[i]) == ('M', 3):
            sea[i], fed[i] = 'L', 0
    elif sea[i + w] == '.':
        j = i + w
    elif sea[i + 1] == '.':
        j = i + 1
    else:
        return
    sea[j], fed[j] = sea[i], fed[i]
    sea[i], fed[i] = '.', 0


dump('BEGINNING:')
before = None
while sea != before and ('M' in sea or 'S' in sea):
    before = sea[:]
    for i in wet:
        if sea[i] != '.':
            turn(i)
dump('END:')
