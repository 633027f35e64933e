"""
Makes a module count its steps, and with `logs` tell of each line. See `Watch` in program.ts.

Each loop and function has a gate: an iterator that host/gates.py binds for each run, and that must give a value before
the body runs. Gates are made of itertools alone, so a step, a cut or an entry in the log costs no call to Python code.
The names begin with @, which no name in a program can.
"""

import ast

from .source import FUNCTIONS, is_docstring, placed

REACHED, LOOP_BEGAN, STDOUT, STDERR = range(4)

DRAWS = {"random", "randint", "randrange", "choice", "choices", "shuffle", "sample", "uniform", "seed"}
DRAWS |= {"getrandbits", "randbelow", "urandom", "Random", "SystemRandom"}
DECLARATIONS = (*FUNCTIONS, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal, ast.Try)


def gate_name(spot):
    return f"@gate{spot}"


def instrument(tree, first_spot=0, logs=False):
    """Changes `tree`, in which every node stays. Gives its spots, each as (kind, line, what it does)."""
    hooks = Hooks(first_spot, logs)
    hooks.visit(tree)
    return hooks.spots


class Hooks:
    def __init__(self, first_spot, logs):
        self.first_spot = first_spot
        self.logs = logs
        self.spots = []

    def visit(self, node):
        for field, value in ast.iter_fields(node):
            if isinstance(value, ast.AST):
                self.visit(value)
            elif isinstance(value, list) and value and isinstance(value[0], ast.stmt):
                setattr(node, field, [hooked for each in value for hooked in self.statement(each)])
            elif isinstance(value, list):
                for each in value:
                    if isinstance(each, ast.AST):
                        self.visit(each)
        self.hook(node)

    def statement(self, node):
        if isinstance(node, ast.While):
            return self.while_loop(node)
        is_line = not isinstance(node, DECLARATIONS) and not is_docstring(node)
        spot = self.spot("line", node, deed_of(node)) if is_line else None
        self.visit(node)
        return [placed(ast.Expr(log(spot, REACHED)), node), node] if is_line and self.logs else [node]

    def hook(self, node):
        if isinstance(node, ast.For) or (isinstance(node, ast.comprehension) and not node.is_async):
            gate = self.begin(self.spot("loop", node.target))
            node.iter = placed(call("@each", node.iter, gate), node.iter)
        elif isinstance(node, FUNCTIONS):
            is_shut = ast.UnaryOp(ast.Not(), passes(name(gate_name(self.spot("function", node)))))
            node.body.insert(
                int(is_docstring(node.body[0])), placed(ast.If(is_shut, [ast.Return()], []), node)
            )
        elif isinstance(node, ast.Lambda):
            node.body = placed(ast.BoolOp(ast.And(), [step(), node.body]), node.body)
        elif isinstance(node, (ast.ExceptHandler, ast.AsyncFor)):
            # Once a run has ended every step raises, so catching that is no use.
            node.body.insert(0, placed(ast.Expr(step()), node.body[0]))
        elif getattr(node, "finalbody", None):
            node.finalbody.insert(0, placed(ast.Expr(step()), node.finalbody[0]))
        elif isinstance(node, ast.BoolOp):
            node.values[1:] = [self.arm(value) for value in node.values[1:]]
        elif isinstance(node, ast.IfExp):
            node.body, node.orelse = self.arm(node.body), self.arm(node.orelse)

    def while_loop(self, node):
        """It holds on to the gate that it began with, as a `for` does."""
        is_endless = isinstance(node.test, ast.Constant) and node.test.value
        spot = self.spot("loop", node)
        self.visit(node)
        if is_endless:
            node.orelse = way_out(node)
        held = f"@held{spot}"
        node.test = placed(ast.BoolOp(ast.And(), [passes(name(held)), node.test]), node.test)
        return [placed(ast.Assign([ast.Name(held, ast.Store())], self.begin(spot)), node), node]

    def begin(self, loop):
        gate = name(gate_name(loop))
        return ast.BoolOp(ast.Or(), [log(loop, LOOP_BEGAN), gate]) if self.logs else gate

    def arm(self, value):
        spot = self.spot("line", value)
        return placed(ast.BoolOp(ast.Or(), [log(spot, REACHED), value]), value) if self.logs else value

    def spot(self, kind, node, does=None):
        self.spots.append((kind, node.lineno, does))
        return self.first_spot + len(self.spots) - 1


def way_out(loop):
    """What a `while True` does as it leaves, such as `return ocean`. One that is cut must do that too."""
    branches = [loop.body] + [
        each for node in loop.body if isinstance(node, ast.If) for each in (node.body, node.orelse)
    ]
    for branch in reversed(branches):
        if not branch or not leaves(branch[-1]):
            continue
        rest = branch[:-1] if isinstance(branch[-1], ast.Break) else branch
        inside = (node for statement in rest for node in ast.walk(statement))
        if not any(isinstance(node, (ast.Break, ast.Continue, ast.Global, ast.Nonlocal)) for node in inside):
            return list(rest)
    return []


def leaves(statement):
    if isinstance(statement, ast.Expr):
        return called_name(statement.value) in ("exit", "quit")
    return isinstance(statement, (ast.Break, ast.Return))


def deed_of(statement):
    """By its own expressions, and not those of the statements inside it."""
    own = [child for child in ast.iter_child_nodes(statement) if isinstance(child, ast.expr)]
    called = {called_name(node) for child in own for node in ast.walk(child)}
    if called & DRAWS:
        return "draws"
    return "prints" if called & {"print", "write"} else None


def called_name(node):
    function = node.func if isinstance(node, ast.Call) else None
    return getattr(function, "id", None) or getattr(function, "attr", None)


def name(text):
    return ast.Name(text, ast.Load())


def call(function, *values):
    return ast.Call(name(function), list(values), [])


def passes(gate):
    return call("@next", gate, ast.Constant(False))


def step():
    return call("@next", name("@steps"))


def log(spot, event):
    return call("@log", ast.Constant(4 * spot + event))
