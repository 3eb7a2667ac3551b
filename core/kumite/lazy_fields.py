"""Dataclass decorators that compile a class's methods only once that is worth it.

Compiling them is most of what `@dataclass` costs, and a command makes most classes a few times or never.
"""

from collections.abc import Callable
from dataclasses import MISSING, dataclass, field, fields, make_dataclass
from itertools import count
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")

MADE_BY_LOOP = 40  # For each class. Compiling its `__init__` costs about as much as making this many.


@dataclass_transform(field_specifiers=(field,))
def lazy_dataclass(
    *, eq: bool = True, repr: bool = True, frozen: bool = False, kw_only: bool = False, slots: bool = False
) -> Callable[[type[T]], type[T]]:
    """As `@dataclass(...)`, but quicker to import."""

    def decorate(plain: type[T]) -> type[T]:
        bare = dataclass(init=False, eq=False, repr=False, frozen=frozen, kw_only=kw_only, slots=slots)
        kind = bare(plain)
        methods = {"__init__": _first_init(kind)}
        if repr:
            methods["__repr__"] = _compiled_on_use(kind, "__repr__", repr=True)
        if eq:
            methods["__eq__"] = _compiled_on_use(kind, "__eq__", eq=True)
            methods["__hash__"] = _compiled_on_use(kind, "__hash__", eq=True) if frozen else None
        for name in methods.keys() - vars(kind).keys():
            setattr(kind, name, methods[name])
        return kind

    return decorate


@dataclass_transform(eq_default=False, kw_only_default=True, field_specifiers=(field,))
def status_fields(kind: type[T]) -> type[T]:
    """As `@dataclass(kw_only=True, eq=False, repr=False)`, but quicker to import."""
    return lazy_dataclass(kw_only=True, eq=False, repr=False)(kind)


@dataclass_transform(eq_default=False, field_specifiers=(field,))
def action_fields(kind: type[T]) -> type[T]:
    """As `@dataclass(eq=False, repr=False)`, but quicker to import."""
    return lazy_dataclass(eq=False, repr=False)(kind)


def _compiled_on_use(kind: Any, name: str, **asked: bool) -> Any:
    """A method that has `dataclasses` write the real one, for a subclass, and puts that in its place."""

    def compile_and_call(*given: object, **named: object) -> object:
        options: Any = {"init": False, "repr": False, "eq": False, "frozen": kind.__dataclass_params__.frozen}
        about = {"__doc__": kind.__doc__}  # Making one up is slow.
        heir = make_dataclass(kind.__name__, (), bases=(kind,), namespace=about, **options | asked)
        setattr(kind, name, method := vars(heir)[name])
        return method(*given, **named)

    return compile_and_call


def _first_init(kind: Any) -> Any:
    made = count()

    def init(record: Any, /, *given: object, **named: object) -> None:
        values = _field_values(kind, given, named) if next(made) < MADE_BY_LOOP else None
        if values is None:  # The real one also says what is wrong with a call.
            _compiled_on_use(kind, "__init__", init=True)(record, *given, **named)
            return
        for name, value in values.items():
            object.__setattr__(record, name, value)  # It may be frozen.
        if hasattr(kind, "__post_init__"):
            record.__post_init__()

    return init


def _field_values(kind: Any, given: tuple[object, ...], named: dict[str, object]) -> dict[str, object] | None:
    """Each field's argument or default, or None if the arguments don't fit."""
    arguments, values = dict(zip(kind.__match_args__, given, strict=False)) | named, {}
    if len(arguments) < len(given) + len(named):
        return None
    for each in fields(kind):
        if each.init and each.name in arguments:
            values[each.name] = arguments.pop(each.name)
        elif each.default is not MISSING:
            values[each.name] = each.default
        elif each.default_factory is not MISSING:
            values[each.name] = each.default_factory()
        else:
            return None
    return None if arguments else values
