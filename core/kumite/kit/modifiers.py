"""A bonus or penalty to any number, from a `modifier` effect or the moderator's `modifier` call."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, ClassVar, NamedTuple

from pydantic import Field, model_validator

from kumite import hooks
from kumite.engine.actions import Action
from kumite.engine.decorators import modifies
from kumite.engine.events import Change
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter, Gauge
from kumite.engine.numbers import Modifier, Number, Stage
from kumite.engine.secrets import Audience, Secret
from kumite.engine.statuses import Status, Until
from kumite.kit.named_statuses import StatusCall
from kumite.kit.next_attack import NextAttack
from kumite.lazy_fields import status_fields
from kumite.posts.lines import Line
from kumite.posts.verbs import call
from kumite.refusals import Refusal
from kumite.sheets.catalogue import Catalogue
from kumite.sheets.conditions import read_condition
from kumite.sheets.effect_use import Use
from kumite.sheets.effects import Effect
from kumite.sheets.formulas import Formula, is_formula, read_by_round, read_formula
from kumite.sheets.models import Percent, Whole, Words, reads
from kumite.sheets.occasions import Occasion, occasion_of
from kumite.words import Amount, choose, fold, fold_key, read_number, show_number

if TYPE_CHECKING:
    from kumite.loading.rulebook import Rulebook


class ModifierTo(NamedTuple):
    """A ready-made change to the number of this name: `ModifierTo("dodge", -4, "airborne")`."""

    number: str
    value: Amount
    label: str
    stage: Stage = "add"
    only: tuple[str, ...] = ()  # It applies if the number has any one of these tags.
    cap: Amount | None = None  # The most that the modifiers of its stage may sum to.
    stacks: bool = True  # If not, it counts once among those of its label.
    formula: Formula | None = None  # It gives the value afresh each time, and `value` is only its sign.
    condition: tuple[str, ...] = ()  # The lines of its `if`, which is asked each time.

    def apply(
        self,
        number: Number,
        seen_by: Audience = None,
        source: str = "",
        group: str | None = None,
        *,
        fight: Fight | None = None,
        me: Fighter | None = None,
        caster: str | None = None,
    ) -> None:
        """Add it to a number that is being worked out, if `only` and `if` hold. `me` is whose entry it is."""
        if self.only and not any(tag in number.tags for tag in self.only):
            return
        value, label = self.value, self.label
        if self.condition or self.formula:
            if not (fight and me):
                raise TypeError("a modifier with a condition or a formula is applied with 'fight' and 'me'")
            occasion = occasion_of(fight, me, number.about, label)
            occasion.caster = fight.fighters.get(caster or "")
            if self.condition and not read_condition(*self.condition).holds(occasion):
                return
            if self.formula:
                value, label = _counted(self.formula, occasion, label)
        if self.cap is not None:
            number.cap(self.stage, self.cap, self.label)
            number.modifiers[-1].seen_by = seen_by
        if value or self.stage == "times":
            if not (group or self.stacks):
                group = f"{self.label} {self.number} {self.only}{self.condition or ''}"
            number.put(Modifier(value, label, self.stage, (), source, group, seen_by))

    def harms(self, burdens: frozenset[str]) -> bool:
        """Whether it is bad for its bearer, given the numbers of which more is worse."""
        neutral = 1 if self.stage == "times" else 0
        return self.value != neutral and (self.value < neutral) != (self.number in burdens)

    def describe(self, percentage: bool = False) -> str:
        """Such as `+10% fire damage`. A number that is itself a `percentage` shows its points as `%`."""
        unit = "%" if self.stage == "percent" or (percentage and self.stage != "times") else ""
        sign = "x" if self.stage == "times" else "" if self.value < 0 else "+"
        what = f"{'/'.join(self.only)} {self.number.replace('_', ' ')}".strip()
        if self.condition:
            return f"{self._replace(condition=()).describe(percentage)} if {'; '.join(self.condition)}"
        if self.formula:
            return f"{what} {sign}{self.formula}"
        if self.cap is not None and not self.value:
            return f"{what} capped at {show_number(self.cap)}{unit}"
        return f"{sign}{show_number(self.value)}{unit} {what}"


def _counted(formula: Formula, occasion: Occasion, label: str) -> tuple[Amount, str]:
    """A formula's value, and the label with its arithmetic."""
    worked = formula.worked(occasion)
    return worked.value, f"{label}: {worked.label}"


