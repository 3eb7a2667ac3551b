"""A sheet's tried options, and how they rank as the outlook changes."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, Self

from kumite import Action, Amount, EnterMode, Entry, Limit, Uses
from kumite_ninpocho.data.vocabulary import WEAPON_TYPES
from kumite_ninpocho.engine.action_points import ROUND_AP
from kumite_ninpocho.engine.actions import RoundAction, TimedAction, as_timed
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.maintained import Maintained
from kumite_ninpocho.engine.records import Fighter
from kumite_ninpocho.posting.tactics.marks import Mark
from kumite_ninpocho.posting.tactics.referee import Worth
from kumite_ninpocho.posting.tactics.remedies import Remedy, remedies_in
from kumite_ninpocho.posting.tactics.trials import Findings

CP_PRICES = (0, 0.15, 0.3, 0.45, 0.6, 0.8, 1, 1.3)  # In HP.
HEALERS_CP_PRICE = 2  # Only healing gives more than this for CP.
OF_PLENTY = 0.3  # What an enemy's CP is worth, in HP, if they will fall before it runs out.
RUNNING_OUT = 1  # Likewise, if it can be drained first.
HORIZONS = (0.7, 1.3, 2, 3, 4.5, 6)  # In rounds.
SIDE_TARGETS = 0.8  # What harm to another than the weakest enemy is worth.
STAYS = 0.75  # The chance that what outlasted its trial lasts each round more.
IN_A_CROWD = 0.5  # The share of an enemy's attacks to expect, for one who is not their team's worst hurt.
AT_THE_BOUND = 1.4  # What attacks deal to someone who starts the round bound, and may break free.
FROM_THE_SPENT = 0.4  # What the attacks of an enemy with no CP left come to.
BEYOND_HEALING = 3  # What illusionary damage is worth, against an enemy who gets back the other kinds.
OVERLAPPING = 0.5  # What a brief effect is worth when it is used again in a round.
ROUNDING = 0.02  # A difference below this share of an attack's damage is no effect of it.
SLIGHT = 0.25  # With effects worth less than this share of its damage, it takes no early place in the post.
LEAST_AP = 0.1  # What is free is ranked as if it cost this.

_ENEMY = r"(?<!\ban )(?<!\bany )\benemy\b(?! \w+\))"


def costed_part(action: Action) -> TimedAction:
    """The action, or a conditional's answer."""
    timed = as_timed(action)
    return (timed.held_back() if isinstance(timed, RoundAction) else None) or timed


def is_attack(action: Action) -> bool:
    aimed = action.targets not in ((), (action.actor,))
    return isinstance(action, UseTechnique) and (aimed or action.technique.harmful)


class Play:
    """An option that has been tried. It keeps nothing of the practice fight but figures."""

    def __init__(self, line: str, action: Action, ap: Amount, cp: Amount, found: Findings) -> None:
        used = costed_part(action)
        technique = used.technique if isinstance(used, UseTechnique) else None
        entry: Entry | None = technique or (used.mode if isinstance(used, EnterMode) else None)
        self.pieces = re.split(_ENEMY, line)  # Its targets go between these.
        tells = max(map(abs, found.later[0])) > ROUNDING * found.at_once.dealt
        self.brief = is_attack(action) and tells and not (found.own_marks or found.enemy_marks)
        if self.brief and entry:  # What it leaves is gone by the round's end, so its mark holds in one post.
            found = found._replace(enemy_marks=frozenset({("brief", entry.name)}))
        self.ap, self.cp, self.found = ap, cp, found
        self.attack, self.conditional = is_attack(action), isinstance(action, RoundAction)
        self.heals = 0 if self.attack else max(0, found.at_once.healed)
        self.restores = 0 if self.attack else max(0, found.at_once.chakra)
        self.moves = used.needs_movement()
        self.rests = used.rests
        self.limit = entry.limit if entry else None
        if self.conditional and entry:  # One trigger is enough for an answer.
            self.limit = (self.limit or Limit(entry.name, entry.name))._replace(uses=Uses(1, "round"))
        self.limited = bool(self.limit or used.limits)
        left = sum(abs(each.dealt) + abs(each.spared) for each in found.later)
        self.slight = left < SLIGHT * found.at_once.dealt
        self.marked = bool(found.own_marks or found.enemy_marks)
        # A second use would add nothing.
        self.once = self.conditional or (not self.attack and (found.lasts or not ap))
        self.most_targets = 1
        self.gift: frozenset[Mark] = frozenset()  # The marks that it would leave on an ally.
        self.jutsu = self.sealed = self.armed = self.melee = self.secret = False
        self.asks = self.for_allies = self.revives = self.illusionary = False
        self.remedies: tuple[Remedy, ...] = ()
        self.while_healing = found.later  # What it leaves, if the round of its use goes on healing.
        if isinstance(action, UseTechnique):
            self._note_technique(action)

    def rivals(self, other: Play) -> bool:
        ours, theirs = self.found, other.found
        return bool(ours.own_marks & theirs.own_marks or ours.enemy_marks & theirs.enemy_marks)

    def _note_technique(self, action: UseTechnique) -> None:
        technique = action.technique
        self.jutsu, self.sealed, self.asks = (
            technique.is_jutsu,
            bool(action.hands()),
            bool(technique.condition),
        )
        if not self.attack:
            self.remedies = tuple(remedies_in(technique.landing))
            self.revives = bool(self.heals) and technique.kind == "medical"
        if self.attack:
            self.melee, self.secret = technique.rolls == "melee", technique.school == "genjutsu"
            self.illusionary = "illusionary" in technique.types
            self.once = self.marked and not self.brief and (self.secret or technique.maintain is not None)
            self.armed = bool(action.weapon) or technique.subtype in {*WEAPON_TYPES} - {"unarmed"}
            if not technique.hits_a_target:
                self.most_targets = technique.most_targets + sum(each.more_targets for each in action.options)
        elif technique.heals:
            self.for_allies, self.once = True, False
        elif not (technique.options or technique.barrier) and all(
            each.on == "target" for each in technique.landing
        ):
            self.gift = frozenset(mark for mark in self.found.own_marks if mark[0] != Maintained.name)


