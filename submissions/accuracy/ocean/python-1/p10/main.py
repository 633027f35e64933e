import random
import sys

from fish import Fish


def show(tank):
    for row in tank:
        print("| {} |".format(" | ".join("__" if f is None else f.letter for f in row)))


def stock(tank, letter, amount):
    while amount:
        row, col = divmod(random.randrange(len(tank) ** 2), len(tank))
        if tank[row][col] is None:
            tank[row][col] = Fish(letter, row, col)
            amount -= 1


def simulate(tank):
    active = True
    while active:
        active = False
        finished = []
        for row in range(len(tank)):
            for col in range(len(tank)):
                fish = tank[row][col]
                if fish is not None and fish not in finished:
                    finished.append(fish)
                    ate = fish.hunt(tank)
                    swam = fish.swim(tank)
                    if ate or swam:
                        active = True


def main():
    *amounts, length = [int(arg) for arg in sys.argv[1:5]]
    if sum(amounts) > length * length:
        print("Error: the ocean is too small for that many fish")
        sys.exit(1)
    tank = [[None] * length for _ in range(length)]
    for letter, amount in zip("LMS", amounts):
        stock(tank, letter, amount)
    print("BEGINNING:")
    show(tank)
    simulate(tank)
    print("\nEND:")
    show(tank)


if __name__ == "__main__":
    main()
