"""What the core asks of the ruleset, and the list of its mechanics."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import ClassVar

from kumite import Ability, Action, Entry, Forecast, Gauge
from kumite_d20_rp import hooks
from kumite_d20_rp.data.sheets import Fight, Fighter, Sheet
from kumite_d20_rp.data.techniques import Technique
from kumite_d20_rp.engine.casting import cost_of
from kumite_d20_rp.engine.forecast import forecast_turn
from kumite_d20_rp.engine.legality import PostedTurns, check_turns
from kumite_d20_rp.engine.minions import recruits_of
from kumite_d20_rp.engine.records import MAX_CHAKRA, MAX_HP
from kumite_d20_rp.engine.turns import Turns


class D20Rp(Turns):
    """Turns in initiative order and opposed d20 rolls, with seals, grapples, tools and minions."""

    name = "d20_rp"
    sheet = Sheet
    mechanics = (
        "kumite.abilities",
        "kumite.modifiers",
        "kumite.passing",
        "kumite.tactics",
        "kumite.yielding",
        "arts.imbuing",
        "arts.shunshin",
        "arts.strength",
        "arts.taijutsu",
        "arts.grapples",
        "arts.weapons",
        "conditions.falling",
        "conditions.poison",
        "conditions.prone",
        "conditions.smoke",
        "conditions.stuns",
        "criticals",
        "defences",
        "initiative",
        "jutsu.casting",
        "jutsu.focus",
        "jutsu.genjutsu",
        "jutsu.ninjutsu",
        "jutsu.passives",
        "jutsu.repertoire",
        "jutsu.seals",
        "minions.clones",
        "minions.combos",
        "minions.puppets",
        "minions.replacement",
        "minions.summons",
        "movement",
        "tactics",
        "tools.bag",
        "tools.blades",
        "tools.missiles",
        "tools.pills",
        "tools.tags",
        "tools.traps",
        "vitals",
    )
    loaded_on_use = (
        "engine.outlook",
        "engine.planning",
        "engine.playbook",
        "engine.practice",
        "engine.situations",
    )
    gauges = (Gauge("hp", "HP", MAX_HP), Gauge("chakra", "Chakra", MAX_CHAKRA))
    sample: ClassVar = {
        "level": 20,
        "rank": "chuunin",
        "mods": {"str": 3, "dex": 4, "con": 5, "int": 2, "wis": 3},
    }
    sections: ClassVar = {"techniques": Technique, "abilities": Ability}
    starter = Path(__file__).with_name("starter.yaml")
    demo = Path(__file__).with_name("demo.yaml")
    phrasebook = Path(__file__).with_name("phrasebook.yaml")

    def aids(self, sheet: Sheet) -> list[str]:
        return [*(weapon.name for weapon in sheet.weapons), *(each.name for each in sheet.techniques)]

    def check(self, fight: Fight, fighter: Fighter, actions: Sequence[Action]) -> None:
        check_turns(fight, self, fighter, actions)

    def summarise(self, fight: Fight, fighter: Fighter, actions: Sequence[Action]) -> str:
        turns = PostedTurns(fight)
        turns.add(fighter, actions)
        return turns.summary(fighter)

    def forecast(self, fight: Fight, fighter: Fighter, actions: Sequence[Action]) -> Forecast:
        return forecast_turn(fight, fighter, actions)

    def figures(self, fight: Fight, fighter: Fighter, entry: Entry) -> Sequence[str]:
        if not isinstance(entry, Technique):
            return ()
        attack = None if entry.harmless else hooks.technique_attack(fight, fighter, entry, ())
        dice = " + ".join(map(str, attack.dice)) if attack else ""
        damage = f", {dice} damage for a {fighter.sheet.rank}" if dice else ""
        return [f"Each use: {cost_of(fight, fighter, entry).total} chakra{damage}"]

    def minions(self, fight: Fight, fighter: Fighter) -> Mapping[str, str]:
        return {said: recruit.name for recruit in recruits_of(fight, fighter) for said in recruit.called}
