"""The catalogue, which finds an entry by name, and knows the words that the group's files give."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, Any

from pydantic import ValidationInfo

from kumite.refusals import Problem, Problems, Refusal
from kumite.sheets.defined_names import DefinedNames
from kumite.sheets.models import refusing
from kumite.sheets.nested import Nested
from kumite.sheets.reminders import Reminder
from kumite.words import choose, fold, fold_key, listed, nearest, quote, suggest

if TYPE_CHECKING:
    from kumite.loading.rulebook import Rulebook
    from kumite.sheets.sheets import Entry

_MOST_SUGGESTIONS = 20  # Each compares a name with every entry.
_SLIP = 0.85  # How alike two names are, if one may be a slip for the other.
_ALIKE = 0.7  # How like a known tag a slip must be.
_VARIANT = re.compile(r"(.+?) ?\(([^()]+)\)")
Sections = Mapping[str, Mapping[str, Any]]  # Section, then name, then the entry as typed.


class Catalogue:
    """The entries that sheets may name, each read when first needed. It is the context for `Model.read`."""

    group_when = ""  # The trigger of the group of effects that is being read.

    def __init__(
        self, rules: Rulebook, own: Sections, starter: Callable[[], Sections] = dict, *, stored: bool = False
    ) -> None:
        self.rules = rules
        self.stored = stored  # Its sheets are frozen in a fight, so nothing that once loaded is refused.
        self._own = _by_fold(own)
        self._load_starter = starter
        self._read: dict[tuple[str, str], Entry | list[Problem] | None] = {}  # None while it is being read.
        self.serve(())

    def serve(self, sheets: Sequence[object]) -> None:
        """Get ready to read these sheets. Entries that were read for earlier ones are kept."""
        self.faults: list[Problem] = []  # Of the entries that the sheets name, placed as in an encounter.
        self._sheet_words = cache(partial(_words_by_key, sheets))
        self._misses = 0
        self.defined = DefinedNames((self._own, sheets), self._load_starter)

    @cached_property
    def _starter(self) -> dict[str, dict[str, tuple[str, Any]]]:
        return _by_fold(self._load_starter())

    @cached_property
    def _entry_words(self) -> Mapping[str, set[str]]:
        sections = (*self._own.values(), *self._starter.values())
        return _words_by_key([[{"name": name}, typed] for each in sections for name, typed in each.values()])

    def words(self, key: str) -> set[str]:
        """All that the entries and sheets give under a key, such as every `element`."""
        return self._entry_words[key] | self._sheet_words()[key]

    def names(self) -> list[str]:
        """The folded name of every entry and named effect."""
        return sorted(self.words("name") | self.words("defines"))

    def check_entries(self, sections: Sections) -> list[Problem]:
        """The faults of these entries, whether or not a sheet names them."""
        problems = Problems()
        for section, entries in sections.items():
            names: dict[str, str] = {}
            for name, typed in entries.items():
                with problems.under(section, name := str(name)):
                    choose(section, self.rules.ruleset.sections, f"{self.rules.ruleset.name} section")
                    reserve_name(names, name)
                    if isinstance(faults := self._read_once(section, name, typed), list):
                        problems += faults
        return problems

    def check_tags(self, key: str, words: Iterable[str], tags: Collection[str] | None, what: str) -> None:
        """Refuse a word, written under `key`, that is not among the `tags` that `what` can have.

        A tag like `<element>` stands for whatever the group's files give under that key. A house rule's
        `TAGS` are allowed everywhere.
        """
        if tags is None:
            return
        fixed = [tag for tag in tags if not tag.startswith("<")]
        keys = [tag.strip("<>") for tag in tags if tag.startswith("<")]
        for word in words:
            if word in fixed or any(word in rule.names("TAGS") for rule in self.rules.house_rules):
                continue
            if word in (given := sorted(own for each in keys for own in self.words(each))):
                continue
            if close := nearest(word, [*fixed, *given], _ALIKE):
                mend = f"Did you mean '{close}'?"
            elif keys:
                mend = f"Write one like {listed(fixed[:3], 'or')}, or an entry's {listed(keys[:2], 'or')}."
            else:
                mend = f"Choose from {listed(fixed, 'or')}." if fixed else f"Take '{key}' out."
            raise Refusal(f"{quote(word)} would never apply: {what} never has that tag.", mend, (key,))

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
        key, own = fold(name), self._own.get(section, {})
        base, word = _split_variant(name)
        varies_own = word and fold(base) in own
        if found := own.get(key) or (not varies_own and self._starter.get(section, {}).get(key)):
            return self._entry(section, *found)
        if word:
            return self.entry(section, base).as_named(word)
        self._misses += 1
        if self._misses > _MOST_SUGGESTIONS:
            raise Refusal(f"{quote(name)} is not among the {section}.")
        names = [known for known, _ in (*own.values(), *self._starter.get(section, {}).values())]
        mend = suggest(name, names) or f"Define it under '{section}:'."
        raise Refusal(f"{quote(name)} is not among the {section}.", mend)

    def _entry(self, section: str, name: str, typed: Any) -> Entry:
        entry = self._read_once(section, name, typed)
        if entry is None:
            raise Refusal(f"{quote(name)} is used in its own entry.", "An entry can't refer to itself.")
        if isinstance(entry, list):
            self.faults += entry
            raise Refusal(f"{quote(name)} can't be used until its own entry is mended.")
        return entry

    def _read_once(self, section: str, name: str, typed: Any) -> Entry | list[Problem] | None:
        if (section, name) not in self._read:
            self._read[section, name] = None
            fields = {"name": name, **typed} if isinstance(typed, Mapping) else typed
            try:
                self._read[section, name] = self.rules.ruleset.sections[section].read(fields, self)
            except Refusal as refusal:
                self._read[section, name] = [each.under(section, name) for each in refusal.problems]
        return self._read[section, name]


class _ImportedCatalogue(Catalogue):
    """For a sheet pasted from a forum: a missing entry is name-only, never the ruleset's starter one."""

    def __init__(self, whole: Catalogue) -> None:
        self.rules, self.stored, self._own, self._whole = whole.rules, whole.stored, whole._own, whole
        self.defined = whole.defined

    def words(self, key: str) -> set[str]:
        return self._whole.words(key)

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
            return entry.as_named(word) if word else entry
        except Refusal:
            return entry.but(reminders=(Reminder(text=f"The sheet's choice is {word}."), *entry.reminders))


