"""A technique costs chakra by its rank. It is rolled as an attack if it harms, or is aimed at an enemy.

Its effects on a target need a hit. Those `on: self` happen either way.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from kumite import (
    Forecast,
    HeldEntry,
    Line,
    Modifier,
    Number,
    Quantity,
    Status,
    Use,
    hook,
    lazy_dataclass,
    listed,
    status_fields,
)
from kumite.hooks import entry_used
from kumite_d20_rp import hooks
from kumite_d20_rp.data.filters import COST_TAGS, TECHNIQUE_TAGS
from kumite_d20_rp.data.gear import Weapon
from kumite_d20_rp.data.sheets import Fight, Fighter
from kumite_d20_rp.data.techniques import MOST_KEPT, Technique
from kumite_d20_rp.engine.actions import Slots, Turn, TurnAction, foes
from kumite_d20_rp.engine.attacks import strike_all
from kumite_d20_rp.engine.minions import sheet_of
from kumite_d20_rp.engine.records import Attack, AttackProfile, CastUse, HitUse, OnHit
from kumite_d20_rp.engine.strikes import read_weapons

RANK_COST = {"E": 1, "D": 3, "C": 5, "B": 8, "A": 13, "S": 20}
SEALS_BY_RANK = {"academy": 2, "genin": 4, "chuunin": 6, "jounin": 8, "kage": 10}
SEALS = Quantity("seals", "The hand seals formed in a standard action.", "down", least=1, tags=TECHNIQUE_TAGS)
COST = Quantity(
    "cost",
    "Chakra to pay. `about` is the Technique, or None for a clone or the like.",
    "down",
    least=0,
    tags=COST_TAGS,
)
_COST_KEY, _SEALS_KEY = COST.key, SEALS.key


def flat_cost(fight: Fight, fighter: Fighter, chakra: int, tag: str) -> int:
    """The cost of something that is no technique on a sheet, such as a `clone`."""
    return fight.number(fighter, COST, (Modifier(chakra, tag, "base"),), None, (tag,)).whole


def base_cost(technique: Technique) -> int:
    chakra = technique.chakra
    return RANK_COST[technique.rank] if chakra is None else 0 if chakra == "passive" else chakra


def cost_of(fight: Fight, fighter: Fighter, technique: Technique) -> Number:
    label = (
        f"rank {technique.rank}" if technique.chakra is None else "passive" if technique.passive else "stated"
    )
    base = Modifier(base_cost(technique), label, "base")
    return fight.number(fighter, COST, (base,), technique, technique.tags)


def seal_speed(fight: Fight, fighter: Fighter, technique: Technique | None = None) -> Number:
    base = Modifier(SEALS_BY_RANK[fighter.sheet.rank], fighter.sheet.rank, "base")
    return fight.number(fighter, SEALS, (base,), technique, technique.tags if technique else ())


def seals_in_action(fight: Fight, fighter: Fighter, technique: Technique) -> int:
    """The total of `seal_speed`."""
    if fighter.hooked[_SEALS_KEY] or fight.review:
        return seal_speed(fight, fighter, technique).whole
    return SEALS_BY_RANK[fighter.sheet.rank]


@status_fields
class TechniqueStatus(Status):
    """A technique that its user is keeping up, or forming the seals for."""

    technique: str


def status_for(fighter: Fighter, name: str, technique: str) -> TechniqueStatus | None:
    """The fighter's `passive` or `forming seals` status for a technique."""
    statuses = fighter.all(TechniqueStatus)
    return next((each for each in statuses if each.name == name and each.technique == technique), None)


