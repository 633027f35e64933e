"""The small changes that could mend a beginner's slip. They are listed before a tree is instrumented, and made after."""

import ast

from .instrument import called_name
from .source import FUNCTIONS, LOOPS, is_docstring, placed

# What each operator is often written for.
OTHER_OPERATORS = {
    ast.Lt: (ast.LtE, ast.Gt, ast.GtE),
    ast.LtE: (ast.Lt, ast.GtE),
    ast.Gt: (ast.GtE, ast.Lt, ast.LtE),
    ast.GtE: (ast.Gt, ast.LtE),
    ast.Eq: (ast.NotEq, ast.GtE, ast.LtE),
    ast.NotEq: (ast.Eq, ast.Lt, ast.Gt),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.USub: (ast.UAdd,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
}
DROPPED = (ast.Expr, ast.Assign, ast.AugAssign, ast.Delete, ast.Break, ast.Continue, ast.Return)
MOST_ALTERNATIVES = 2
LONGEST_LIST = 8
LONGEST_WORD = 8


class Edit:
    """Gives `field` of `node` the value `change(old)`. `owners` are the classes and the outermost function around it."""

    def __init__(self, line, node, field, change, owners):
        self.line, self.node, self.field, self.change, self.owners = line, node, field, change, owners


def edits_of(tree):
    search = Search()
    search.visit(tree, (), False)
    return search.edits + search.other_operands()


class Search:
    def __init__(self):
        self.edits = []
        # The names, attributes and words that can stand for one another: (node, field, owners), by family.
        self.families = {}

    def visit(self, node, owners, in_loop):
        if is_docstring(node) or called_name(node) == "print" or isinstance(node, (ast.JoinedStr, ast.Raise)):
            return
        for line, field, change in changes_to(node, in_loop, is_function(owners)):
            self.edits.append(Edit(line, node, field, change, owners))
        for field, value in ast.iter_fields(node):
            if field in ("annotation", "returns"):
                continue
            is_owner = field == "body" and isinstance(node, (*FUNCTIONS, ast.ClassDef))
            inner = (*owners, node) if is_owner and not is_function(owners) else owners
            loops = not is_owner and (in_loop or (field == "body" and isinstance(node, LOOPS)))
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, DROPPED) and not is_docstring(child):
                    self.edits.append(Edit(child.lineno, node, field, without(child), inner))
                if isinstance(child, ast.AST):
                    self.note_operand(child, node, field, inner)
                    self.visit(child, inner, loops)

    def note_operand(self, node, parent, place, owners):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and len(node.value) <= LONGEST_WORD:
            family, field = ("word", len(node.value) == 1), "value"
        elif place == "func" or not isinstance(getattr(node, "ctx", None), ast.Load):
            return
        elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            family, field = (node.value.id, node.attr.isupper()), "attr"
        elif not isinstance(node, ast.Name) or isinstance(parent, ast.Attribute):
            return
        else:
            is_indexed = isinstance(parent, ast.Subscript) and place == "value"
            family, field = (is_indexed, node.id.isupper() or owners), "id"
        self.families.setdefault((field, family), []).append((node, field, owners))

    def other_operands(self):
        """For each, the nearest others of its family."""
        edits = []
        for members in self.families.values():
            values = [getattr(node, field) for node, field, _ in members]
            for at, (node, field, owners) in enumerate(members):
                near = (
                    other
                    for gap in range(1, 20)
                    for other in (at - gap, at + gap)
                    if 0 <= other < len(values)
                )
                others = [
                    value for value in dict.fromkeys(values[other] for other in near) if value != values[at]
                ]
                edits += [
                    Edit(node.lineno, node, field, to(value), owners) for value in others[:MOST_ALTERNATIVES]
                ]
        return edits


def is_function(owners):
    return bool(owners) and isinstance(owners[-1], FUNCTIONS)


def changes_to(node, in_loop, in_function):
    """Each is (line, field, change)."""
    if isinstance(node, ast.Compare):
        for at, operator in enumerate(node.ops):
            for other in OTHER_OPERATORS[type(operator)]:
                yield node.lineno, "ops", to([*node.ops[:at], other(), *node.ops[at + 1 :]])
    elif isinstance(node, (ast.BinOp, ast.BoolOp, ast.UnaryOp, ast.AugAssign)):
        for other in OTHER_OPERATORS.get(type(node.op), ()):
            yield node.lineno, "op", to(other())
        for at, value in enumerate(getattr(node, "values", ())):
            neutral = placed(ast.Constant(isinstance(node.op, ast.And)), value)
            yield value.lineno, "values", lambda old, at=at, new=neutral: [*old[:at], new, *old[at + 1 :]]
    elif isinstance(node, ast.Constant) and isinstance(node.value, int):
        value = node.value
        for other in (
            [not value] if isinstance(value, bool) else dict.fromkeys([value - 1, value + 1, -value or 1])
        ):
            yield node.lineno, "value", to(other)
    elif isinstance(node, (ast.List, ast.Tuple)) and len(node.elts) <= LONGEST_LIST:
        for first in range(len(node.elts)):
            for second in range(first + 1, min(first + 4, len(node.elts))):
                yield node.elts[first].lineno, "elts", swapping(first, second)
            if len(node.elts) > 2:
                yield node.elts[first].lineno, "elts", without(node.elts[first], keeps_place=False)
    elif isinstance(node, ast.If):
        for fixed in (True, False):
            yield node.lineno, "test", to(placed(ast.Constant(fixed), node.test))
        ways = [ast.Break, ast.Continue] * in_loop + [ast.Return] * in_function
        for field in ("body", "orelse"):
            for last in getattr(node, field)[-1:]:
                for way in [] if isinstance(last, (ast.Break, ast.Continue, ast.Return)) else ways:
                    yield last.lineno, field, lambda old, way=way, last=last: [*old, placed(way(), last)]


def to(value):
    return lambda _: value


def without(node, keeps_place=True):
    def change(old):
        rest = [each for each in old if each is not node]
        return rest + [placed(ast.Pass(), node)] if keeps_place and not rest else rest

    return change


def swapping(first, second):
    def change(old):
        new = list(old)
        new[first], new[second] = old[second], old[first]
        return new

    return change