@status_fields
class Boost(Status):
    """A modifier that a fighter bears. A technique's doesn't stack with itself; the moderator's do."""

    name = "modifier"
    parts_of_maximums: ClassVar[Mapping[str, str]] = {}  # Other numbers that a pool's maximum is made from.
    label: str
    number: str
    value: Amount
    stage: Stage = "add"
    only: str | tuple[str, ...] | None = None
    cap: Amount | None = None
    stacks: int | None = 1  # How many of it may add up. None is any number.
    group: str | None = None  # Only the strongest of a group counts, whatever its label.
    formula: str = ""  # It gives the value afresh each time.
    by_round: tuple[Amount, ...] = ()  # Its value in each round from `first_round`. The last one holds.
    first_round: int = 0
    condition: tuple[str, ...] = ()  # Its lines. It counts only while they hold.

    @property
    def modifier(self) -> ModifierTo:
        only = (self.only,) if isinstance(self.only, str) else self.only or ()
        stacks = self.stacks != 1 or not self.source
        formula = read_formula(self.formula) if self.formula else None
        return ModifierTo(
            self.number, self.value, self.label, self.stage, only, self.cap, stacks, formula, self.condition
        )

    def title(self) -> str:
        return self.label

    def detail(self) -> str:
        return self.modifier.describe() + self.course()

    @modifies(among=lambda boost, *_: (boost.number,))
    def boost(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        if number.asked == self.number:
            modifier = self._just_now(fight, number) if self.formula or self.by_round else self.modifier
            modifier.apply(
                number,
                self.seen_by,
                type(self).__module__,
                self.group,
                fight=fight,
                me=fighter,
                caster=self.source,
            )

    def _just_now(self, fight: Fight, number: Number) -> ModifierTo:
        if self.by_round:
            place = min(fight.round - self.first_round, len(self.by_round) - 1)
            return self.modifier._replace(value=self.by_round[place])
        occasion = occasion_of(fight, fight.fighters[self.source or self.bearer], number.about, self.label)
        if occasion.me.name != self.bearer:  # Its words still mean what they did as it landed.
            occasion.target = fight.fighters[self.bearer]
        value, label = _counted(read_formula(self.formula), occasion, self.label)
        return self.modifier._replace(value=value, label=label, formula=None)

    def course(self) -> str:
        """Its value round by round, to follow its detail."""
        unit = "%" * (self.stage == "percent")
        figures = ", ".join(show_number(each) + unit for each in self.by_round)
        return f" at its peak (by round: {figures})" if figures else ""

    def is_like(self, other: Status) -> bool:
        if not (isinstance(other, Boost) and other.label == self.label):
            return False
        return other.modifier == (modifier := self.modifier) and not modifier.stacks

    def put_on(self, fight: Fight, fighter: Fighter) -> None:
        """Attach it, by the rules of stacking."""
        if self.stacks == 1 and not self.resized_by(self.number, fight.rules):
            fight.overlay(fighter, self)
        else:
            self.stack_on(fight, fighter, fighter.all(Boost))

    def stack_on(self, fight: Fight, fighter: Fighter, borne: "Sequence[Boost]") -> None:
        """Attach it beside these. Past its limit of stacks, the oldest that is the same makes way."""
        same = [each for each in borne if each.modifier == self.modifier]
        self.seen_by = () if fight.in_secret_call else self.seen_by
        fight.attach(fighter, self)  # Before any is lifted, so that a pool's maximum never dips.
        for earlier in same[: max(0, len(same) + 1 - self.stacks)] if self.stacks else ():
            fight.lift(earlier)

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        self.put_on(fight, fighter)
        if fight.narrated or fight.hooked["event_told"]:
            template, detail = "{actor} has {detail} ({label}).", self.detail()
            fight.tell("status", template, fighter, seen_by=self.seen_by, detail=detail, label=self.label)
        self._resize(fight, fills=True)

    def ends(self, fight: Fight, why: str) -> None:
        if why and (fight.narrated or fight.hooked["event_told"]):
            what = "{detail} {status}" if self.label == Boost.name else "{detail} from {status}"
            template, bearer = f"{{actor}}: {what} ends ({{why}}).", fight.fighters.get(self.bearer)
            facts = {"detail": self.detail(), "status": self.label, "why": why}
            fight.tell("status", template, bearer, None, (), self.seen_by, None, **facts)
        self._resize(fight, fills=False)

    @classmethod
    def resized_by(cls, number: str, rules: "Rulebook") -> Gauge | None:
        """The pool whose maximum the number changes. An allowance is worked out afresh each time anyway."""
        maximum = cls.parts_of_maximums.get(number, number)
        for gauge in rules.ruleset.gauges:
            if gauge.maximum.name == maximum and not gauge.refills:
                return gauge
        return None

    def _resize(self, fight: Fight, fills: bool) -> None:
        """A pool gains what a new bonus adds to its maximum, and loses only what no longer fits."""
        gauge, fighter = self.resized_by(self.number, fight.rules), fight.fighters.get(self.bearer)
        if not (gauge and fighter) or fighter.gone:
            return
        pool = fighter.pools[gauge.name]
        before, pool.max = pool.max, _maximum(fight, fighter, gauge)
        if gauge.counts_up:  # Nothing moves, but the fighter may now be past the limit, or back under it.
            hooks.pool_changed(fight, fighter, Change(fighter.name, gauge.name, 0))
        else:
            gained = max(0, pool.max - before) if fills and not fighter.out else 0
            fight.change(fighter, gauge.name, gained, label=Secret(self.label, self.seen_by))


def _maximum(fight: Fight, fighter: Fighter, gauge: Gauge) -> Amount:
    if (stated := fighter.sheet.max.get(gauge.name)) is None:
        out, fighter.out = fighter.out, False  # Abilities that lapse with a knockout still count towards it.
        number = fight.number(fighter, gauge.maximum)
        fighter.out = out
    else:
        number = Number(gauge.maximum, fighter.name, [Modifier(stated, "as stated", "base")])
        for boost in fighter.all(Boost):
            boost.boost(fight, fighter, number)
    return number.total


def _read_value(typed: object) -> str | tuple[str, ...]:
    if isinstance(typed, list | tuple):
        figures, unit = read_by_round(typed)
        return tuple(f"{figure}{unit}" for figure in figures)
    if is_formula(typed):
        return str(read_formula(str(typed)))
    text = fold(str(typed)).replace("×", "x")
    unit = "%" if text.endswith("%") else "x" if "x" in (text[:1], text[-1:]) else ""
    return f"{read_number(text.strip(unit))}{unit}"


class ModifierEffect(Effect):
    """`{modifier: NUMBER, value: -2, lasts: 2 rounds}` changes a number. A value may be `10%` or `x1.5`."""

    key = "modifier"
    status: ClassVar[type[Boost]] = Boost
    aliases: ClassVar[Mapping[str, tuple[str, str]]] = {}  # Other names, as (number, only tag).
    # The numbers, and the tags, that bear on an attack against their owner.
    defences: ClassVar[frozenset[str]] = frozenset({"defence", "dodge", "block", "resist", "damage_taken"})
    modifier: Annotated[str, reads(lambda typed: fold_key(str(typed)))]
    value: Annotated[str | tuple[str, ...], reads(_read_value)] = "0"
    only: Words = Field(
        (), description="It applies only with one of these tags, such as a kind or an element."
    )
    cap: Percent | None = Field(None, description="The most that all such bonuses to the number may sum to.")
    stacks: Whole = Field(1, ge=1, description="How many uses of it may add up.")
    next_attack: bool = Field(False, description="The next attack uses it up. Write `lasts: next attack`.")

    @model_validator(mode="before")
    @classmethod
    def _read_next_attack(cls, typed: object) -> object:
        for key, value in typed.items() if isinstance(typed, Mapping) else ():
            if fold(str(key)) == "lasts" and fold(str(value)).removeprefix("the ") == "next attack":
                assert isinstance(typed, Mapping)
                return {**typed, key: None, "next_attack": True}
        return typed

    def check(self, rules: "Rulebook") -> None:
        if self.modifier not in self.aliases:
            choose(self.modifier, rules.quantities, "number")
        moves_a_cap = self.cap is not None and any(each.caps for each in rules.quantities.values())
        if "value" not in self.model_fields_set and not moves_a_cap:
            raise Refusal("A modifier needs a 'value'.", "Add one like -2, 10% or x1.5.")
        if self.only and self.aliases.get(self.modifier, ("", ""))[1]:
            raise Refusal(f"'{self.modifier}' already says what it is for.", "Take 'only' out.")

    def check_plays(self, catalogue: Catalogue) -> None:
        modifier = self.as_modifier("")
        quantity = catalogue.rules.quantities[modifier.number]
        catalogue.check_tags("only", self.only, quantity.tags, quantity.title)
        if modifier.stage == "times" and modifier.value < 0:
            raise Refusal("A factor can't be negative.", "To halve a number, write x0.5.", ("value",))
        varies = self.by_round or (modifier.formula and modifier.formula.follows(catalogue.rules))
        if varies and self.moves_a_maximum(catalogue.rules):
            raise Refusal("A pool's maximum can't keep changing.", "Give one amount.", ("value",))

    @cached_property
    def formula(self) -> Formula | None:
        return read_formula(str(self.value)) if is_formula(self.value) else None

    @cached_property
    def by_round(self) -> tuple[Amount, ...]:
        return read_by_round(self.value)[0] if isinstance(self.value, tuple) else ()

    def as_modifier(self, label: str) -> ModifierTo:
        return self._unlabelled._replace(label=label) if label else self._unlabelled

    @cached_property
    def _unlabelled(self) -> ModifierTo:
        number, tag = self.aliases.get(self.modifier, (self.modifier, ""))
        formula = self.formula
        if isinstance(self.value, tuple):
            value, unit = max(self.by_round, key=lambda figure: figure**2), self.value[0][-1]
        elif formula:
            value, unit = formula.sign, formula.unit
        else:
            value, unit = read_number(self.value.rstrip("%x")), self.value[-1]
        stage: Stage = "times" if unit == "x" else "percent" if unit == "%" else "add"
        only, condition = (tag,) if tag else self.only, self.condition.lines if self.condition else ()
        return ModifierTo(number, value, "", stage, only, self.cap, False, formula, condition)

    def harms(self, burdens: frozenset[str]) -> bool:
        """Whether it is bad for its bearer, given the numbers of which more is worse."""
        return self.as_modifier("").harms(burdens)

    def outcome(self) -> str:
        return (self.but(condition=None) if self.condition else self).boost("").detail()

    def boost(self, label: str) -> Boost:
        """The status that it leaves."""
        modifier = self.as_modifier("")
        number, value, _, stage, only, cap, *_ = modifier
        boost = self.status(
            label=label, number=number, value=value, stage=stage, only=only, cap=cap, stacks=self.stacks
        )
        boost.formula, boost.by_round = str(modifier.formula or ""), self.by_round
        boost.condition = modifier.condition
        return boost

    def may_happen(self, use: Use) -> bool:
        return self._keeps_condition(use) or super().may_happen(use)

    def _keeps_condition(self, use: Use) -> bool:
        """Whether its `if` is asked each time that the number is worked out, and not once as it lands."""
        if not self.condition or self.when:
            return False
        if any(test.who in ("incoming", "attacker") for test in self.condition.tests):
            return not use.asked
        if use.asked or self.bearer(use).team != use.user.team:
            return False
        entries, rules = use.user.sheet.entries, use.fight.rules
        always_on = any(each.name == use.name and each.is_ability(rules) for each in entries)
        return always_on or not (self.condition.is_settled_by_use or self.moves_a_maximum(rules))

    def moves_a_maximum(self, rules: "Rulebook") -> bool:
        """Whether it changes the size of a pool, which is not worked out afresh each time."""
        return self.status.resized_by(self.as_modifier("").number, rules) is not None

    def can_hold_at_times(self, rules: "Rulebook") -> bool:
        return not self.moves_a_maximum(rules)

    def until(self, use: Use) -> Until | None:
        if self.by_round and not self.lasts:
            return Until("round_end", len(self.by_round))
        return super().until(use)

    def leave(self, use: Use, status: Status) -> None:
        if isinstance(status, Boost) and status.condition and not self._keeps_condition(use):
            status.condition = ()
        if isinstance(status, Boost) and status.by_round:
            status.first_round = use.fight.round
        elif isinstance(status, Boost) and status.formula:
            formula = read_formula(status.formula)
            if not formula.follows(use.fight.rules):
                status.value, status.formula = formula.told(use), ""
                if not status.value:
                    return
        super().leave(use, status)
        if self.next_attack and status.id:
            number, only = (modifier := self.as_modifier("")).number, modifier.only
            defends = number in self.defences or (bool(only) and self.defences.issuperset(only))
            only = tuple(tag for tag in only if tag not in self.defences and tag != "attack")
            watcher = NextAttack(whose=status.bearer, defends=defends, only=only, parent=status.id)
            use.fight.attach(None, watcher)

    def apply(self, use: Use) -> None:
        self.leave(use, self.boost(use.name))


@call("modifier {name_and_number} {#value} [only {tags}] [cap {#cap}] [for|lasts {duration}]")
def read_modifier(
    line: Line,
    name_and_number: str,
    value: str | None,
    tags: str = "",
    cap: str | None = None,
    duration: str = "",
) -> Action:
    """Add a bonus or penalty, such as `+2`, `10%` or `x1.5`. `lift NAME modifier` ends it."""
    rules, (name, number) = line.fight.rules, line.fighter_then(name_and_number)
    kind = rules.effects["modifier"]
    kind = kind if issubclass(kind, ModifierEffect) else ModifierEffect
    effect = kind.read({"modifier": number, "value": value, "only": tags, "cap": cap})
    effect.check(rules)
    if effect.only:  # The group's own words are those on the fighters' sheets.
        catalogue, quantity = Catalogue(rules, {}), rules.quantities[effect.as_modifier("").number]
        catalogue.serve([fighter.sheet.written() for fighter in line.fight.fighters.values()])
        catalogue.check_tags("only", effect.only, quantity.tags, quantity.title)
    boost = effect.boost(Boost.name)
    boost.stacks = None
    return StatusCall(name, (), boost, line.duration(duration))


@call("modifier {name_and_number_and_value} [only {tags}] [cap {#cap}] [for|lasts {duration}]")
def read_factor(line: Line, name_and_number_and_value: str, **rest: str) -> Action | None:
    """Add a bonus or penalty, such as `+2`, `10%` or `x1.5`. `lift NAME modifier` ends it."""
    name_and_number, _, factor = name_and_number_and_value.rpartition(" ")
    if factor.strip("xX×").replace(".", "").isdigit() and not factor.replace(".", "").isdigit():
        return read_modifier(line, name_and_number, factor, **rest)
    return read_modifier(line, name_and_number_and_value, None, **rest) if "cap" in rest else None