class Outlook(NamedTuple):
    """What an option's worth depends on. Each figure has only a few values."""

    rounds: float  # That the fight may yet last, this one included.
    cp_price: float
    enemy_cp_price: float = OF_PLENTY
    enemies: int = 1
    exposed: bool = True
    enemy_bound: bool = False
    enemy_spent: bool = False
    stalled: bool = False  # The enemy keeps getting their HP back.
    healing: bool = False  # Most of this round will go on it.

    @classmethod
    def of(cls, rounds: float, cp_price: float, enemy_cp_price: float, enemies: int, *facts: bool) -> Self:
        horizon = next((each for each in HORIZONS if rounds < each * 1.25), HORIZONS[-1])
        return cls(horizon, cp_price, enemy_cp_price, min(4, enemies), *facts)

    def in_all(self, at_once: Worth, later: Sequence[Worth]) -> Worth:
        """With what it leaves, for as long as that and the fight are likely to last."""
        for number in range(int(HORIZONS[-1])):
            likely = min(1, max(0, self.rounds - number)) * STAYS ** max(0, number + 1 - len(later))
            at_once = at_once.plus(later[min(number, len(later) - 1)], likely)
        return at_once

    def value(self, play: Play, worth: Worth) -> float:
        targets = 1 + SIDE_TARGETS * (min(play.most_targets, self.enemies) - 1)
        lasting = BEYOND_HEALING if self.stalled and play.illusionary else 1
        harm = worth.dealt * lasting + worth.drained * self.enemy_cp_price
        dealt = harm * targets * (AT_THE_BOUND if self.enemy_bound and play.attack else 1)
        exposure = 1 if self.exposed or play.conditional or worth.spared < 0 else IN_A_CROWD
        spared = (
            worth.spared
            * (targets if play.attack else exposure)
            * (FROM_THE_SPENT if self.enemy_spent else 1)
        )
        return dealt + spared + worth.healed + worth.chakra * self.cp_price


class Choice(NamedTuple):
    rate: float  # Its worth for each AP.
    play: Play
    # A first use needs it out of force, a retry follows a first, and a stack adds to what is in force.
    use: Literal["first", "retry", "stack", "any"]


def _with_best_rival_first(choices: list[Choice]) -> Iterator[Choice]:
    """Of first uses that shut each other out, the one that adds the most goes ahead, even if it is slower."""
    usual = max((each.rate for each in choices if each.use == "any" and not each.play.limited), default=0)
    firsts = [each for each in choices if each.use == "first" and each.rate > usual]
    gains = {each.play: (each.rate - usual) * max(LEAST_AP, float(each.play.ap)) for each in firsts}
    for choice in choices:
        play, rate = choice.play, choice.rate
        if choice in firsts:
            lesser = (each for each in firsts if play.rivals(each.play) and gains[each.play] < gains[play])
            rate = max(rate, max((each.rate + gains[play] / 1e6 for each in lesser), default=0))
        yield choice._replace(rate=rate)


