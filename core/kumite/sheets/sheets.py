"""The base classes of character sheets and their entries."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import fields
from functools import cache, cached_property
from operator import attrgetter
from typing import TYPE_CHECKING, Annotated, Any, Self

from pydantic import (
    Field,
    ModelWrapValidatorHandler,
    ValidationInfo,
    model_validator,
)

from kumite.refusals import Refusal
from kumite.sheets.catalogue import Catalogue, is_stored
from kumite.sheets.choices import Choices, find_option, in_words
from kumite.sheets.conditions import Condition, TypedCondition
from kumite.sheets.definitions import Definition
from kumite.sheets.formula_checks import check_formulas
from kumite.sheets.models import Duration, Exact, Model, Name, Word, reads, refusing
from kumite.sheets.nested import read_by
from kumite.sheets.reminders import Reminder, Reminders
from kumite.sheets.tactics import Tactic, Tactics
from kumite.sheets.triggers import ROUND_STARTS, read_triggers
from kumite.sheets.usage import Limit, TypedUses, check_spans
from kumite.words import fold, quote

if TYPE_CHECKING:
    from kumite.engine.actions import Action
    from kumite.loading.rulebook import Rulebook

_RESERVED = {"moderator", "public", "all", "me", "myself", "self", "i", "vs", "pass", "and", "at", "with"}
_SPLITS_A_POST = re.compile(r"[,:]| (?:and|with|at|&) ")


@refusing()
def _read_definition(typed: object, info: ValidationInfo) -> Model:
    return Definition.read(typed, info.context)


_Defined = Annotated[Model, read_by(_read_definition, Model.written, dict[str, Any])]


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

    @cached_property
    def trigger_phrases(self) -> frozenset[str]:
        """The phrases that its own effects wait for."""
        return _phrases(effect.when for effect in getattr(self, "effects", ()))

    @property
    def is_never_used(self) -> bool:
        """Whether its effects are its holder's. A technique's go to whomever it lands on."""
        return getattr(self, "type", "") in ("gear", "passive", "augment")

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
    def _can_be_played(self, info: ValidationInfo) -> Self:
        if info.context and not is_stored(info):
            with refusing():
                self.check_fits(info.context)
        return self

    def check_fits(self, catalogue: Catalogue) -> None:
        """Refuse limits and amounts that these rules could not play. A stored sheet is spared this."""
        check_spans(catalogue.rules, self.uses, self.cooldown)
        if fold(self.shares or "") == "rank" and not self.rank_name:
            raise Refusal(f"{self.name} has no rank to share.", "Name a family.", ("shares",))
        check_formulas(self, catalogue)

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

    def is_ability(self, rules: "Rulebook") -> bool:
        return isinstance(self, rules.ruleset.sections.get("abilities", ()))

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


def entries_in(action: "Action") -> list[Entry]:
    """The entries that an action holds in its fields."""
    kind: type = type(action)
    return [held for held in filter(None, _fields_of(kind)(action)) if isinstance(held, Entry)]


@cache
def _fields_of(kind: type) -> "attrgetter[tuple[object, ...]]":
    return attrgetter(*(field.name for field in fields(kind)))


def _one_meaning(name: str) -> str:
    if fold(name) in _RESERVED:
        raise Refusal(f"{quote(name)} already means something in a post or a view.", "Choose another name.")
    if split := _SPLITS_A_POST.search(fold(name)):
        cause = f"{quote(name)} would be ambiguous in a post, because of its '{split[0].strip()}'."
        raise Refusal(cause, "Shorten the name.")
    return name


_LOOKING_BACK = r"last (?:target|attacker|round)|(?<!lost )this round"


def _parts_of(value: object) -> Iterator[Model | Condition]:
    """Every model and condition in it at any depth, such as in a special action or on a summon's sheet."""
    if isinstance(value, Model | Condition):
        yield value
    if isinstance(value, Model):
        value = [getattr(value, name) for name in value.model_fields_set]
    parts = value.values() if isinstance(value, Mapping) else value if isinstance(value, tuple | list) else ()
    for part in parts:
        if not isinstance(part, str | int):
            yield from _parts_of(part)


