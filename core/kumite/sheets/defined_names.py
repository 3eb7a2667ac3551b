"""Where the name in an `apply` effect is looked up: under the `defines` of any entry."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property

from kumite.refusals import Refusal
from kumite.words import fold, fold_key, quote, suggest

Typed = dict[str, list[tuple[str, object]]]  # By folded name: each spelling, with its definition as typed.

_DEEPEST = 2  # A named effect may apply another, which applies none.


def _defined_in(typed: object) -> Typed:
    found: Typed = {}
    unread = [typed]
    while unread:
        value = unread.pop()
        if isinstance(value, Mapping):
            for key, inner in value.items():
                if fold_key(str(key)) == "defines" and isinstance(inner, Mapping):
                    for name, definition in inner.items():
                        found.setdefault(fold(str(name)), []).append((str(name), definition))
                else:
                    unread.append(inner)
        elif isinstance(value, list | tuple):
            unread += value
    return found


class DefinedNames:
    """Finds what a name means: by the entry being read, or else the group's files, or else the ruleset's."""

    def __init__(self, own: object, starter: Callable[[], object]) -> None:
        self._own, self._starter = own, starter
        self._entries: list[object] = []
        self._open: list[str] = []

    @cached_property
    def _shared(self) -> list[Typed]:
        return [_defined_in(self._own), _defined_in(self._starter())]

    @contextmanager
    def within(self, entry: object) -> Iterator[None]:
        """While this entry is read, its own definitions come first."""
        self._entries.append(entry)
        try:
            yield
        finally:
            self._entries.pop()

    @contextmanager
    def find(self, name: str) -> Iterator[tuple[str, object]]:
        """The name as it is spelt where it is defined, and its definition, to be read in the `with` block."""
        key, scopes = fold(name), [_defined_in(self._entries[-1:]), *self._shared]
        found = next((scope[key] for scope in scopes if key in scope), None)
        if not found:
            mend = suggest(name, [each[0][0] for scope in scopes for each in scope.values()])
            raise Refusal(f"No entry defines {quote(name)}.", f"{mend} Or put it under 'defines:'.".strip())
        if any(typed != found[0][1] for _, typed in found):
            raise Refusal(f"Two entries define {quote(name)} in different ways.", "Keep one, or rename one.")
        if key in self._open or len(self._open) >= _DEEPEST:
            cause = f"{quote(name)} is applied by itself, or by a named effect that another applies."
            raise Refusal(cause, "Write its effects out here.")
        self._open.append(key)
        try:
            yield found[0]
        finally:
            self._open.pop()
