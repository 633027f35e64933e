import argparse
import random
from dataclasses import dataclass


@dataclass
class Fish:
    kind: str
    x: int
    y: int
    snacks: int = 0
    alive: bool = True


class World:
    def __init__(self, width):
        self.width = width
        self.fishes = []

    def fish_at(self, x, y):
        for f in self.fishes:
            if f.alive and f.x == x and f.y == y:
                return f
        return None

    def spawn(self, kind):
        x = random.randrange(0, self.width)
        y = random.randrange(0, self.width)
        while self.fish_at(x, y):
            x = random.randrange(0, self.width)
            y = random.randrange(0, self.width)
        self.fishes.append(Fish(kind, x, y))

    def draw(self):
        border = "+" + "----+" * self.width
        print(border)
        for y in range(self.width):
            text = "|"
            for x in range(self.width):
                f = self.fish_at(x, y)
                text += f" {f.kind}  |" if f else " __ |"
            print(text)
        print(border)

    def update_fish(self, f):
        nearby = [
            self.fish_at(f.x - 1, f.y),
            self.fish_at(f.x, f.y - 1),
            self.fish_at(f.x + 1, f.y),
            self.fish_at(f.x, f.y + 1),
        ]
        for other in nearby:
            # L, M, S happen to be in alphabetical order
            if other and other.kind > f.kind:
                other.alive = False
                f.x, f.y = other.x, other.y
                f.snacks += 1
                if f.kind == "M" and f.snacks >= 3:
                    f.kind, f.snacks = "L", 0
                return True
        if nearby[3] is None and f.y < self.width - 1:
            f.y += 1
            return True
        if nearby[2] is None and f.x < self.width - 1:
            f.x += 1
            return True
        return False

    def update(self):
        busy = False
        self.fishes.sort(key=lambda f: (f.x, f.y))
        for f in self.fishes:
            if f.alive:
                busy = self.update_fish(f) or busy
        self.fishes = [f for f in self.fishes if f.alive]
        return busy


if __name__ == "__main__":
    p = argparse.ArgumentParser()
    p.add_argument("fish", type=int, nargs=3)
    p.add_argument("width", type=int)
    opts = p.parse_args()

    world = World(opts.width)
    for index, kind in enumerate("LMS"):
        for _ in range(opts.fish[index]):
            world.spawn(kind)

    print("BEGINNING:")
    world.draw()
    while world.update():
        pass
    print("END:")
    world.draw()
