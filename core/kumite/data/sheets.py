"""What every ruleset's sheets and techniques have in common."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, Self

from pydantic import BeforeValidator, Field, ValidationInfo

from kumite.data.models import Exact, Model, Name, Word, as_field_error, reads
from kumite.data.plans import Tactics
from kumite.data.reminders import Reminder, Reminders, holds_reminders
from kumite.data.tags import check_tag, words_by_key
from kumite.refusals import Refusal
from kumite.words import fold, nearest, quote, suggest

if TYPE_CHECKING:
    from kumite.rules.rulebook import Rulebook

_RESERVED = {"moderator", "public", "all", "me", "myself", "self", "i", "vs", "pass", "and", "at", "with"}
_SPLITS_A_POST = re.compile(r"[,:]| (?:and|with|at|&) ")
_MOST_SUGGESTIONS = 20  # Each compares a name with every entry.
_SLIP = 0.85  # How alike two names are, if one may be a slip for the other.
_VARIANT = re.compile(r"(.+?) ?\(([^()]+)\)")


class Entry(Model):
    """A technique, ability or item. Its name is its key in the file."""

    name: Name
    description: str = ""
    manual: bool = Field(False, description="The moderator calls its effect when it lands.")
    reminders: Reminders = Field((), description="Rules that Kumite doesn't play, for the moderator.")
    name_only: bool = Field(False, description="Only its name is known, so the moderator plays all of it.")

    def variant(self, word: str) -> Self:
        """The entry as `Name (word)` means it. A ruleset with mastery ranks or the like overrides this."""
        raise Refusal(f"{self.name} has no variant {quote(word)}.")


def _one_meaning(name: str) -> str:
    if fold(name) in _RESERVED:
        raise Refusal(f"{quote(name)} already means something in a post or a view.", "Choose another name.")
    if split := _SPLITS_A_POST.search(fold(name)):
        cause = f"{quote(name)} would be ambiguous in a post, because of its '{split[0].strip()}'."
        raise Refusal(cause, "Shorten the name.")
    return name


class Sheet(Model):
    """A character as written. It holds its techniques whole, so a fight needs nothing else."""

    name: Annotated[Name, reads(lambda typed: _one_meaning(typed) if isinstance(typed, str) else typed)]
    team: Name | None = Field(None, description="By default, a team of one named for the fighter.")
    now: Mapping[Word, Exact] = Field({}, description="Pools that start away from their usual value.")
    max: Mapping[Word, Exact] = Field({}, description="Pool maximums that override the formula.")
    at: tuple[Exact, Exact] | None = Field(None, description="A place on the map, in metres.")
    tactics: Tactics = Field((), description="Posts to play when nobody posts, in order of preference.")
    imported: bool = Field(False, description="An entry that it names is the group's own, or else name-only.")

    @cached_property
    def has_reminders(self) -> bool:
        return holds_reminders(self)

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        """Every technique, ability and item on the sheet."""
        values = (getattr(self, name) for name in type(self).model_fields)
        lists = (value for value in values if isinstance(value, tuple | list))
        return tuple(entry for entries in lists for entry in entries if isinstance(entry, Entry))


Shelves = Mapping[str, Mapping[str, Any]]  # Section, then name, then the entry as typed.


class Catalogue:
    """The entries that sheets may name, each read when first needed. It is the context for `Model.read`."""

    def __init__(
        self, rules: Rulebook, own: Shelves, starter: Callable[[], Shelves] = dict, *, stored: bool = False
    ) -> None:
        self.rules = rules
        self.stored = stored  # Its sheets are frozen in a fight, so nothing that once loaded is refused.
        self._own = _by_fold(own)
        self._load_starter = starter
        self.sheets: Sequence[object] = ()  # As typed, for the entries that they write out in full.
        self._misses = 0
        self._read: dict[tuple[str, str], Entry | None] = {}

    @cached_property
    def _starter(self) -> dict[str, dict[str, tuple[str, Any]]]:
        return _by_fold(self._load_starter())

    @cached_property
    def words(self) -> Mapping[str, set[str]]:
        """All that the entries and sheets give under each key, such as every `element`."""
        sections = (*self._own.values(), *self._starter.values())
        entries = [[{"name": name}, typed] for section in sections for name, typed in section.values()]
        return words_by_key([entries, self.sheets])

    def check_tags(self, key: str, words: Iterable[str], tags: Collection[str] | None, what: str) -> None:
        """Refuse a word, written under `key`, that is not among the `tags` that `what` can have."""
        for word in () if tags is None else words:
            check_tag(self, key, word, tags or (), what)

    def for_imported(self) -> Catalogue:
        """The same entries, as an imported sheet sees them."""
        return _ImportedCatalogue(self)

    def section_of(self, name: str, likeliest: str) -> str:
        """The section in which the group keeps an entry."""
        keys = {fold(name), fold(_split_variant(name)[0])}
        held = [section for section, own in self._own.items() if not keys.isdisjoint(own)]
        return held[0] if held and likeliest not in held else likeliest

    def entry(self, section: str, name: str) -> Entry:
        """The group's own entry of that name, or else the ruleset's starter one."""
        key = fold(name)
        variant = _VARIANT.fullmatch(name)
        own = self._own.get(section, {})
        if key not in own and variant and fold(variant[1]) in own:
            return self.entry(section, variant[1]).variant(variant[2])
        if found := own.get(key) or self._starter.get(section, {}).get(key):
            return self._entry(section, *found)
        if variant:
            return self.entry(section, variant[1]).variant(variant[2])
        self._misses += 1
        if self._misses > _MOST_SUGGESTIONS:
            raise Refusal(f"{quote(name)} is not among the {section}.")
        names = [known for known, _ in (*own.values(), *self._starter.get(section, {}).values())]
        mend = suggest(name, names) or f"Define it under '{section}:'."
        raise Refusal(f"{quote(name)} is not among the {section}.", mend)

    def _entry(self, section: str, name: str, typed: Any) -> Entry:
        if (section, name) not in self._read:
            self._read[section, name] = None
            fields = {"name": name, **typed} if isinstance(typed, Mapping) else typed
            self._read[section, name] = self.rules.ruleset.sections[section].read(fields, self)
        entry = self._read[section, name]
        if entry is None:
            raise Refusal(
                f"{quote(name)} can't be used until its own entry is mended.",
                "An entry can't refer to itself.",
            )
        return entry


class _ImportedCatalogue(Catalogue):
    """A forum's sheet means the forum's entries, so no starter stands in for one that is missing."""

    def __init__(self, whole: Catalogue) -> None:
        self.rules, self.stored, self._own, self._whole = whole.rules, whole.stored, whole._own, whole

    @cached_property
    def words(self) -> Mapping[str, set[str]]:
        return self._whole.words

    def entry(self, section: str, name: str) -> Entry:
        own = self._own.get(section, {})
        base, word = (name, "") if fold(name) in own else _split_variant(name)
        if fold(base) in own or section not in self.rules.ruleset.name_only:
            entry = self._whole.entry(section, base)
        else:
            close = nearest(base, (known for known, _ in own.values()), _SLIP)
            why = "It has not been imported" + (f" (is it {close}?)" if close else "")
            fields = {"name": base, **name_only_fields(self.rules, section, why)}
            entry = self.rules.ruleset.sections[section].read(fields, self._whole)
        try:
            return entry.variant(word) if word else entry
        except Refusal:
            return entry.but(reminders=(Reminder(text=f"The sheet's choice is {word}."), *entry.reminders))


def name_only_fields(rules: Rulebook, section: str, why: str) -> dict[str, object]:
    """The fields of an entry that costs nothing and does nothing, with a reminder of why."""
    reminder = f"{why}, so none of its costs or effects are played."
    return {**rules.ruleset.name_only[section], "name_only": True, "reminders": [reminder]}


def _split_variant(name: str) -> tuple[str, str]:
    variant = _VARIANT.fullmatch(name)
    return (variant[1], variant[2]) if variant else (name, "")


def _by_fold(shelves: Shelves) -> dict[str, dict[str, tuple[str, Any]]]:
    return {
        section: {fold(str(name)): (str(name), typed) for name, typed in entries.items()}
        for section, entries in shelves.items()
    }


def is_stored(info: ValidationInfo) -> bool:
    """Whether a validator is reading a sheet that a fight has frozen, which must load as it once did."""
    return isinstance(info.context, Catalogue) and info.context.stored


def named_in(section: str) -> BeforeValidator:
    """Annotates an entry that a sheet may give by name: `Annotated[Technique, named_in("techniques")]`."""

    def look_up(typed: object, info: ValidationInfo) -> object:
        if not isinstance(typed, str | int):
            return typed
        assert isinstance(info.context, Catalogue)
        try:
            return info.context.entry(section, str(typed))
        except Refusal as refusal:
            raise as_field_error(refusal) from None

    return BeforeValidator(look_up)
