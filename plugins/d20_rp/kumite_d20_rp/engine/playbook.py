"""What each of a sheet's options does, found once by trying it against a stand-in with the same sheet.

A line is tried with a hit and with a miss. If it leaves a status, the two go on to trade blows, and the
difference from trading them without it is what the status is worth.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import NamedTuple

from kumite import Action, Effect, PerSheet, Practice, Refusal, actions_for, options_of, over_luck
from kumite_d20_rp.data.sheets import Fight, Fighter, Sheet, Stats
from kumite_d20_rp.engine.actions import Slots, TurnAction, slots_of
from kumite_d20_rp.engine.casting import Cast
from kumite_d20_rp.engine.practice import ROUNDS, Bout, Mark, Moved
from kumite_d20_rp.engine.scoring import hit_chance
from kumite_d20_rp.engine.situations import Situation, Situations
from kumite_d20_rp.engine.tools import ToolUse

STRIKE = "attack enemy"

Rounds = tuple[Moved, ...]


class Outcome(NamedTuple):
    """One way that a line can turn out."""

    chance: float  # Given the hit or the miss.
    moved: Moved
    marks: frozenset[Mark]
    later: tuple[Rounds, ...] = ()  # What its statuses change in each round, beside each of the blows.
    luck: float = 0.5  # One that brings it.


class Option(NamedTuple):
    """A line, with `enemy` or `me` for its target, and what it does."""

    line: str
    slots: Slots
    turns: int
    chakra: int
    at_foe: bool
    at_friend: bool
    targets: int
    tool: tuple[str, int] | None  # With how many it takes.
    limited: bool  # It has uses, a cooldown or a condition.
    bonus: int | None  # What its attack adds to the d20, if it makes one.
    against: tuple[Stats, ...]  # What may be rolled against that.
    hit: tuple[Outcome, ...]
    miss: tuple[Outcome, ...]
    damage: float  # The mean of a hit.
    marks: frozenset[Mark]  # All that it may leave.
    combo: bool  # It takes a second puppet's turn too.


class Playbook(NamedTuple):
    own: tuple[Option, ...]
    minions: dict[str, tuple[Option, ...]]  # By what the sheet calls a summon or a puppet.
    situations: Situations | None  # If any of its attacks may gain more than another from one.
    minds_health: bool


class _Learning:
    def __init__(self, fight: Fight, sheet: Sheet, brawl: bool) -> None:
        # A technique's `if` is asked in the real fight. Here it would only hide what the technique does.
        techniques = tuple(each.but(condition=None) if each.condition else each for each in sheet.techniques)
        learner = sheet.but(techniques=techniques)
        self.practice = Practice(fight, learner, learner.but(abilities=()))
        self.sheet, self.brawl = sheet, brawl
        reacts = any(effect.when for entry in sheet.entries for effect in getattr(entry, "effects", ()))
        self.rolls = (True, False) if reacts or fight.rules.house_rules else (True,)  # Misses may count too.
        self.blows: Sequence[str] = ()
        self.own: Sequence[Option] = ()
        self.situations: Situations | None = None
        self._untouched = cache(self._trade)

    def playbook(self) -> Playbook:
        bout = Bout(self.practice)
        creatures = [each.name for each in (*self.sheet.puppets, self.sheet.summon) if each]
        bare = self.brawl and not bout.fight.rules.house_rules
        lines = [STRIKE] if bare else options_of(bout.fight, bout.learner)
        own = self.own = [*self._options([line for line in lines if self._is_worth_trying(bout, line)])]
        self.blows = _blows(own)
        effects = [vars(part) for part in self.sheet.written_parts if isinstance(part, Effect)]
        conditions = str([each["condition"] for each in effects if each.get("condition")] or "")
        if conditions or self.sheet.imbue or any(each.get("only") for each in effects):
            self.situations = Situations(self.practice, [each.line for each in own if each.bonus is not None])
        minions = {}
        for name in creatures:
            orders = [line for line in lines if line.startswith(f"{name}: ")]
            minions[name] = tuple(self._orders(name, orders))
        followed = [self._followed(each) for each in own]
        kept = [each for each in followed if _does_anything(each) or (conditions and each.bonus is not None)]
        return Playbook(tuple(kept), minions, self.situations, "hp" in conditions.lower())

    def _is_worth_trying(self, bout: Bout, line: str) -> bool:
        """Bringing minions in is for their mechanics to value. A brawl has only fists and house verbs."""
        fight, learner = bout.fight, bout.learner
        action = next(iter(actions_for(fight, learner, line) or ()), None)
        if not action or (isinstance(action, TurnAction) and action.brings(fight, learner)):
            return False
        return not self.brawl or line == STRIKE or type(action).__module__ in fight.rules.house_modules

    def _orders(self, name: str, lines: Sequence[str]) -> Iterator[Option]:
        first = [f"summon {name}"]
        partners = [f"summon {each.name}" for each in self.sheet.puppets if each.name != name][:1]
        for line in lines:
            alone = [*self._options([line], first)]
            together = [*self._options([line], first + partners)] if partners and not alone else []
            for option in alone or together:
                option = self._followed(option, first if alone else first + partners)
                if _does_anything(option):
                    yield option._replace(line=line.removeprefix(f"{name}: "))

    def _options(self, lines: Sequence[str], first: Sequence[str] = ()) -> Iterator[Option]:
        for line in lines:
            with suppress(Refusal):
                bout = Bout(self.practice)
                if action := bout.play(line, first):
                    yield self._option(bout, line, first, action)

    def _option(self, bout: Bout, line: str, first: Sequence[str], action: Action) -> Option:
        fight, attack = bout.fight, bout.attack
        actor = fight.fighters[action.actor]
        hit = self._outcomes(bout, line, first)
        chakra = action.price(fight, actor, "chakra") if isinstance(action, TurnAction) else 0
        miss: tuple[Outcome, ...] = (Outcome(1, Moved(spent=chakra), frozenset()),)
        if attack and any(each.moved.healed or any(not mark.on_foe for mark in each.marks) for each in hit):
            missing = Bout(self.practice, hits=False)
            missing.play(line, first)
            miss = self._outcomes(missing, line, first)
        name = action.technique.name if isinstance(action, Cast) else None
        technique = next((each for each in self.sheet.repertoire if each.name == name), None)
        return Option(
            line,
            slots_of(fight, actor, action),
            bout.turns,
            chakra,
            bout.stand_in.name in (action.targets or line.split()),
            line.endswith(" at me"),
            technique.targets if technique else 1,
            (action.tool, action.quantity) if isinstance(action, ToolUse) else None,
            bool(technique and (technique.uses or technique.cooldown or technique.condition)),
            bout.bonus,
            tuple(way.stats for way in attack.profile.ways) if attack else (),
            hit,
            miss,
            sum(each.chance * each.moved.dealt for each in hit),
            frozenset(mark for each in hit for mark in each.marks),
            bool(technique and technique.combo),
        )

    def _outcomes(self, played: Bout, line: str, first: Sequence[str]) -> tuple[Outcome, ...]:
        if not played.dice.luck_counted:
            return (Outcome(1, played.take_moved(), played.marks()),)
        found = over_luck(partial(self._result, line, first, played.scoring.hits))
        return tuple(Outcome(chance, *result, luck=luck) for result, (chance, luck) in found.items())

    def _result(
        self, line: str, first: Sequence[str], hits: bool, luck: float
    ) -> tuple[Moved, frozenset[Mark]]:
        bout = Bout(self.practice, hits, luck)
        bout.play(line, first)
        return bout.take_moved(), bout.marks()

    def _followed(self, option: Option, first: Sequence[str] = ()) -> Option:
        """The option, with what its statuses do in the rounds that follow."""
        line = option.line

        def follow(outcome: Outcome, hits: bool) -> Outcome:
            if not outcome.marks:
                return outcome
            on_foe_alone = all(mark.on_foe for mark in outcome.marks)
            opening = 0 if first else self._opening(line)
            later = []
            for blow in self.blows[-1:] if on_foe_alone else self.blows:
                rounds, lasted = self._trade(blow, line, tuple(first), hits, outcome.luck)
                gains = _less(rounds, self._untouched(blow)[0])
                opened = (
                    each._replace(dealt=max(each.dealt, opening)) if opening else each
                    for each in gains[:lasted]
                )
                later.append((*opened, *gains[lasted:]))
            return outcome._replace(later=tuple(later) if any(map(any, sum(later, ()))) else ())

        try:
            hit = tuple(follow(each, True) for each in option.hit)
            return option._replace(hit=hit, miss=tuple(follow(each, False) for each in option.miss))
        except Refusal:
            return option

    def _opening(self, line: str) -> float:
        """What the best attack gains from the line's statuses. It may be another than the usual blow."""
        if not self.situations or not (gains := self.situations.gains(Situation((line,)))):
            return 0
        defence = self.sheet.roll_bonuses["str", "dex"].total
        before, after = [0.0], [0.0]
        for each in self.own:
            if each.bonus is not None and not each.tool:
                damage, bonus = gains.get(each.line, (0, 0))
                before.append(hit_chance(each.bonus - defence) * each.damage / each.turns)
                after.append(hit_chance(each.bonus + bonus - defence) * (each.damage + damage) / each.turns)
        return max(0, max(after) - max(before))

    def _trade(
        self, blow: str, line: str = "pass", first: Sequence[str] = (), hits: bool = True, luck: float = 0.5
    ) -> tuple[Rounds, int]:
        """The rounds after a line, and for how many of them its statuses lasted."""
        runs = []
        for blows_hit in self.rolls:
            bout = Bout(self.practice, hits, luck)
            bout.play(line, first)
            bout.take_moved()
            runs.append(bout.trade_blows(blow, blows_hit, 1 / len(self.rolls)))
        rounds = (Moved(*map(sum, zip(*(run[at] for run in runs), strict=True))) for at in range(ROUNDS))
        return tuple(rounds), bout.lasted


