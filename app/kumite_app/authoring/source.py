"""What only a rule's source can say: which constants are its own, and the comments on them."""

from __future__ import annotations

import ast
import inspect
import io
import linecache
import tokenize
from dataclasses import dataclass
from functools import cache
from types import ModuleType


@dataclass(frozen=True)
class Assigned:
    name: str
    annotation: str
    comment: str  # From the end of its first line, or from the lines just above.


def assignments(module: ModuleType, within: str | None = None) -> list[Assigned]:
    """The public names that a module assigns at its top, or in the body of one of its classes."""
    tree, beside, alone = _parsed("".join(linecache.getlines(module.__file__ or "")))
    classes = {node.name: node.body for node in tree.body if isinstance(node, ast.ClassDef)}
    found = []
    for node in classes.get(within, []) if within else tree.body:
        if isinstance(node, ast.Assign | ast.AnnAssign):
            first = node.lineno
            while first - 1 in alone:
                first -= 1
            comment = beside.get(node.lineno) or " ".join(alone[line] for line in range(first, node.lineno))
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            annotation = ast.unparse(node.annotation) if isinstance(node, ast.AnnAssign) else ""
            names = [part.id for target in targets for part in ast.walk(target) if isinstance(part, ast.Name)]
            found += [Assigned(name, annotation, comment) for name in names if not name.startswith("_")]
    return found


def own_doc(thing: object) -> str:
    """A docstring as written: not one inherited, nor the signature that a dataclass makes up."""
    doc = inspect.cleandoc(thing.__doc__ or "")
    return "" if isinstance(thing, type) and doc.startswith(f"{thing.__name__}(") else doc


def summary(doc: str) -> str:
    """A docstring's first paragraph, on one line."""
    return " ".join(doc.partition("\n\n")[0].split())


@cache
def _parsed(source: str) -> tuple[ast.Module, dict[int, str], dict[int, str]]:
    beside: dict[int, str] = {}
    alone: dict[int, str] = {}
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        text = token.string.lstrip("# ")
        if token.type == tokenize.COMMENT and not text.startswith(("type:", "noqa", "fmt:")):
            (alone if token.line.lstrip().startswith("#") else beside)[token.start[0]] = text
    return ast.parse(source), beside, alone
