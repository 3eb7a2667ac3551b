"""A plugin is a module. This finds what one defines, whether it is a mechanic or a house rule."""

import linecache
import pkgutil
from collections.abc import Container, Iterator
from importlib import import_module
from types import FunctionType, ModuleType
from typing import TypeVar

from kumite.engine.decorators import Spec
from kumite.engine.numbers import Quantity
from kumite.posts.verbs import Verb
from kumite.refusals import Refusal
from kumite.words import fold

T = TypeVar("T")


class Plugin:
    """A module of rules, and the name that users know it by."""

    def __init__(self, name: str, module: ModuleType) -> None:
        self.name, self.module = name, module
        self.quantities: list[Quantity] = []
        own: dict[FunctionType | type, None] = {}  # In the order written, without those that it imports.
        for value in vars(module).values():
            if issubclass(type(value), (FunctionType, type)):  # `isinstance` is slow on type aliases.
                if value.__module__ == module.__name__:
                    own[value] = None
            elif issubclass(type(value), Quantity):
                self.quantities.append(value)
        self._own = [*own]
        self.functions = [each for each in own if isinstance(each, FunctionType)]
        self.classes = [each for each in own if isinstance(each, type)]

    def defines(self, name: str) -> bool:
        return vars(self.module).get(name) in self._own

    def subclasses(self, base: type[T]) -> list[type[T]]:
        return [kind for kind in self.classes if base in kind.__mro__]

    @property
    def specs(self) -> list[Spec]:
        return [vars(function)["spec"] for function in self.functions if "spec" in vars(function)]

    @property
    def verbs(self) -> list[Verb]:
        return [verb for member in self._own for verb in vars(member).get("verbs", ())]

    def names(self, constant: str) -> list[str]:
        """A constant such as `RULESET` or `REPLACES`, which may be one name or several."""
        value = vars(self.module).get(constant, ())
        names = value if isinstance(value, list | tuple | set) else [value]
        return [fold(str(name)) for name in names]

    def refuse(self, cause: str, mend: str = "", line: int | None = None) -> Refusal:
        return Refusal(f"The rule {self.name} {cause}", mend, file=self.module.__file__ or "", line=line)

    def line_of(self, word: str) -> int | None:
        """The first line that opens with a constant's name or a class's, for a refusal."""
        lines = enumerate(linecache.getlines(self.module.__file__ or ""), 1)
        return next((number for number, text in lines if text.startswith((word, f"class {word}"))), None)


def modules_in(package: ModuleType, leave_out: Container[str] = ()) -> Iterator[ModuleType]:
    """A package and its modules, less tests and those left out, in the same order on every machine."""
    yield package
    for _, name, _ in pkgutil.iter_modules(vars(package).get("__path__", [])):
        path = f"{package.__name__}.{name}"
        if not (name in leave_out or path in leave_out or name.startswith(("test", "conftest", "__"))):
            yield from modules_in(import_module(path), leave_out)
