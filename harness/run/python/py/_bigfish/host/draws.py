"""Steers `random`, `secrets` and `os.urandom`: each value takes one draw of the run, unless the program fixed the seed."""

import os
import random
from _random import Random as Twister
from collections.abc import Sequence
from itertools import chain, repeat

Real = random.Random
# Beyond this a list costs too much, and a sample draws again on a repeat.
LONGEST_DEALT = 100_000
# An `id()` is at least this large, and differs from one real launch to the next.
LEAST_ADDRESS = 2**40


class Draws:
    """One run's tape, and then a seeded generator."""

    current = None
    # Every number and string that is written in the program.
    literals = frozenset()

    def __init__(self, tape, repeats, seed, bounds_to_log, clock):
        self.fractions = chain(tape, repeat(tape[-1], repeats) if repeats else (), after_tape(seed))
        self.bounds_to_log = bounds_to_log
        self.bounds = []
        self.were_taken = False
        self.clock = clock
        Draws.current = self
        SHARED.is_fixed, SHARED.gauss_next = False, None

    def varies(self, seed):
        """Whether a seed would differ from one real launch to the next, as it may once a clock or a draw is read."""
        if isinstance(seed, (int, float, str, bytes)) and seed in self.literals:
            return False
        is_of_process = isinstance(seed, int) and (seed == os.getpid() or seed >= LEAST_ADDRESS)
        return seed is None or is_of_process or self.were_taken or self.clock.reads > 0


def after_tape(seed):
    """A generator, so that a run which keeps to its tape does not pay for the seeding."""
    yield from iter(Twister(seed & 0xFFFFFFFF).random, None)


def draw(bound):
    draws = Draws.current
    draws.were_taken = True
    if len(draws.bounds) < draws.bounds_to_log:
        draws.bounds.append(bound)
    return next(draws.fractions)


class Random(Real):
    """The rest of the module's functions are built on these. Its `shuffle` is a style that steering knows."""

    is_fixed = False

    def seed(self, a=None, version=2):
        if a is not None:
            Real.seed(self, a, version)
        self.is_fixed = a is not None and not Draws.current.varies(a)

    def getstate(self):
        if not self.is_fixed:
            Real.seed(self, self.getrandbits(32))
            self.is_fixed = True
        return Real.getstate(self)

    def setstate(self, state):
        Real.setstate(self, state)
        self.is_fixed = True

    def random(self):
        return Twister.random(self) if self.is_fixed else draw(0)

    def getrandbits(self, k):
        if self.is_fixed or k <= 0:
            return Twister.getrandbits(self, k)
        return int(draw(1 << k) * (1 << k)) if k <= 32 else Twister(int(draw(0) * 2**53)).getrandbits(k)

    def _randbelow(self, n):
        if self.is_fixed or not 0 < n < 2**53:
            return self._randbelow_with_getrandbits(n)
        return int(draw(n) * n)

    def sample(self, population, k, **options):
        """Always picks from a list that closes up. Python's own changes its method with the sizes."""
        is_usual = isinstance(population, Sequence) and isinstance(k, int) and not options
        if self.is_fixed or not is_usual or not 0 <= k <= len(population) <= LONGEST_DEALT:
            return Real.sample(self, population, k, **options)
        rest = list(population)
        return [rest.pop(self._randbelow(len(rest))) for _ in range(k)]


class SystemRandom(Random):
    def seed(self, *_, **__):
        pass


SHARED = Random()


def steer(literals):
    """Must come before the library's other modules are imported, since they take these by name."""
    Draws.literals = literals
    for name, value in list(vars(random).items()):
        if isinstance(getattr(value, "__self__", None), Real):
            setattr(random, name, getattr(SHARED, name))
    random.Random, random.SystemRandom = Random, SystemRandom
    system = SystemRandom()
    os.urandom = lambda size: system.getrandbits(8 * size).to_bytes(size, "big")
