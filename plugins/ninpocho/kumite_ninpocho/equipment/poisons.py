"""An inhaled poison is thrown at one target. An injury poison coats a weapon for 10 seconds.

A victim knows that they are poisoned, but not with what, unless they carry a poison of the same kind or have
poison lore. Nothing makes an instant poison last longer.
"""

from __future__ import annotations

import re
from dataclasses import field

from kumite import Amount, Line, Modifier, Secret, Status, Until, action_fields, hook, status_fields
from kumite.hooks import entry_used
from kumite_ninpocho.data.equipment import Item
from kumite_ninpocho.engine.actions import TimedAction, take_up
from kumite_ninpocho.engine.landings import land_effects
from kumite_ninpocho.engine.options import EffectContext, TechniqueOption
from kumite_ninpocho.engine.reading.belongings import read_weapon
from kumite_ninpocho.engine.reading.lines import read_use
from kumite_ninpocho.engine.records import Attack, Cast, Fight, Fighter
from kumite_ninpocho.quantities import POISON_DURATION

COATING_SECONDS = 10


@status_fields
class Poisoned(Status):
    """Under a poison, whose effects end with it."""

    name = "poisoned"
    inflictable = True
    poison: str = ""
    known_to: tuple[str, ...] = ()

    def detail(self) -> Secret:
        return Secret(self.poison, self.known_to)


def _dose(attack: Attack, item: Item) -> None:
    fight, user, victim = attack.cast.fight, attack.user, attack.target
    learned = "poison lore" in victim.sheet.perks or any(
        each.poison == item.poison for each in victim.sheet.items
    )
    known_to = (user.name, victim.name) if learned else (user.name,)
    status = Poisoned(poison=item.name, known_to=known_to, source=user.name)
    if not fight.admits(victim, status):
        return
    for earlier in victim.all(Poisoned):
        if earlier.poison == item.name:
            fight.lift(earlier)
    assert item.lasts
    seconds = fight.ruleset.until(fight, victim, item.lasts.rolled(fight, user, victim, known_to)).left
    lasts = fight.number(user, POISON_DURATION, [Modifier(seconds, "base", "base")]).total
    status.until = Until("second", min(seconds, lasts) if item.instant else lasts)
    fight.attach(victim, status)
    fight.tell("status", "{actor} is poisoned{by}.", victim, by=Secret(f" by {item.name}", known_to))
    land_effects(attack, item.landing, EffectContext(fight, user, victim, item.name, known_to, status))


class Inhaled(TechniqueOption):
    def __init__(self, item: Item) -> None:
        self.item = item

    def prepare_cast(self, cast: Cast) -> None:
        cast.seen_by, cast.cover = (cast.user.name,), "a poison"

    def hits_in_full(self, attack: Attack) -> None:
        _dose(attack, self.item)


@status_fields
class Coated(Status):
    """A weapon that poisons on a full hit."""

    name = "coated"
    poison: str
    weapon: str

    def title(self) -> str:
        return "poisoned weapon"

    def detail(self) -> Secret:
        return Secret(f"{self.weapon} with {self.poison}", (self.bearer,), self.weapon)

    def ends(self, fight: Fight, why: str) -> None:
        if why:
            bearer, template = fight.fighters[self.bearer], "The poison on {actor}'s {weapon} wears off."
            fight.tell("status", template, bearer, seen_by=self.seen_by, weapon=self.weapon)

    @hook(phase="late")
    def hits_in_full(self, fight: Fight, fighter: Fighter, attack: Attack) -> None:
        item = next((each for each in fighter.sheet.items if each.name == self.poison), None)
        if item and attack.cast.weapon and attack.cast.weapon.name == self.weapon:
            _dose(attack, item)


@action_fields
class Coat(TimedAction):
    """Putting an injury poison on a weapon."""

    moves = True
    covert = True
    item: Item = field(kw_only=True)
    weapon: str = ""

    def ap_and_timing(self, fight: Fight, fighter: Fighter) -> tuple[Amount, Amount]:
        return self.item.base_ap, self.item.base_ap

    def act(self, fight: Fight, fighter: Fighter) -> None:
        poison = Secret(self.item.name, (fighter.name,), "a poison")
        self.announce(fight, fighter, "coats {weapon} with {poison}", weapon=self.weapon, poison=poison)
        entry_used(fight, fighter, self.item)
        for earlier in fighter.all(Coated):
            if earlier.weapon == self.weapon:
                fight.lift(earlier)
        until = Until("second", COATING_SECONDS)
        take_up(fight, fighter, Coated(poison=self.item.name, weapon=self.weapon, until=until))


@hook
def read_item(fight: Fight, line: Line, item: Item, rest: str) -> TimedAction | None:
    if item.poison == "injury":
        weapon = re.sub(r"^(?:on|to|with) ", "", rest, flags=re.IGNORECASE)
        return Coat(line.actor, item=item, weapon=read_weapon(line, weapon))
    if not item.poison:
        return None
    action = read_use(line, item.but(effects=(), offensive=True), rest)
    action.add(Inhaled(item))
    return action
