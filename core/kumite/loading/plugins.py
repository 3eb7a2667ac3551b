"""A plugin is a module. This finds what one defines, whether it is a mechanic or a house rule."""

import linecache
import pkgutil
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from types import FunctionType, ModuleType
from typing import TypeVar

from kumite.engine.decorators import Spec
from kumite.engine.numbers import Quantity
from kumite.posts.verbs import Verb
from kumite.refusals import Refusal
from kumite.words import fold

T = TypeVar("T")


@dataclass(frozen=True)
class Plugin:
    """A module of rules, and the name that users know it by."""

    name: str
    module: ModuleType

    @cached_property
    def _own(self) -> list[object]:
        """Its functions and classes, in the order written, without those it imports."""
        members = [value for value in vars(self.module).values() if isinstance(value, (FunctionType, type))]
        return [member for member in dict.fromkeys(members) if member.__module__ == self.module.__name__]

    @cached_property
    def functions(self) -> list[FunctionType]:
        return [member for member in self._own if isinstance(member, FunctionType)]

    def defines(self, name: str) -> bool:
        return vars(self.module).get(name) in self._own

    def subclasses(self, base: type[T]) -> list[type[T]]:
        return [member for member in self._own if isinstance(member, type) and issubclass(member, base)]

    @property
    def specs(self) -> list[Spec]:
        return [vars(function)["spec"] for function in self.functions if "spec" in vars(function)]

    @property
    def verbs(self) -> list[Verb]:
        return [verb for member in self._own for verb in vars(member).get("verbs", ())]

    @property
    def quantities(self) -> list[Quantity]:
        return [value for value in vars(self.module).values() if isinstance(value, Quantity)]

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
