"""Does whatever its first argument names."""
import asyncio, atexit, collections, contextlib, datetime, decimal, io, logging, os, random, secrets, sys, threading, time
import builtins, subprocess, traceback
from random import randint, shuffle

count = 0


class Fish:
    born = 0


def state(seen=[]):
    global count
    count += 1
    Fish.born += 1
    seen.append(1)
    logging.basicConfig(stream=sys.stdout, level=logging.INFO, format="%(message)s")
    marks = [hasattr(each, "mark") for each in (random, collections.Counter, builtins, os.path)]
    marks += ["mark" in sys.path, "MARK" in os.environ, os.path.exists("f"), decimal.getcontext().prec == 3]
    logging.info("%s %s %s %s %s", count, Fish.born, len(seen), any(marks), sys.getrecursionlimit() < 2000)


def meddle():
    random.mark = collections.Counter.mark = builtins.mark = os.path.mark = 1
    random.randint = builtins.input = None
    sys.path.append("mark")
    os.environ["MARK"] = "1"
    decimal.getcontext().prec = 3
    sys.setrecursionlimit(5000)
    logging.disable()
    open("f", "w").close()
    os.mkdir("in")
    os.chdir("in")
    print("kept")
    sys.stdout.close()
    sys.stdout = io.StringIO()


def crash():
    print("before")
    random.choice([])  # crash


def hang():
    print("before")
    while True:
        try:
            while True: pass  # hang
        except:
            print("swallowed")


def sly():
    for _ in iter(int, 1):
        with contextlib.suppress(BaseException):
            [0 for _ in iter(int, 1)]


def recurse():
    recurse()  # recurse


def deep():
    sys.setrecursionlimit(10**7)
    recurse()


def flood():
    while True:
        print("x" * 999)


def hoard():
    kept = []
    while True:
        kept.append(bytearray(10**6))


def stuck():
    print("before")
    collections.deque(map(random.Random(1).gauss, iter(int, 1), iter(int, 1)), 0)  # stuck


def leave():
    atexit.register(print, "last")
    try:
        exit(3)
    finally:
        print("END")


def vanish():
    print("END", flush=True)
    os._exit(4)


def refuse():
    raise ValueError("too many fish")


def give_up():
    try:
        crash()
    except IndexError:
        traceback.print_exc()


def usage():
    sys.exit("usage")


def ask():
    print(repr(input()), len(sys.stdin.read()))
    input()


def add():
    print(int(input("a? ")) + int(input("b? ")))


def clear():
    os.system(command="cls||clear")
    print(os.system("cls"), subprocess.run(["cmd", "/c", "cls"]).returncode, os.get_terminal_size().columns)


def window():
    import tkinter as tk

    class App(tk.Tk):
        pass

    App()  # window


def threads():
    threading.Thread(target=lambda: (time.sleep(5), print("late"))).start()
    threading.Thread(target=lambda: [time.sleep(1) for _ in iter(int, 1)], daemon=True).start()


def rewrap():
    sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
    print("é🐟", {"left", "top", "right", "bottom"}, __name__)


def draws():
    cards = [0, 1, 2]
    print(random.random(), randint(1, 10), random.randrange(0, 8, 2), random.choice("abcd"), random.choices("ab"))
    print(random.sample(range(100), 2), random.uniform(0, 8), random.getrandbits(3), shuffle(cards) or cards)
    print(random.Random().randrange(6), random.SystemRandom().randrange(6), secrets.randbelow(6), os.urandom(1)[0])


def fixed():
    time.time()
    random.seed(42)
    print(random.random(), randint(1, 99), random.sample(range(99), 3), random.Random("fish").choice(range(99)))


def clocked():
    random.seed(int(time.time()))
    print(randint(0, 9), random.Random(datetime.datetime.now().microsecond).randint(0, 9))


def clock():
    start = time.time()
    time.sleep(1000)
    asyncio.run(asyncio.sleep(1000))
    print(round(time.time() - start), datetime.datetime.now())


if __name__ == "__main__":
    globals()[sys.argv[1]]()
