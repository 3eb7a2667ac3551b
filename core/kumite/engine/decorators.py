"""The decorators that declare a hook, and those that answer one.

pluggy's own caller costs fifteen times a plain loop, so a declared hook is itself a loop over pluggy's list.
"""

import inspect
from collections.abc import Callable, Iterable
from functools import lru_cache, update_wrapper
from typing import Any, Literal, NamedTuple, ParamSpec, TypeVar, cast, overload

import pluggy

from kumite.engine.numbers import Quantity

Phase = Literal["early", "normal", "late"]
PHASES: tuple[Phase, ...] = ("early", "normal", "late")
Combine = Literal["each", "collect", "first", "veto", "react"]
Among = Callable[[Any, Any, Any], Iterable[str]]  # From a status, its fight and its bearer to numbers' names.

F = TypeVar("F", bound=Callable[..., Any])
P = ParamSpec("P")
R = TypeVar("R")

hookimpl = pluggy.HookimplMarker("kumite")

# Each hook's loop is written out for its arguments, since a call with `*arguments` costs three times as much.
_ASKER = "def make(name, default, Results):\n def ask({arguments}):{body}\n return ask"
_UNTIL_ONE = """
  for answer in {answers}:
   if (result := answer({given})) is not None:
    return result"""
_GATHERING = """
  found = []
  for answer in {answers}:
   if (result := answer({given})) is not None:
    found += result if type(result) is Results else [result]"""
_ASKING = {
    "each": "\n  for answer in {answers}:\n   answer({given})",
    "veto": _UNTIL_ONE,
    "first": _UNTIL_ONE + "\n  return default({given})",
    "collect": _GATHERING + "\n  return found",
    "react": _GATHERING + "\n  if found:\n   a0.react(found)",
}


class Results(list[Any]):
    """What a wrapper gives in place of all the answers inside it."""


class Spec(NamedTuple):
    """A declared hook. If its second argument is `fighter`, that fighter's statuses answer it too."""

    name: str
    combine: Combine
    arguments: tuple[str, ...]
    function: Callable[..., Any]

    @property
    def about_fighter(self) -> bool:
        return self.arguments[1:2] == ("fighter",)

    def passing(self, names: Iterable[str]) -> str:
        """These arguments as source text, each named for its place so that hooks of one shape share code."""
        return "".join(f"a{self.arguments.index(name)}, " for name in names)

    def asker(self, combine: Combine, answers: str, arguments: str = "") -> Callable[..., Any]:
        """A function that asks the answers, given as source text, and combines their results."""
        given = self.passing(self.arguments)
        body = _ASKING[combine].format(answers=answers, given=given)
        return maker(_ASKER, arguments=arguments + given, body=body)(self.name, self.function, Results)


@lru_cache(maxsize=1024)
def maker(source: str, **gaps: str) -> Callable[..., Callable[..., Any]]:
    """The function `make` that some source defines, once its gaps are filled."""
    names: dict[str, Any] = {"__name__": __name__}
    exec(source.format(**gaps), names)
    return cast(Callable[..., Any], names["make"])


class Marks(NamedTuple):
    """What its decorator says of a function that answers a hook."""

    hook: str
    phase: Phase
    numbers: tuple[str, ...]  # For `work_out`.
    wraps: str  # `wrapper`, `hookwrapper` or nothing.
    moved: bool  # Whether pluggy places it: a wrapper, `tryfirst` or `trylast`.
    optional: bool
    among: Among | None


def marking(function: Callable[..., Any]) -> Marks:
    options = vars(function)["kumite_impl"]
    phase, numbers, among = vars(function).get("placing", ("normal", (), None))
    wraps = "wrapper" if options["wrapper"] else "hookwrapper" if options["hookwrapper"] else ""
    moved = bool(wraps or options["tryfirst"] or options["trylast"])
    name = options["specname"] or function.__name__
    return Marks(name, phase, numbers, wraps, moved, options["optionalhook"], among)


def arguments_of(function: Callable[..., Any]) -> tuple[str, ...]:
    code = inspect.unwrap(function).__code__
    return tuple(code.co_varnames[: code.co_argcount])


def _declare(function: Callable[..., Any], combine: Combine) -> Any:
    marked = pluggy.HookspecMarker("kumite")(firstresult=combine in ("first", "veto"))(function)
    spec = Spec(function.__name__, combine, arguments_of(function), marked)
    if spec.arguments[:1] != ("fight",):
        raise TypeError(f"the first argument of the hook {spec.name} must be fight")
    caller = update_wrapper(spec.asker(combine, f"a{int(spec.about_fighter)}.hooked[name]"), function)
    # With code of its own, it is named in a profile, and the interpreter tunes it to this hook alone.
    caller.__code__ = caller.__code__.replace(co_name=spec.name)  # type: ignore[attr-defined]
    vars(caller)["spec"] = spec
    return caller


class declare:
    """Declares a hook from a function whose first argument is `fight`. Call the result to ask it."""

    @staticmethod
    def each(function: F) -> F:
        """Every answer runs."""
        return cast(F, _declare(function, "each"))

    @staticmethod
    def collect(function: Callable[P, R | None]) -> Callable[P, list[R]]:
        """Every answer runs, and the results other than None are listed."""
        return cast(Callable[P, list[R]], _declare(function, "collect"))

    @staticmethod
    def first(function: F) -> F:
        """The first result other than None wins, house rules first. The function's body is the default."""
        return cast(F, _declare(function, "first"))

    @staticmethod
    def veto(function: F) -> F:
        """Any answer may return a reason why not."""
        return cast(F, _declare(function, "veto"))

    @staticmethod
    def react(function: Callable[P, object]) -> Callable[P, None]:
        """Every answer runs. An action that one returns is performed once the action under way is over."""
        return cast(Callable[P, None], _declare(function, "react"))


def hookspec(function: Callable[..., Any] | None = None, /, *, firstresult: bool = False) -> Any:
    """pluggy's way to declare a hook: `declare.collect`, or `declare.first` if `firstresult`."""
    if function is None:
        return lambda function: hookspec(function, firstresult=firstresult)
    caller, bind = _declare(function, "first" if firstresult else "collect"), inspect.signature(function).bind
    return update_wrapper(lambda *given, **named: caller(*bind(*given, **named).args), caller)


@overload
def hook(function: F, /) -> F: ...
@overload
def hook(name: str | None = None, /, *, phase: Phase = "normal", **options: bool) -> Callable[[F], F]: ...
def hook(target: F | str | None = None, /, *, phase: Phase = "normal", **options: bool) -> Any:
    """Answers the hook of the function's name, or the one named. `options` are those of `hookimpl`."""
    mark = _answering(None if callable(target) else target, (phase, (), None), options)
    return mark(target) if callable(target) else mark


def modifies(
    *numbers: str | Quantity, phase: Phase = "normal", among: Among | None = None, **options: bool
) -> Callable[[F], F]:
    """Answers `work_out` for these numbers, or all. As a status is attached, `among` may name them."""
    if any(callable(number) for number in numbers):
        raise TypeError('write @modifies("damage"), with brackets')
    names = tuple(number if isinstance(number, str) else number.name for number in numbers)
    return _answering("work_out", (phase, names, among), options)


def _answering(name: str | None, placing: object, options: Any) -> Callable[[F], F]:
    def mark(function: F) -> F:
        if "kumite_impl" in vars(function):
            raise TypeError(f"{function.__name__} already answers a hook; give each hook its own function")
        vars(function)["placing"] = placing
        return cast(F, hookimpl(specname=name, **options)(function))

    return mark
