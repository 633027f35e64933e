"""Tells build/outline.ts what each file holds. Nothing of the student's is run."""

import ast
import builtins
import json
import sys
import warnings
from importlib.machinery import BuiltinImporter, PathFinder

from ..code.edits import edits_of
from ..code.instrument import called_name, instrument
from ..code.source import FUNCTIONS, is_docstring, parse, to_code
from ..limits import limit_memory, room_for_trees
from ..screen import STOOD_IN, is_for_the_screen

MEGABYTES = 512
# A file of the student's cannot take the place of these, which Python loads ahead of any program.
LOADED_FIRST = {"abc", "codecs", "encodings", "io", "os", "site", "stat"}
COMMANDS = {"system", "run", "call", "check_call"}


def main():
    limit_memory(MEGABYTES)
    warnings.simplefilter("ignore")
    outlines = [outline(**source) for source in json.load(sys.stdin.buffer)]
    sys.stdout.write(json.dumps(outlines))


@room_for_trees
def outline(path, text):
    try:
        tree = parse(path, text)
        to_code(path, tree)
        facts = facts_of(tree)
        edits = [edit.line for edit in edits_of(tree)]
        return {**facts, "edits": edits, "spots": instrument(tree)}
    except SyntaxError as error:
        return {
            "error": {"message": error.msg, "line": error.lineno or 1, "column": max(1, error.offset or 1)}
        }
    except ValueError as error:
        return {"error": {"message": str(error)}}
    except (RecursionError, MemoryError):
        return {"error": {"message": ""}}


def facts_of(tree):
    nodes = list(ast.walk(tree))
    top_level = set(tree.body)
    names = [node for node in nodes if isinstance(node, ast.Name)]
    used = {node.id for node in names if isinstance(node.ctx, ast.Load)}
    bound = {node.id for node in names if not isinstance(node.ctx, ast.Load)}
    bound |= {getattr(node, field, None) for node in nodes for field in ("name", "asname", "arg")}
    return {
        "starts": any(map(acts, tree.body)),
        "imports": [each for node in nodes for each in imports_of(node, node in top_level, used)],
        "unbound": sorted(used - bound - set(vars(builtins)) - {"exit", "quit", "__file__"}),
        "references": sorted(references_in(nodes, used - bound)),
    }


def acts(node):
    """Whether a statement does more than define something."""
    if isinstance(node, ast.ClassDef):
        return any(acts(inner) for inner in node.body if not isinstance(inner, (ast.Assign, ast.AnnAssign)))
    if isinstance(node, (ast.Assign, ast.AnnAssign, ast.Expr)):
        return any(map(called_name, ast.walk(node)))
    return not is_docstring(node) and not isinstance(node, (*FUNCTIONS, ast.Import, ast.ImportFrom, ast.Pass))


def imports_of(node, is_certain, used):
    if not isinstance(node, (ast.Import, ast.ImportFrom)):
        return
    is_from = isinstance(node, ast.ImportFrom)
    for aliases in [node.names] if is_from else [[alias] for alias in node.names]:
        module = (node.module or "") if is_from else aliases[0].name
        yield {
            "module": module,
            "level": node.level if is_from else 0,
            "names": [alias.name for alias in aliases] if is_from else [],
            "line": node.lineno,
            "isCertain": is_certain,
            "isUsed": any((alias.asname or alias.name.partition(".")[0]) in used for alias in aliases),
            "home": home_of(module.partition(".")[0]),
        }


def home_of(name):
    if name in STOOD_IN:
        return "stand-in"
    if name in LOADED_FIRST or name == "__main__" or BuiltinImporter.find_spec(name):
        return "built-in"
    return "library" if name and PathFinder.find_spec(name) else "none"


def references_in(nodes, free):
    """What it names outside itself, such as `open` and `os.remove`. A command that clears the screen is left out."""
    imported = {}
    for node in nodes:
        for alias in node.names if isinstance(node, (ast.Import, ast.ImportFrom)) else ():
            home = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            imported[alias.asname or alias.name] = home + alias.name
    starred = [full[:-1] for full in imported.values() if full.endswith(".*")]
    skipped = {
        node.func
        for node in nodes
        if called_name(node) in COMMANDS and node.args and tends_screen(node.args[0])
    }
    found = set()
    for node in nodes:
        if node in skipped or not isinstance(node, (ast.Name, ast.Attribute)):
            continue
        base = node.value if isinstance(node, ast.Attribute) else node
        ending = f".{node.attr}" if base is not node else ""
        if isinstance(base, ast.Name) and base.id in imported:
            found.add(imported[base.id] + ending)
        elif base is node and node.id in free:
            found.update(home + node.id for home in ["", *starred])
    return found


def tends_screen(command):
    if isinstance(command, ast.IfExp):
        return tends_screen(command.body) and tends_screen(command.orelse)
    words = command.elts if isinstance(command, (ast.List, ast.Tuple)) else [command]
    return all(isinstance(word, ast.Constant) for word in words) and is_for_the_screen(
        [word.value for word in words]
    )
