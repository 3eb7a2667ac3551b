"""Dataclass decorators for statuses and actions, which leave `__init__` unwritten until it is first called.

A ruleset has up to a hundred such classes and a fight makes few of them. Writing and compiling an `__init__`
is most of what `@dataclass` costs at start-up.
"""

from dataclasses import dataclass, field, make_dataclass
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(eq_default=False, kw_only_default=True, field_specifiers=(field,))
def status_fields(kind: type[T]) -> type[T]:
    """As `@dataclass(kw_only=True, eq=False, repr=False)`, but quicker to import."""
    return _with_fields(kind, kw_only=True)


@dataclass_transform(eq_default=False, field_specifiers=(field,))
def action_fields(kind: type[T]) -> type[T]:
    """As `@dataclass(eq=False, repr=False)`, but quicker to import."""
    return _with_fields(kind, kw_only=False)


def _with_fields(kind: type[T], kw_only: bool) -> type[T]:
    def write_init(self: object, /, *given: object, **named: object) -> None:
        # A subclass inherits the fields. It gets the docstring too, since making one up is slow.
        about = {"__doc__": kind.__doc__}
        heir = make_dataclass(kind.__name__, (), bases=(kind,), namespace=about, eq=False, repr=False)
        kind.__init__ = init = vars(heir)["__init__"]  # type: ignore[method-assign]
        init(self, *given, **named)

    kind.__init__ = write_init  # type: ignore[method-assign, assignment]
    return dataclass(kind, init=False, eq=False, repr=False, kw_only=kw_only)