class Playbook:
    def __init__(
        self, plays: list[Play], weapon: str | None, damage: float, supports: bool, burn: float
    ) -> None:
        self.plays = plays
        self.weapon = weapon  # That of the sheet's usual attack.
        self.damage = damage  # In a round of that attack.
        self.supports = supports  # That attack is a basic strike, so a buff does more for an ally.
        self.burn = burn  # The HP lost for each CP that is drained and isn't there.
        self.heals = any(play.heals for play in plays)
        self.drain = ROUND_AP * max(  # The most CP that a round can take from an enemy.
            (play.found.at_once.drained / float(play.ap) for play in plays if play.ap), default=0
        )
        self.buffs = [play for play in plays if play.found.own_marks and play.found.later[-1].dealt > 0]
        self.remedies = [play for play in plays if play.remedies]
        self.revivals = sorted(
            (play for play in plays if play.revives),
            key=lambda play: -play.heals / max(LEAST_AP, float(play.ap)),
        )
        self._ranked: dict[Outlook, list[Choice]] = {}
        self._spending = {
            hurt: {price: self._spent(price, hurt) for price in (*CP_PRICES, *[HEALERS_CP_PRICE] * hurt)}
            for hurt in (False, True)
        }
        self.spends = self._spending[False][0]  # CP in a round, when there is plenty.
        self.burning_pays = (self.drain - self.spends) * burn > damage  # It burns the enemy far more.

    def cp_price(self, budget: float, hurt: bool) -> float:
        """The highest price at which a round would still spend this much CP."""
        return max((price for price, spent in self._spending[hurt].items() if spent >= budget), default=0)

    def enemy_cp_price(self, enemy: Fighter) -> float:
        """What it is worth to drain an enemy, who is taken to spend CP as this sheet does."""
        hp, cp = float(enemy.pools["hp"].now), float(enemy.pools["cp"].now)
        if cp < self.drain / 2 or self.rounds_to_fell(enemy) < hp / max(1, self.damage):
            return self.burn
        runs_out = self.drain and cp * self.damage < hp * (self.drain + self.spends)
        return RUNNING_OUT if runs_out else OF_PLENTY

    def rounds_to_fell(self, enemy: Fighter) -> float:
        """By blows or by draining, whichever is quicker."""
        hp, cp = float(enemy.pools["hp"].now), float(enemy.pools["cp"].now)
        by_blows = hp / max(1, self.damage)
        return min(by_blows, (cp + hp / self.burn) / self.drain) if self.burn and self.drain else by_blows

    def ranked(self, outlook: Outlook) -> list[Choice]:
        """The choices that are worth anything, best first."""
        if outlook not in self._ranked:
            choices = [each for play in self.plays for each in self._choices(play, outlook) if each.rate > 0]
            self._ranked[outlook] = sorted(_with_best_rival_first(choices), key=lambda each: -each.rate)
        return self._ranked[outlook]

    def _choices(self, play: Play, outlook: Outlook) -> Iterator[Choice]:
        whole = outlook.in_all(
            play.found.at_once, play.while_healing if outlook.healing else play.found.later
        )
        picks_up = play.sealed if self.weapon else play.armed  # Seals make a fighter drop their weapon.
        ap = max(LEAST_AP, float(play.ap)) + picks_up
        first, again = outlook.value(play, whole) / ap, outlook.value(play, play.found.at_once) / ap
        if play.brief:
            again += (first - again) * OVERLAPPING
        if play.once or play.marked:
            yield Choice(first, play, "first")
        if play.marked and play.attack and not play.once and first > 2 * again:
            for misses in (1, 2):
                yield Choice(again + (first - again) * (1 - play.found.lands) ** misses, play, "retry")
        if stacking := play.found.stacking:
            further = outlook.value(play, outlook.in_all(play.found.at_once, stacking.later)) / ap
            yield Choice(min(first, further), play, "stack")
        if not play.once:
            yield Choice(min(first, again) if play.marked else first, play, "any")

    def _spent(self, cp_price: float, hurt: bool) -> float:
        """The CP that a round would take, once all that lasts is in force."""
        ap, cp, taken = float(ROUND_AP), 0.0, list[Play]()
        for _, play, use in self.ranked(Outlook(3, cp_price)):
            in_force = use in ("first", "stack") and (
                any(play.found.later[-1]) or any(map(play.rivals, taken))
            )
            if in_force or play.rests or (play.heals and not hurt) or (play.limited and not play.attack):
                continue
            most = ap / max(LEAST_AP, float(play.ap))
            times = min(most, 1) if use != "any" or play.limited else most / 2 if play.heals else most
            ap, cp = ap - times * float(play.ap), cp + times * float(play.cp)
            taken.append(play)
        return cp
