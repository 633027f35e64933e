"""From a student's text to code, in the same way for the build, the host and plain mode."""

import __future__

import ast

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
LOOPS = (ast.For, ast.AsyncFor, ast.While)


def parse(path, text, idle_imports=()):
    """`idle_imports` are the modules that its top level is to do without."""
    tree = compile(text, path, "exec", ast.PyCF_ONLY_AST, dont_inherit=True)
    for at, node in enumerate(tree.body):
        if isinstance(node, ast.Import):
            node.names = [alias for alias in node.names if alias.name not in idle_imports]
            is_idle = not node.names
        else:
            is_idle = isinstance(node, ast.ImportFrom) and not node.level and node.module in idle_imports
        if is_idle:
            # Like an import, this has no spot and no edit, so the rest keep their numbers.
            tree.body[at] = placed(ast.Expr(ast.Constant(None)), node)
    return tree


def to_code(path, tree):
    """Annotations are not evaluated, as from Python 3.14 on, so `-> Fish | None` works on every version."""
    return compile(tree, path, "exec", __future__.annotations.compiler_flag, dont_inherit=True)


def is_docstring(node):
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def placed(node, beside):
    """A new node, on the line of an old one."""
    return ast.fix_missing_locations(ast.copy_location(node, beside))