def _phrases(whens: Iterable[object]) -> frozenset[str]:
    return frozenset(trigger.phrase for when in whens for trigger in read_triggers(str(when)))


class Sheet(Model):
    """A character as written. It holds its techniques whole, so a fight needs nothing else."""

    name: Annotated[Name, reads(lambda typed: _one_meaning(typed) if isinstance(typed, str) else typed)]
    team: Name | None = Field(None, description="By default, a team of one named for the fighter.")
    now: Mapping[Word, Exact] = Field({}, description="Pools that start away from their usual value.")
    max: Mapping[Word, Exact] = Field({}, description="Pool maximums that override the formula.")
    at: tuple[Exact, Exact] | None = Field(None, description="A place on the map, in metres.")
    tactics: Tactics = Field((), description="Posts to play when nobody posts, in order of preference.")
    npc: bool = Field(
        False, description="Nobody waits for its post: its tactics play, or the moderator does."
    )
    imported: bool = Field(False, description="An entry that it names is the group's own, or else name-only.")

    @cached_property
    def written_parts(self) -> tuple[Model | Condition, ...]:
        """Every model and condition in it, found once for all that asks."""
        return tuple(_parts_of(self))[1:]

    @cached_property
    def has_reminders(self) -> bool:
        return any(isinstance(each, Reminder) for each in self.written_parts)

    @cached_property
    def entry_names(self) -> tuple[str, ...]:
        return tuple(entry.name for entry in self.entries)

    @cached_property
    def readings(self) -> dict[Any, Any]:
        """The posts that its tactics have made, as they were read."""
        return {}

    @cached_property
    def has_triggers(self) -> bool:
        effects = (each for each in self.written_parts if not isinstance(each, Reminder | Tactic))
        return any(vars(each).get("when") or vars(each).get("ends") for each in effects)

    @cached_property
    def trigger_phrases(self) -> frozenset[str]:
        """The phrases that its effects wait for."""
        effects = (each for each in self.written_parts if not isinstance(each, Reminder | Tactic))
        return _phrases(vars(each).get("when") or "" for each in effects)

    @cached_property
    def triggered_kinds(self) -> frozenset[str]:
        """The keys of its effects that wait for a trigger."""
        return frozenset(getattr(each, "key", "") for each in self.written_parts if vars(each).get("when"))

    @cached_property
    def reminder_phrases(self) -> frozenset[str]:
        """The phrases that its reminders wait for. Any of them may come up as a round starts."""
        return _phrases(each.when for each in self.written_parts if isinstance(each, Reminder)) | {
            ROUND_STARTS
        }

    @cached_property
    def looks_back(self) -> bool:
        """Whether anything on it asks who attacked whom, or what was done this round or last."""
        conditions: list[object] = []
        triggers: list[object] = []
        for part in self.written_parts:
            keys = vars(part)
            texts = keys.get("lines") or [keys[key] for key in ("when", "ends", "on", "post") if key in keys]
            conditions += texts
            triggers += () if isinstance(part, Tactic) else texts
        searches = ((_LOOKING_BACK, conditions), ("change target|am targeted", triggers))
        return any(texts and re.search(words, str(texts), re.IGNORECASE) for words, texts in searches)

    @cached_property
    def granted_actions(self) -> tuple[Model, ...]:
        return tuple(
            each for each in self.written_parts if isinstance(each, Model) and "action" in vars(each)
        )

    @cached_property
    def has_choices(self) -> bool:
        return any(entry.choose for entry in self.entries)

    @cached_property
    def has_conditions(self) -> bool:
        written = any(isinstance(each, Condition) for each in self.written_parts)
        return written or any("lost" in each.when.lower() for each in self.tactics)

    @cached_property
    def has_limits(self) -> bool:
        return any(entry.limit for entry in self.entries)

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        """Every technique, ability and item on the sheet."""
        values = (getattr(self, name) for name in type(self).model_fields)
        lists = (value for value in values if isinstance(value, tuple | list))
        return tuple(entry for entries in lists for entry in entries if isinstance(entry, Entry))
