"""Taking a technique, ability or item out of a fight, to see what it is worth.

A shell of the same name stays on the sheet, so that conditions and other entries may still name it.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from kumite import Entry, Fight, Fighter, Model, Posts, Refusal, Rulebook, Sheet, fold, listed, suggest
from kumite.hosting.fights import choose_name
from kumite.words import quote
from kumite_app.files.numbered_copies import original_of

T = TypeVar("T")

_SORTS = ("kind", "type")  # Keys that say where an entry may stand on a sheet.


@dataclass(frozen=True)
class LeftOut:
    """An entry, and the fighters who go without it."""

    entry: str
    fighters: tuple[str, ...]
    neighbours: tuple[str, ...]  # Every entry on their sheets, to tell its name from longer ones.

    def sheet(self, rules: Rulebook, sheet: Sheet, player: str) -> Sheet:
        """A sheet without it, given whose it is: a minion's is its owner's."""
        if player not in self.fighters:
            return sheet
        tactics = [
            tactic.but(post=post)
            for tactic in sheet.tactics
            if not self.is_named(tactic.when) and (post := self._other_lines(tactic.post))
        ]
        return self._emptied(rules, sheet.but(tactics=tuple(tactics)))

    def is_named(self, text: str) -> bool:
        """The longest name wins, so that Fire Lash is not found in Great Fire Lash."""
        return fold(self.entry) in self._names.findall(fold(text))

    def is_posted(self, posts: Posts) -> bool:
        return any(self.is_named(each.describe()) for name in self.fighters for each in posts.get(name, ()))

    def as_held(self, fight: Fight) -> Entry:
        sheet = fight.fighters[self.fighters[0]].sheet
        return next(entry for entry in _entries(sheet) if fold(entry.name) == fold(self.entry))

    @cached_property
    def _names(self) -> re.Pattern[str]:
        names = sorted({fold(name) for name in (self.entry, *self.neighbours)}, key=len, reverse=True)
        return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)")

    def _other_lines(self, post: str) -> str:
        actions = re.split(r"\n(?!\s)", post)  # An indented note goes with the line above it.
        return "\n".join(each for each in actions if not self.is_named(each))

    def _emptied(self, rules: Rulebook, value: T) -> T:
        changed: object = value
        if isinstance(value, Entry) and value.name == self.entry:
            changed = _shell(rules, value)
        elif isinstance(value, Model):
            fields = {name: getattr(value, name) for name in type(value).model_fields}
            emptied = {name: self._emptied(rules, field) for name, field in fields.items()}
            if any(emptied[name] is not field for name, field in fields.items()):
                changed = value.but(**emptied)
        elif isinstance(value, tuple):
            parts = tuple(self._emptied(rules, part) for part in value)
            if any(new is not old for new, old in zip(parts, value, strict=True)):
                changed = parts
        return changed  # type: ignore[return-value]  # Each branch keeps the type.


def _shell(rules: Rulebook, entry: Entry) -> Entry:
    """Tactics never post a manual technique. Anything else keeps only what it must have."""
    technique = rules.ruleset.sections.get("techniques")
    if technique and isinstance(entry, technique) and not entry.is_never_used:
        return entry.but(manual=True, effects=())
    fields = type(entry).model_fields.items()
    kept = {name: getattr(entry, name) for name, field in fields if field.is_required() or name in _SORTS}
    return entry.model_construct(**kept)


def _entries(sheet: Sheet) -> Iterable[Entry]:
    return (part for part in sheet.written_parts if isinstance(part, Entry))


def find_entry(fight: Fight, typed: str) -> LeftOut | None:
    """What `Ember Shot` means, or `Aiko: Ember Shot` for one fighter's. None if no sheet has it."""
    players = [each for each in fight.fighters.values() if not each.owner]
    name, _, rest = typed.partition(":")
    whole = fold(typed) in map(fold, names_on_sheets(fight))  # An entry's own name may hold a colon.
    named = _owners(players, name.strip()) if rest and not whole else []
    wanted = fold(rest if named else typed)
    held = {
        each.name: entry
        for each in named or players
        for entry in _entries(each.sheet)
        if fold(entry.name) == wanted
    }
    if not held:
        if named:
            cause = f"{named[0].name}'s sheet has no {quote(rest.strip())}."
            raise Refusal(cause, suggest(rest.strip(), [each.name for each in _entries(named[0].sheet)]))
        return None
    entry = next(iter(held.values()))
    if entry.manual or entry.name_only:
        cause = f"Only the moderator plays {entry.name}, so no simulated fight can tell what it is worth."
        raise Refusal(cause, "Give it effects in place of 'manual'.")
    neighbours = (each.name for name in held for each in _entries(fight.fighters[name].sheet))
    return LeftOut(entry.name, tuple(held), tuple(dict.fromkeys(neighbours)))


def _owners(players: Sequence[Fighter], name: str) -> list[Fighter]:
    """The fighter of this name, whole or short, or else all the numbered copies of that sheet."""
    by_name = {each.name: each for each in players}
    copies = [each for each in players if fold(original_of(each.name)) == fold(name)]
    if copies and fold(name) not in map(fold, by_name):
        return copies
    return [by_name[choose_name(name, by_name)]]


def names_on_sheets(fight: Fight) -> list[str]:
    return [*dict.fromkeys(entry.name for each in fight.fighters.values() for entry in _entries(each.sheet))]


def shared_by_rivals(fight: Fight, left_out: LeftOut) -> str | None:
    """A warning, if fighters of several teams lose it together."""
    if len({fight.fighters[name].team for name in left_out.fighters}) < 2:
        return None
    one = quote(f"{left_out.fighters[0]}: {left_out.entry}")
    return f"{listed(left_out.fighters)} each go without it. For one side's gain, compare {one}."
