"""The base classes of character sheets and their entries, and the catalogue that finds an entry by name."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, Annotated, Any, Self

from pydantic import (
    BeforeValidator,
    Field,
    ModelWrapValidatorHandler,
    PlainSerializer,
    PlainValidator,
    ValidationInfo,
    model_validator,
)

from kumite.refusals import Problem, Problems, Refusal
from kumite.sheets.choices import Choices, find_option, in_words
from kumite.sheets.conditions import TypedCondition, conditions_in
from kumite.sheets.defined_names import DefinedNames
from kumite.sheets.formula_checks import check_formulas
from kumite.sheets.models import Duration, Exact, Model, Name, Word, reads, refusing
from kumite.sheets.reminders import Reminder, Reminders
from kumite.sheets.tactics import Tactics
from kumite.sheets.tags import check_tag, words_by_key
from kumite.sheets.triggers import models_in
from kumite.sheets.usage import Limit
from kumite.sheets.use_limits import TypedUses, check_spans
from kumite.words import choose, fold, fold_key, nearest, quote, suggest

if TYPE_CHECKING:
    from kumite.loading.rulebook import Rulebook

_RESERVED = {"moderator", "public", "all", "me", "myself", "self", "i", "vs", "pass", "and", "at", "with"}
_SPLITS_A_POST = re.compile(r"[,:]| (?:and|with|at|&) ")
_MOST_SUGGESTIONS = 20  # Each compares a name with every entry.
_SLIP = 0.85  # How alike two names are, if one may be a slip for the other.
_VARIANT = re.compile(r"(.+?) ?\(([^()]+)\)")


@refusing()
def _read_definition(typed: object, info: ValidationInfo) -> Model:
    from kumite.sheets.definitions import Definition  # Its effects need the catalogue, which is below.

    return Definition.read(typed, info.context)


_Defined = Annotated[
    Model,
    PlainValidator(_read_definition, json_schema_input_type=dict[str, Any]),
    PlainSerializer(Model.written),
]


class Entry(Model):
    """A technique, ability or item. Its name is its key in the file."""

    name: Name
    description: str = ""
    manual: bool = Field(False, description="The moderator calls its effect when it lands.")
    reminders: Reminders = Field((), description="Rules that Kumite doesn't play, for the moderator.")
    name_only: bool = Field(False, description="Only its name is known, so the moderator plays all of it.")
    defines: Mapping[Name, _Defined] = Field({}, description="Named effects, which any entry may `apply`.")
    condition: TypedCondition | None = Field(
        None, alias="if", description="It may be used, or an ability holds, only then."
    )
    uses: TypedUses | None = Field(None, description="How often it may be used, such as `2 per round`.")
    cooldown: Duration | None = Field(None, description="How long it can't be used for, after each use.")
    shares: Name | None = Field(None, description="A family, or `rank`, whose uses and cooldown are one.")
    choose: Choices = Field({}, description="What its owner picks, under a word: `{rival: enemy}`.")
    chosen: Mapping[Word, Name] = Field({}, description="Set by writing `Name (choice)` on a sheet.")
    final_choice: bool = Field(False, description="A choice stands, unless the fighter chosen is out.")

    @model_validator(mode="wrap")
    @classmethod
    def _own_names_first(
        cls, typed: object, read: ModelWrapValidatorHandler[Self], info: ValidationInfo
    ) -> Self:
        if not isinstance(info.context, Catalogue):
            return read(typed)
        with info.context.defined.within(typed):
            return read(typed)

    @model_validator(mode="after")
    def _choices_are_asked_for(self) -> Self:
        if self.final_choice and not self.choose:
            raise ValueError("'final_choice' is for an entry with a 'choose'. Take it out")
        for word, value in self.chosen.items():
            if (among := self.choose.get(word)) is None:
                raise ValueError(f"{self.name} has no '{word}' to choose. Add it under 'choose'")
            if isinstance(among, tuple) and value not in among:
                raise ValueError(f"The {word} of {self.name} is {in_words(among)}")
        return self

    @model_validator(mode="after")
    def _limits_fit_the_game(self, info: ValidationInfo) -> Self:
        if (self.uses or self.cooldown or self.shares) and info.context and not is_stored(info):
            with refusing():
                check_spans(info.context.rules, self.uses, self.cooldown)
                if fold(self.shares or "") == "rank" and not self.rank_name:
                    raise Refusal(f"{self.name} has no rank to share.", "Name a family.", ("shares",))
        return self

    @model_validator(mode="after")
    def _share_condition(self, info: ValidationInfo) -> Self:
        """An ability is never used, so its `if` is that of each of its effects."""
        if not (info.context and self.is_ability(rules := info.context.rules)):
            return self
        effects = vars(self).get("effects", ())
        if self.condition:
            effects = tuple(each.but(condition=self.condition.joined(each.condition)) for each in effects)
            vars(self)["effects"] = effects
        for place, effect in enumerate(effects):
            if effect.condition and not (effect.when or effect.can_hold_at_times(rules)):
                cause = f"This {effect.key} effect is put on once, so it can't follow an 'if'."
                with refusing():
                    raise Refusal(cause, "Give it a 'when', or take 'if' out.", ("effects", place))
        return self

    def is_ability(self, rules: Rulebook) -> bool:
        return isinstance(self, rules.ruleset.sections.get("abilities", ()))

    @model_validator(mode="after")
    def _amounts_have_sources(self, info: ValidationInfo) -> Self:
        if info.context and not is_stored(info):
            with refusing():
                check_formulas(self, info.context)
        return self

    def occasion_holds(self, landed: bool) -> Collection[str] | None:
        """The parts of an occasion that its amounts may read, in use or once landed. None if always on."""
        return ("technique", "damage", "hits") if landed else ("technique",)

    @property
    def rank_name(self) -> str | None:
        """Its rank, in a ruleset whose entries have one."""
        return getattr(self, "rank", None)

    @cached_property
    def limit(self) -> Limit | None:
        """What each use of it counts against."""
        if self.shares:
            family = f"rank {self.rank_name}" if fold(self.shares) == "rank" else self.shares
            return Limit.of_family(family, self.uses, self.cooldown, self.name)
        return Limit(self.name, self.name, self.uses, self.cooldown) if self.uses or self.cooldown else None

    @property
    def keeps_choice(self) -> bool:
        """Whether a `choose` post may not change what is chosen."""
        return self.final_choice

    def as_named(self, words: str) -> Self:
        """The entry as `Name (words)` on a sheet means it: with choices made, or else as a variant."""
        if not self.choose:
            return self.variant(words)
        entry = self
        for typed in [words] if find_option(self, words) else filter(None, map(str.strip, words.split(","))):
            entry = entry._with_choice(typed)
        return entry

    def _with_choice(self, typed: str) -> Self:
        if not (found := find_option(self, typed)):
            with suppress(Refusal):
                return self.variant(typed)
            sides = (word for word, among in self.choose.items() if isinstance(among, str))
            found = next(((word, typed) for word in sides if word not in self.chosen), None)
        if not found or found[0] in self.chosen:
            options = "; ".join(map(in_words, self.choose.values()))
            raise Refusal(f"{self.name} can't take the choice {quote(typed)}.", f"Choose {options}.")
        return self.but(chosen={**self.chosen, found[0]: found[1]})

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
        return any(isinstance(each, Reminder) for each in models_in(self))

    @cached_property
    def has_triggers(self) -> bool:
        effects = (each for each in models_in(self) if not isinstance(each, Reminder))
        return any(vars(each).get("when") or vars(each).get("ends") for each in effects)

    @cached_property
    def has_choices(self) -> bool:
        return any(entry.choose for entry in self.entries)

    @cached_property
    def has_conditions(self) -> bool:
        return any(conditions_in(self)) or any("lost" in each.when.lower() for each in self.tactics)

    @cached_property
    def has_limits(self) -> bool:
        return any(entry.limit for entry in self.entries)

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        """Every technique, ability and item on the sheet."""
        values = (getattr(self, name) for name in type(self).model_fields)
        lists = (value for value in values if isinstance(value, tuple | list))
        return tuple(entry for entries in lists for entry in entries if isinstance(entry, Entry))


Sections = Mapping[str, Mapping[str, Any]]  # Section, then name, then the entry as typed.


class Catalogue:
    """The entries that sheets may name, each read when first needed. It is the context for `Model.read`."""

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
        self._sheet_words = cache(partial(words_by_key, sheets))
        self._misses = 0
        self.defined = DefinedNames((self._own, sheets), self._load_starter)

    @cached_property
    def _starter(self) -> dict[str, dict[str, tuple[str, Any]]]:
        return _by_fold(self._load_starter())

    @cached_property
    def _entry_words(self) -> Mapping[str, set[str]]:
        sections = (*self._own.values(), *self._starter.values())
        return words_by_key([[{"name": name}, typed] for each in sections for name, typed in each.values()])

    def words(self, key: str) -> set[str]:
        """All that the entries and sheets give under a key, such as every `element`."""
        return self._entry_words[key] | self._sheet_words()[key]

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
        """Refuse a word, written under `key`, that is not among the `tags` that `what` can have."""
        for word in () if tags is None else words:
            check_tag(self.rules, self.words, key, word, tags or (), what)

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
        varies_own = variant and fold(variant[1]) in own
        if found := own.get(key) or (not varies_own and self._starter.get(section, {}).get(key)):
            return self._entry(section, *found)
        if variant:
            return self.entry(section, variant[1]).as_named(variant[2])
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


def _by_fold(sections: Sections) -> dict[str, dict[str, tuple[str, Any]]]:
    return {
        section: {fold(str(name)): (str(name), typed) for name, typed in entries.items()}
        for section, entries in sections.items()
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
        with refusing():
            return info.context.entry(section, str(typed))

    return BeforeValidator(look_up)
