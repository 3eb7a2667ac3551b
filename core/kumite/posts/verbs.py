"""The phrases that posts and the moderator's calls are made of."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

from kumite.engine.actions import Action
from kumite.lazy_fields import lazy_dataclass
from kumite.posts.lines import Line
from kumite.words import NUMBER

F = TypeVar("F", bound="Callable[..., Action | None]")

_TOKEN = re.compile(r"[\[\]]|\{#?\w+\}|,|[^\s\[\]{},]+")


@lazy_dataclass(eq=False)
class Verb:
    """A phrase, and the function that reads it into an action."""

    pattern: str
    read: Callable[..., Action | None]
    moderators: bool

    @cached_property
    def usage(self) -> str:
        """The pattern as the docs write it: `attack TARGET [with WEAPON]`."""
        return _spelled_out(self.pattern)

    @property
    def hint(self) -> str:
        """The usage with one spelling of each word, and only the first part of a slot that holds three."""
        short = re.sub(r"\{([a-z]+)_\w+_and_\w+\}", r"{\1} ...", self.pattern)
        return _spelled_out(re.sub(r"\|[^\s\]]+", "", short))

    @cached_property
    def openers(self) -> list[str]:
        """The words that it may begin with."""
        return str(_TOKEN.findall(self.pattern)[0]).lower().split("|")

    @cached_property
    def _regex(self) -> re.Pattern[str]:
        return re.compile("".join(map(_as_regex, _TOKEN.findall(self.pattern))), re.IGNORECASE)

    def match(self, text: str) -> dict[str, str] | None:
        """The slots that the text fills, if it is this phrase."""
        words = text.lower().split(maxsplit=1)
        if not words or not (words[0].rstrip(",") in self.openers or self.pattern[0] in "[{"):
            return None
        match = self._regex.fullmatch(f" {text}")
        return match and {slot: typed for slot, typed in match.groupdict().items() if typed is not None}


def _spelled_out(pattern: str) -> str:
    return re.sub(r"\{#?(\w+)\}", lambda slot: re.sub("_(?:and_)?", " ", slot[1]).upper(), pattern)


def _as_regex(token: str) -> str:
    if token.startswith("{#"):
        return f" (?P<{token[2:-1]}>[+-]?{NUMBER}%?)"
    if token.startswith("{"):
        return f" (?P<{token[1:-1]}>.+?)"
    fixed = {"[": "(?:", "]": ")?", ",": " ?,"}
    return fixed.get(token) or f" (?:{'|'.join(map(re.escape, token.split('|')))})"


def verb(pattern: str) -> Callable[[F], F]:
    """Reads lines like `throw [{#count}] kunai|shuriken at {target}` into an action.

    `{slot}` is any text, `{#slot}` a number, `[...]` optional and `a|b` either word. The function gets the
    `Line`, then each filled slot by name, as text. If it refuses or returns None, other verbs are tried.
    A pattern with no slots may mark an action's class instead, which is then made with only its actor.
    """
    return _marking(pattern, moderators=False)


def call(pattern: str) -> Callable[[F], F]:
    """Like `verb`, for the moderator's calls. The action's actor is the fighter that the call is about."""
    return _marking(pattern, moderators=True)


def _marking(pattern: str, moderators: bool) -> Callable[[F], F]:
    def mark(marked: F) -> F:
        if isinstance(marked, type) and "{" in pattern:
            raise TypeError(f"'{pattern}' has a slot, so put it on a function that reads the line")
        read = _reader_of(marked) if isinstance(marked, type) else marked
        marked.verbs = [Verb(pattern, read, moderators), *vars(marked).get("verbs", ())]  # type: ignore[attr-defined]
        return marked

    return mark


def _reader_of(kind: Callable[[str], Action]) -> Callable[[Line], Action]:
    def read(line: Line) -> Action:
        return kind(line.actor)

    read.__doc__ = kind.__doc__
    return read