@lazy_dataclass(slots=True, kw_only=True, eq=False, repr=False)
class Cast(TurnAction):
    """Using a technique. If the line names no target, the user is the target."""

    technique: Technique
    weapons: tuple[Weapon, ...] = ()
    swift_spent: bool = False  # So its seals have only the standard action.

    def describe(self) -> str:
        aimed = self.targets and self.targets != (self.actor,)
        return f"{self.technique.name} at {listed(self.targets)}" if aimed else self.technique.name

    def attacks(self, fight: Fight, fighter: Fighter) -> bool:
        if self.technique.always_attacks:
            return True
        return any(target.team != fighter.team for target in self.standing_targets(fight))

    def within(self, turn: Turn) -> TurnAction:
        slowed = self.technique.seals and "swift action" in turn.spent
        return replace(self, swift_spent=True) if slowed else self

    def takes(self, fight: Fight, fighter: Fighter) -> Slots:
        return hooks.casting_time(fight, fighter, self)

    def chakra(self, fight: Fight, fighter: Fighter) -> int | Number:
        if fighter.hooked[_COST_KEY] or fight.review or (self.line and self.line.review):
            return cost_of(fight, fighter, self.technique)
        return base_cost(self.technique)

    def why_illegal(self, fight: Fight, fighter: Fighter) -> str | None:
        technique = self.technique
        if (needed := technique.control) > (has := fighter.sheet.chakra_control):
            return f"it needs a chakra control of {needed}, and {fighter.name} has {has}"
        if technique.combo and not fighter.owner:
            return "a combo needs two puppets out"
        if (fight.rules.house_rules or fight.rules.switched_off) and not self.profile(fight, fighter):
            return f"{'fighting with weapons' if self.weapons else technique.kind} is switched off"
        return None

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        may_be_tied = fighter.hooked["cannot_use_hands"] and self.technique.seals
        tied = hooks.cannot_use_hands(fight, fighter) if may_be_tied else None
        return tied or TurnAction.why_blocked(self, fight, fighter)

    def forecast(self, fight: Fight, fighter: Fighter, forecast: Forecast) -> None:
        harms = self.technique.always_attacks or self.technique.afflicts
        if harms or self.technique.effects:
            forecast.check_aim(fight, self, harms)
        if isinstance(instead := hooks.delay_cast(fight, fighter, self), TurnAction):
            instead.forecast(fight, fighter, forecast)

    def profile(self, fight: Fight, fighter: Fighter) -> AttackProfile | None:
        return hooks.technique_attack(fight, fighter, self.technique, self.weapons)

    def perform(self, fight: Fight, fighter: Fighter) -> None:
        if instead := hooks.delay_cast(fight, fighter, self):
            instead.perform(fight, fighter)
        else:
            self.pay(fight, fighter, self.technique.name)
            self.act(fight, fighter)

    def act(self, fight: Fight, fighter: Fighter) -> None:
        technique, targets, since = self.technique, self.standing_targets(fight), len(fight.changes)
        if self.attacks(fight, fighter) and (profile := self.profile(fight, fighter)):
            profile = technique.casts.get((profile, self.paid)) or self._with_effects(profile)
            strike_all(fight, fighter, targets, profile, self)
            technique = technique.without_per_hit if technique.per_hit else technique
            targets = []
        else:
            others = listed(target.name for target in targets if target is not fighter)
            template = "{actor} uses {how} on {others}." if others else "{actor} uses {how}."
            fight.tell("action", template, fighter, how=self._how(), others=others)
        if fighter.hooked["entry_used"]:
            entry_used(fight, fighter, technique)
        if not fighter.out and (targets or technique.landing_on["self"] or fighter.hooked["cast_ends"]):
            use = CastUse(fight, fighter, fighter, technique.name, since=since)
            hooks.cast_ends(fight, fighter, technique, use)
            for target in targets:
                _land(technique, use if target is fighter else replace(use, target=target))
            _apply(technique, use, "self")

    def _how(self) -> str:
        return f"{self.technique.name} ({'passive' if self.technique.passive else f'{self.paid} chakra'})"

    def _with_effects(self, bare: AttackProfile) -> AttackProfile:
        technique, profile = self.technique, bare
        if len(kept := technique.casts) >= MOST_KEPT:
            kept.clear()
        if technique.per_hit:  # The attack plays those, around its damage.
            profile, technique = replace(profile, per_hit=technique.per_hit), technique.without_per_hit
        on_hit: tuple[OnHit, ...] = profile.on_hit
        if technique.landing_on["target"] or technique.manual:
            on_hit += (partial(_hit, technique),)
        opening = "{actor} uses {how} on {target}"
        profile = kept[bare, self.paid] = replace(profile, on_hit=on_hit, opening=opening, how=self._how())
        return profile


def defend_with(technique: Technique, fight: Fight, attack: Attack) -> None:
    """A Ninjutsu that is used as a defence gives its user its helpful effects, and harms nobody."""
    use = Use(fight, attack.target, attack.target, technique.name)
    entry_used(fight, use.user, technique)
    if not (technique.always_attacks or technique.afflicts):
        _land(technique, use)
    _apply(technique, use, "self")


def _hit(technique: Technique, fight: Fight, attack: Attack) -> None:
    use = HitUse(fight, attack.attacker, attack.target, technique.name, None, attack.leaves, attack)
    _land(technique, use)


def _land(technique: Technique, use: Use) -> None:
    _apply(technique, use, "target")
    if technique.manual:
        use.fight.settle(use.user, technique.name, use.target)


def _apply(technique: Technique, use: Use, on: str) -> None:
    for effect in technique.landing_on[on]:
        if not use.target.out:
            outlasts_a_trap = use.parent and effect.lasts and not technique.passive
            use.fight.apply(effect, replace(use, parent=None) if outlasts_a_trap else use)


def _may_only_help(technique: Technique) -> bool:
    """Whether it only heals or helps, but would attack all the same for lack of `damage: 0`."""
    helps = [each.lands_on == "self" or "heal" in each.written() for each in technique.effects]
    return bool(helps) and all(helps) and technique.damage is None and technique.always_attacks


def read_cast(line: Line, text: str) -> Cast | None:
    found = line.opens_with(sheet_of(line).techniques, text)
    if not found:
        return None
    technique, rest = found
    aim, *arms = re.split(r"(?:^| )with ", rest, maxsplit=1, flags=re.IGNORECASE)
    if arms and technique.kind != "taijutsu":
        raise line.refuse(f"{technique.name} is no Taijutsu move, so it takes no weapon.", "Drop 'with'.")
    if not arms and _may_only_help(technique) and not line.targets(aim):
        raise line.refuse(
            f"{technique.name} has no 'damage', so it attacks with its rank's dice, but no target is named.",
            "Add 'at NAME' to attack with it. If it is no attack, give the technique 'damage: 0'.",
        )
    if arms or technique.always_attacks or (technique.afflicts and not technique.passive and not aim):
        targets = foes(line, aim, technique.targets)
    else:
        targets = line.targets(aim) or (line.actor,)
        if len(targets) > technique.targets:
            raise line.refuse(f"{technique.name} takes at most {technique.targets}.", "Name fewer targets.")
    return Cast(line.actor, targets, technique=technique, weapons=read_weapons(line, arms[0]) if arms else ())


@hook
def held_entries(fight: Fight, fighter: Fighter) -> Iterator[HeldEntry]:
    for technique in fighter.sheet.techniques:
        if not technique.passive or technique.always_attacks:
            yield HeldEntry(technique, attacks=technique.always_attacks or technique.afflicts)
        elif status_for(fighter, "passive", technique.name):
            yield HeldEntry(technique, in_force=True)