def _less(these: Rounds, those: Rounds) -> Rounds:
    pairs = zip(these, those, strict=True)
    return tuple(Moved(*(round(a - b, 3) for a, b in zip(*pair, strict=True))) for pair in pairs)


def _blows(options: Sequence[Option]) -> list[str]:
    """The strongest attack that can be made every turn for nothing, and then the strongest at any price."""
    steady = [
        each
        for each in options
        if each.bonus is not None and each.damage and each.turns == 1 and not (each.tool or each.limited)
    ]
    ranked = sorted(steady, key=lambda each: -each.damage * 1.1 ** (each.bonus or 0))
    free = next((each.line for each in ranked if not each.chakra), STRIKE)
    return [*dict.fromkeys([free, *(each.line for each in ranked[:1])])]


def _does_anything(option: Option) -> bool:
    return any(
        each.later
        or each.moved.dealt > 0
        or each.moved.healed > 0
        or each.moved.spent < 0
        or each.moved.drained > 0
        for each in option.hit
    )


_for_a_fight = PerSheet(lambda fight, sheet: _Learning(fight, sheet, brawl=False).playbook())
_for_a_brawl = PerSheet(lambda fight, sheet: _Learning(fight, sheet, brawl=True).playbook())


def is_brawl(fighter: Fighter, foe: Fighter) -> bool:
    """Whether neither sheet lists anything to fight with. Tactics then leave the bag and clones alone."""
    return fighter.sheet.plain and foe.sheet.plain


def playbook_of(fight: Fight, fighter: Fighter, foe: Fighter) -> Playbook:
    return (_for_a_brawl if is_brawl(fighter, foe) else _for_a_fight)(fight, fighter.sheet)
