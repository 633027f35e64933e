"""Binds, for one run, the names that code/instrument.py put into the program."""

import builtins
from itertools import chain, compress, repeat

from ..code.instrument import REACHED, gate_name

NAMES = vars(builtins)


class Gates:
    def __init__(self, spots):
        self.spots = {gate_name(spot): spot for spot, (kind, _, _) in enumerate(spots) if kind != "line"}
        self.loops = [name for name, spot in self.spots.items() if spots[spot][0] == "loop"]
        self.all = [*self.spots, "@steps"]
        NAMES.update(dict.fromkeys(self.all), **{"@each": compress, "@next": next, "@log": None})

    def open(self, budget, stop, log, cut_spot, after):
        """`stop` must raise. Gives a function that tells how many steps are left."""
        left = repeat(True, budget)
        steps = chain(left, iter(stop, None))
        gates = dict.fromkeys(self.all, steps)
        cut_name = gate_name(cut_spot)
        if cut_name in self.spots:
            is_whole = [True]

            def cut():
                # That ends the gate of each loop that is running. Those that begin later find an open one.
                is_whole.clear()
                NAMES.update(self.logged({name: steps for name in self.loops if name != cut_name}, log))

            gates.update(dict.fromkeys(self.loops, compress(steps, iter(is_whole.__len__, 0))))
            gates[cut_name] = compress(steps, chain(repeat(True, after), iter(cut, None)))
        NAMES.update(self.logged(gates, log))
        return left.__length_hint__

    def shut(self, stop):
        NAMES.update(dict.fromkeys(self.all, iter(stop, None)))

    def logged(self, gates, log):
        if log is not None:
            NAMES["@log"] = log.append
            for name in gates.keys() & self.spots.keys():
                gates[name] = zip(map(log.append, repeat(4 * self.spots[name] + REACHED)), gates[name])
        return gates
