"""What conditions and amounts can ask about Ninpocho's fighters, actions and attacks."""

from __future__ import annotations

import re

from kumite import (
    Amount,
    AmountSource,
    AttackResult,
    Deployed,
    FighterSource,
    Occasion,
    Rulebook,
    choose,
    fold,
    hook,
)
from kumite_ninpocho import hooks
from kumite_ninpocho.data.sheets import Sheet
from kumite_ninpocho.data.techniques import Technique
from kumite_ninpocho.engine.actions import TimedAction
from kumite_ninpocho.engine.attacks import FULL_HIT
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.options import EffectContext, UseLimit
from kumite_ninpocho.engine.records import Attack, Cast, Fight, Fighter
from kumite_ninpocho.engine.round_state import uses_so_far
from kumite_ninpocho.engine.weapons import as_wielded

TRIGGERS = (FULL_HIT,)
# A condition may name these, besides a technique's own.
TAGS = (
    "sneak attack",
    "offensive",
    "damaging",
    "healing",
    "barrier",
    "bind",
    "clone",
    "creation",
    "called shot",
    "critical",
)


def attack_in(about: object) -> Attack | None:
    """The attack that an occasion is about, if it is about one."""
    if isinstance(about, AttackResult) and isinstance(about.action, UseTechnique) and about.action.cast:
        return next((each for each in about.action.cast.attacks[::-1] if each.target is about.target), None)
    if isinstance(about, EffectContext):
        return about.attack
    return about if isinstance(about, Attack) else None


@hook(phase="early")
def fill_occasion(fight: Fight, occasion: Occasion) -> None:
    about, me = occasion.about, occasion.me
    if attack := attack_in(about):
        _fill_attack(occasion, attack)
    elif isinstance(about, Cast):
        occasion.place(about.user, next(iter(about.targets), None), _cast(about, me))
    elif isinstance(about, TimedAction):
        _fill_action(fight, occasion, about)
    elif occasion.technique and isinstance(technique := occasion.technique.entry, Technique):
        occasion.technique = deployed(technique)


def _fill_attack(occasion: Occasion, attack: Attack) -> None:
    used = _cast(attack.cast, attack.target)
    used.tags = {*used.tags, "critical"} if attack.critical else used.tags
    occasion.place(attack.user, attack.target, used)
    if attack.user is occasion.me and (cause := attack.cast.action.cause):
        occasion.attacker, occasion.incoming = cause.user, _cast(cause, attack.user)
    occasion.damage = sum(each.dealt for each in attack.damages if each.pool in (None, "hp"))
    occasion.healed = occasion.healed or attack.healed
    parts = attack.cast.damage_parts
    occasion.hits = (
        sum(each.part is parts[0] for each in attack.damages) if parts else bool(attack.best_share)
    )


def _fill_action(fight: Fight, occasion: Occasion, action: TimedAction) -> None:
    if isinstance(action, UseTechnique):
        user = fight.fighters.get(action.actor, occasion.me)
        target = next(iter(action.aimed_at(fight, user)), None)
        occasion.place(user, target, deployed(as_wielded(fight, user, action, action.technique)))
    if action.cause and action.actor == occasion.me.name:
        occasion.attacker, occasion.incoming = action.cause.user, _cast(action.cause, occasion.me)


def deployed(technique: Technique) -> Deployed:
    rank = technique.rank_name if technique.is_jutsu and "basic strike" not in technique.tags else None
    costs = {"cp": technique.cp, "ap": technique.base_ap}
    return Deployed(technique.name, technique.condition_tags, rank, costs, technique)


def _cast(cast: Cast, victim: Fighter) -> Deployed:
    used = deployed(cast.technique)
    if cast.event and isinstance(paid := cast.event.facts["cp"], int):
        used.costs = {"cp": paid, "ap": cast.action.cost}
    if any(option.words.startswith("called shot") for option in cast.action.options):
        used.tags = {*used.tags, "called shot"}
    if cast.weapon and cast.weapon.augments:  # So that an augment can ask whether its own weapon struck.
        broken = hooks.disabled_augment(cast.fight, cast.user, cast.weapon.name)
        used.tags = {*used.tags, *(fold(each.name) for each in cast.weapon.augments if each.name != broken)}
    if victim.name in cast.unseen_by:
        used.tags = {*used.tags, "sneak attack"}
    return used


@hook
def condition_word(fight: Fight, fighter: Fighter, word: str) -> int | None:
    """How many uses of an item are left."""
    for item in fighter.sheet.items:
        if word == f"carried {fold(item.name)}" and (most := item.most_uses):
            return most - uses_so_far(fight, fighter, UseLimit(item.name, most, "battle"))
    return None


@hook("condition_word")
def latest_roll(occasion: Occasion, word: str) -> int | None:
    """The `natural` face and the `margin` of an attack's latest hit."""
    if word in ("natural", "margin") and (attack := attack_in(occasion.about)):
        return attack.face if word == "natural" else attack.margin
    return None


class Stat(FighterSource):
    pattern = rf"{FighterSource.WHOSE} (?P<stat>agility|stamina|ninjutsu|taijutsu|genjutsu|chakra control)"
    examples = ("my stamina", "target ninjutsu")

    def __init__(self, words: re.Match[str], rules: Rulebook) -> None:
        super().__init__(words, rules)
        self.stat = fold(words["stat"]).replace(" ", "_")

    def amount(self, occasion: Occasion) -> Amount:
        fighter = self.fighter(occasion)
        return getattr(fighter.sheet.stats, self.stat) if fighter and isinstance(fighter.sheet, Sheet) else 0


class Penalty(FighterSource):
    """The points that penalties take off a number, whatever their `only`. Or those that bonuses add."""

    pattern = rf"{FighterSource.WHOSE} (?P<number>[\w ]+) (?P<side>penalty|bonus)"
    examples = ("my NUMBER penalty", "my NUMBER bonus")

    def __init__(self, words: re.Match[str], rules: Rulebook) -> None:
        super().__init__(words, rules)
        self.quantity = rules.quantities[choose(words["number"], rules.quantities, "number")]
        self.bonus = fold(words["side"]) == "bonus"

    def amount(self, occasion: Occasion) -> Amount:
        # A penalty that is itself counted from penalties is left out, or the count would never end.
        if isinstance(occasion.about, Penalty) or not (fighter := self.fighter(occasion)):
            return 0
        number = occasion.fight.number(fighter, self.quantity, (), self, frozenset(self.quantity.tags or ()))
        losers = number.outranked()
        counted = (each for place, each in enumerate(number.modifiers) if place not in losers)
        if self.bonus:  # A bonus in percent counts its points, so +20% is 20.
            return sum(each.value for each in counted if each.stage in ("add", "percent") and each.value > 0)
        return -sum(each.value for each in counted if each.stage == "add" and each.value < 0)


class ListedDamage(AmountSource):
    """The damage that the technique lists for each hit, whether or not it lands."""

    pattern = "technique(?:'s)? damage"
    examples = ("technique damage",)
    needs = "technique"

    def amount(self, occasion: Occasion) -> Amount:
        technique = occasion.technique and occasion.technique.entry
        return technique.damage if isinstance(technique, Technique) else 0
