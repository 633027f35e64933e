"""The forms in which the host runs a program: counting its steps, logging its lines too, and with one edit."""

import ast
from copy import copy
from types import CodeType

from ..limits import room_for_trees
from .edits import edits_of
from .instrument import instrument
from .source import FUNCTIONS, parse, to_code


class Form:
    """Every file of a program, instrumented and compiled once."""

    @room_for_trees
    def __init__(self, files, logs, is_editable=False):
        self.trees, self.codes, self.edits, self.spots = {}, {}, {}, []
        self.last_edit = None, None
        for path, (text, idle_imports) in files.items():
            tree = self.trees[path] = parse(path, text, idle_imports)
            self.edits[path] = edits_of(tree) if is_editable else []
            self.spots += instrument(tree, len(self.spots), logs)
            self.codes[path] = to_code(path, tree)

    def literals(self):
        nodes = (node for tree in self.trees.values() for node in ast.walk(tree))
        return {node.value for node in nodes if isinstance(node, ast.Constant)}

    def edited(self, path, number):
        """Runs with one edit come together, so only the last is kept."""
        if self.last_edit[0] != (path, number):
            self.last_edit = (
                (path, number),
                {**self.codes, path: self.compile_with(path, self.edits[path][number])},
            )
        return self.last_edit[1]

    @room_for_trees
    def compile_with(self, path, edit):
        old = getattr(edit.node, edit.field)
        setattr(edit.node, edit.field, edit.change(old))
        try:
            if not edit.owners or not isinstance(edit.owners[-1], FUNCTIONS):
                return to_code(path, self.trees[path])
            # Hundreds of edits are tried, so only the function that holds one is compiled again.
            return grafted(self.codes[path], to_code(path, alone(edit.owners)), edit.owners)
        finally:
            setattr(edit.node, edit.field, old)


def alone(owners):
    """A module of one function, inside its classes."""
    node = owners[-1]
    for owner in reversed(owners[:-1]):
        inner, node = node, copy(owner)
        node.body = [inner]
    return ast.Module([node], [])


def grafted(code, donor, owners):
    """`code`, with the donor's version of the innermost owner."""
    if not owners:
        return donor
    parts = {key_of(part): part for part in donor.co_consts if isinstance(part, CodeType)}

    def graft(part):
        if not isinstance(part, CodeType) or key_of(part) not in parts:
            return part
        # A generic function or class has one more code object around it.
        rest = owners[1:] if part.co_name == owners[0].name else owners
        return grafted(part, parts[key_of(part)], rest)

    return code.replace(co_consts=tuple(map(graft, code.co_consts)))


def key_of(code):
    return code.co_name, code.co_firstlineno