def reserve_name(names: dict[str, str], name: str) -> None:
    if fold_key(name) in names:
        raise Refusal(f"{quote(name)} is the same name as {quote(names[fold_key(name)])}.", "Rename one.")
    names[fold_key(name)] = name


def name_only_fields(rules: Rulebook, section: str, why: str) -> dict[str, object]:
    """The fields of an entry that costs nothing and does nothing, with a reminder of why."""
    reminder = f"{why}, so none of its costs or effects are played."
    return {**rules.ruleset.name_only[section], "name_only": True, "reminders": [reminder]}


def _split_variant(name: str) -> tuple[str, str]:
    variant = _VARIANT.fullmatch(name)
    return (variant[1], variant[2]) if variant else (name, "")


def _words_by_key(typed: object) -> dict[str, set[str]]:
    """Every word that data gives under each key, at any depth."""
    found: dict[str, set[str]] = defaultdict(set)
    unread = [("", typed)]
    while unread:
        key, value = unread.pop()
        if isinstance(value, Mapping):
            found[key].update(fold(str(inner)) for inner in value)
            unread += [(fold_key(str(inner)), each) for inner, each in value.items()]
        elif isinstance(value, list | tuple):
            unread += [(key, each) for each in value]
        elif isinstance(value, str | int) and key not in ("description", "reminders"):
            found[key].update(map(fold, (str(value), *str(value).split(","))))
    return found


def _by_fold(sections: Sections) -> dict[str, dict[str, tuple[str, Any]]]:
    return {
        section: {fold(str(name)): (str(name), typed) for name, typed in entries.items()}
        for section, entries in sections.items()
    }


def is_stored(info: ValidationInfo) -> bool:
    """Whether a validator is reading a sheet that a fight has frozen, which must load as it once did."""
    return isinstance(info.context, Catalogue) and info.context.stored


def named_in(section: str) -> Nested:
    """Annotates an entry that a sheet may give by name: `Annotated[Technique, named_in("techniques")]`."""

    def look_up(typed: object, info: ValidationInfo) -> object:
        if not isinstance(typed, str | int):
            return typed
        assert isinstance(info.context, Catalogue)
        with refusing():
            return info.context.entry(section, str(typed))

    return Nested(look_up)
