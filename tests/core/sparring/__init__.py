"""The least ruleset that exercises the core: fighters take turns to jab."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

import kumite as k

MAX_HP = k.Quantity("max_hp", "Health.")
MAX_KI = k.Quantity("max_ki", "Energy.")
DAMAGE = k.Quantity("damage", "A blow.", "nearest", {"percent": 50}, least=0)
D6 = k.read_dice("1d6")


class Technique(k.Entry):
    ki: k.Whole = 0
    damage: k.Roll = D6
    effects: tuple[k.AnyEffect, ...] = ()


class Sheet(k.Sheet):
    grit: k.Whole
    techniques: tuple[Annotated[Technique, k.named_in("techniques")], ...] = ()


@dataclass(kw_only=True, eq=False)
class Order(k.Status):
    name = "order"
    shown = False
    turn: int = 0


class Dazed(k.Status):
    name = "dazed"
    inflictable = True

    @k.hook
    def prevent_action(self):
        return "dazed"


@dataclass
class Blow(k.Action):
    technique: Technique | None = None

    def perform(self, fight, fighter):
        technique = self.technique or Technique(name="a jab")
        fight.tell("action", "{actor} uses {name}.", fighter, name=technique.name)
        fight.change(fighter, "ki", -technique.ki)
        for target in (fight.fighters[name] for name in self.targets):
            number = fight.number(fighter, DAMAGE, [fight.roll(fighter, technique.damage, "damage", target)])
            fight.damage(target, k.Damage(number, fighter.name, technique.name))
            if technique.manual:
                fight.settle(fighter, technique.name, target)
            for effect in technique.effects:
                fight.apply(effect, k.Use(fight, fighter, target, technique.name))


@k.verb("attack [{target}]")
def read_attack(line, target=""):
    return Blow(line.actor, line.targets(target))


@k.hook
def read_line(fighter, line):
    if found := line.opens_with(fighter.sheet.techniques):
        line.check_cost(found[0].name, "ki", found[0].ki)
        return Blow(line.actor, line.targets(found[1]), found[0])
    return None


@k.hook
def choose_post(fight, fighter):
    return [Blow(fighter.name, (fight.enemies(fighter)[0].name,))]


@k.modifies(MAX_HP, MAX_KI)
def from_grit(fighter, number):
    number.add(fighter.sheet.grit, "grit", "base")


@k.hook
def pool_changed(fight, fighter):
    if fighter.pools["hp"].now <= 0:
        fight.put_out(fighter)


class Sparring(k.Ruleset):
    name = "sparring"
    sheet = Sheet
    gauges = (k.Gauge("hp", "HP", MAX_HP), k.Gauge("ki", "Ki", MAX_KI))
    sample: ClassVar = {"grit": 20}
    sections: ClassVar = {"techniques": Technique}

    def start(self, fight):
        fight.keep(None, Order)

    def waiting(self, fight):
        return [list(fight.fighters.values())[fight.get(Order).turn]]

    def play(self, fight, posts):
        for action in posts.get(self.waiting(fight)[0].name, ()):
            fight.perform(action)
        order = fight.get(Order)
        order.turn = (order.turn + 1) % len(fight.fighters)
        if not fight.judge() and order.turn == 0:
            fight.end_round()
