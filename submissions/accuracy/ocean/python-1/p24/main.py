import sys
from random import randint


class Spot:
    def __init__(self):
        self.fish = "__"
        self.ate = 0

    def empty(self):
        return self.fish == "__"

    def give_to(self, spot):
        spot.fish = self.fish
        spot.ate = self.ate
        self.fish = "__"
        self.ate = 0


def print_map(ocean_map):
    for row in ocean_map:
        print("".join("| " + spot.fish.center(2) + " " for spot in row) + "|")


def main():
    wanted = {"L": int(sys.argv[1]), "M": int(sys.argv[2]), "S": int(sys.argv[3])}
    end = int(sys.argv[4]) - 1
    ocean_map = [[Spot() for _ in range(end + 1)] for _ in range(end + 1)]

    for letter in wanted:
        while wanted[letter] > 0:
            spot = ocean_map[randint(0, end)][randint(0, end)]
            if spot.empty():
                spot.fish = letter
                wanted[letter] -= 1

    print("BEGINNING:")
    print_map(ocean_map)

    updates = -1
    while updates != 0:
        updates = 0
        for r in range(end + 1):
            for c in range(end + 1):
                here = ocean_map[r][c]
                if here.empty():
                    continue

                # see who is next door
                next_door = []
                if c > 0:
                    next_door.append(ocean_map[r][c - 1])
                if r > 0:
                    next_door.append(ocean_map[r - 1][c])
                if c < end:
                    next_door.append(ocean_map[r][c + 1])
                if r < end:
                    next_door.append(ocean_map[r + 1][c])
                lunch = [s for s in next_door if here.fish + s.fish in ("LM", "LS", "MS")]

                if lunch:
                    here.ate += 1
                    if here.fish == "M" and here.ate == 3:
                        here.fish = "L"
                        here.ate = 0
                    here.give_to(lunch[0])
                    updates += 1
                elif r < end:
                    if ocean_map[r + 1][c].empty():
                        here.give_to(ocean_map[r + 1][c])
                        updates += 1
                    elif c < end and ocean_map[r][c + 1].empty():
                        here.give_to(ocean_map[r][c + 1])
                        updates += 1

    print()
    print("END:")
    print_map(ocean_map)


if __name__ == "__main__":
    main()
