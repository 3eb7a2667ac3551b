"""What each of a sheet's options does, found once by trying it against a stand-in with the same sheet.

A line is tried with a hit and with a miss. If it leaves a status, the two go on to trade blows, and the
difference from trading them without it is what the status is worth.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import NamedTuple

from kumite import Action, PerSheet, Practice, Refusal, actions_for, options_of, over_luck
from kumite_d20_rp.data.sheets import Fight, Sheet, Stats
from kumite_d20_rp.engine.actions import Slots, TurnAction, slots_of
from kumite_d20_rp.engine.casting import Cast
from kumite_d20_rp.engine.practice import FACE, ROUNDS, Bout, Mark, Moved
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


class Playbook(NamedTuple):
    own: tuple[Option, ...]
    minions: dict[str, tuple[Option, ...]]  # By what the sheet calls a summon or a puppet.


class _Learning:
    def __init__(self, fight: Fight, sheet: Sheet) -> None:
        # A technique's `if` is asked in the real fight. Here it would only hide what the technique does.
        techniques = tuple(each.but(condition=None) if each.condition else each for each in sheet.techniques)
        learner = sheet.but(techniques=techniques)
        self.practice = Practice(fight, learner, learner.but(abilities=()))
        self.sheet = sheet
        reacts = any(effect.when for entry in sheet.entries for effect in getattr(entry, "effects", ()))
        self.rolls = (True, False) if reacts or fight.rules.house_rules else (True,)  # Misses may count too.
        self.blows: Sequence[str] = ()
        self._untouched = cache(self._trade)

    def playbook(self) -> Playbook:
        bout = Bout(self.practice)
        creatures = [each.name for each in (*self.sheet.puppets, self.sheet.summon) if each]
        lines = (
            options_of(bout.fight, bout.learner) if not self.sheet.plain or len(self.rolls) > 1 else [STRIKE]
        )
        own = [*self._options([line for line in lines if self._is_worth_trying(bout, line)])]
        self.blows = _blows(own)
        minions = {}
        for name in creatures:
            orders = [line for line in lines if line.startswith(f"{name}: ")]
            minions[name] = tuple(self._orders(name, orders))
        return Playbook(tuple(filter(_does_anything, map(self._followed, own))), minions)

    def _is_worth_trying(self, bout: Bout, line: str) -> bool:
        """Bringing minions in is for their mechanics to value. A plain sheet adds only house verbs."""
        fight, learner = bout.fight, bout.learner
        action = next(iter(actions_for(fight, learner, line) or ()), None)
        if not action or (isinstance(action, TurnAction) and action.brings(fight, learner)):
            return False
        return not self.sheet.plain or line == STRIKE or type(action).__module__ in fight.rules.house_modules

    def _orders(self, name: str, lines: Sequence[str]) -> Iterator[Option]:
        first = [f"summon {name}"]
        partners = [f"summon {each.name}" for each in self.sheet.puppets if each.name != name][:1]
        for line in lines:
            alone = [*self._options([line], first)]
            together = [*self._options([line], first + partners)] if partners and not alone else []
            for option in alone or together:
                option = self._followed(option, first if alone else first + partners)
                if _does_anything(option):  # A combo takes a second puppet's turn.
                    yield option._replace(
                        line=line.removeprefix(f"{name}: "), turns=option.turns + len(together)
                    )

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
            bout.stand_in.name in action.targets,
            line.endswith(" me"),
            technique.targets if technique else 1,
            (action.tool, action.quantity) if isinstance(action, ToolUse) else None,
            bool(technique and (technique.uses or technique.cooldown or technique.condition)),
            int(attack.total) - FACE if attack else None,
            tuple(way.stats for way in attack.profile.ways) if attack else (),
            hit,
            miss,
            sum(each.chance * each.moved.dealt for each in hit),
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
            later = [
                _less(self._trade(blow, line, tuple(first), hits, outcome.luck), self._untouched(blow))
                for blow in (self.blows[-1:] if on_foe_alone else self.blows)
            ]
            return outcome._replace(later=tuple(later) if any(map(any, sum(later, ()))) else ())

        try:
            hit = tuple(follow(each, True) for each in option.hit)
            return option._replace(hit=hit, miss=tuple(follow(each, False) for each in option.miss))
        except Refusal:
            return option

    def _trade(
        self, blow: str, line: str = "pass", first: Sequence[str] = (), hits: bool = True, luck: float = 0.5
    ) -> Rounds:
        runs = []
        for blows_hit in self.rolls:
            bout = Bout(self.practice, hits, luck)
            bout.play(line, first)
            bout.take_moved()
            runs.append(bout.trade_blows(blow, blows_hit, 1 / len(self.rolls)))
        return tuple(Moved(*map(sum, zip(*(run[at] for run in runs), strict=True))) for at in range(ROUNDS))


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


playbook_of = PerSheet(lambda fight, sheet: _Learning(fight, sheet).playbook())
