"""Run this file to play."""
import argparse

from creatures import Fish, Size
from ocean import Ocean


def main() -> None:
    cli = argparse.ArgumentParser()
    cli.add_argument("X", type=int, help="large fish")
    cli.add_argument("Y", type=int, help="medium fish")
    cli.add_argument("Z", type=int, help="small fish")
    cli.add_argument("A", type=int, help="side length")
    args = cli.parse_args()

    ocean = Ocean(args.A)
    wanted = {Size.LARGE: args.X, Size.MEDIUM: args.Y, Size.SMALL: args.Z}
    try:
        for size, count in wanted.items():
            for _ in range(count):
                ocean.release(Fish(size))
    except ValueError as problem:
        cli.error(str(problem))

    print(f"BEGINNING:\n{ocean.render()}")
    while ocean.sweep():
        continue
    print(f"END:\n{ocean.render()}")


if __name__ == "__main__":
    main()
