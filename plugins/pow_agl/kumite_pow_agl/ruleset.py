"""What the core asks of the ruleset, and the list of its mechanics."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import ClassVar

from kumite import Action, Entry, Forecast, Gauge
from kumite_pow_agl.data.sheets import Fight, Fighter, Sheet, Skill, Technique
from kumite_pow_agl.engine.actions import ACTIONS, MAX_CHAKRA
from kumite_pow_agl.engine.checking import check_turn, forecast_turn
from kumite_pow_agl.engine.stats import MAX_INJURY
from kumite_pow_agl.engine.turns import Turns


class PowAgl(Turns):
    """POW against AGL, with no dice: answer what is incoming, then attack with the actions left."""

    name = "pow_agl"
    sheet = Sheet
    mechanics = (
        "kumite.abilities",
        "kumite.modifiers",
        "kumite.passing",
        "kumite.tactics",
        "kumite.yielding",
        "advice",
        "areas",
        "buffs",
        "cover",
        "exhaustion",
        "feasibility",
        "injuries",
        "movement",
        "ranges",
        "ranks",
        "restraints",
        "seals",
        "spam",
        "stealth",
        "tactics",
        "trees",
        "utility",
        "weapons",
    )
    loaded_on_use = (
        "tactics.alternatives",
        "tactics.footwork",
        "tactics.genjutsu",
        "tactics.guarding",
        "tactics.intents",
        "tactics.planning",
        "tactics.search",
        "tactics.volleys",
    )
    gauges = (
        Gauge("injury", "Injury", MAX_INJURY, counts_up=True),
        Gauge("chakra", "Chakra", MAX_CHAKRA),
        Gauge("actions", "Actions", ACTIONS, refills=True),
    )
    sample: ClassVar[Mapping[str, object]] = {"stats": {"pow": 20, "agl": 20, "sol": 20}, "chakra": 100}
    sections: ClassVar[Mapping[str, type[Entry]]] = {"techniques": Technique, "abilities": Skill}
    starter = Path(__file__).with_name("starter.yaml")
    demo = Path(__file__).with_name("demo.yaml")
    phrasebook = Path(__file__).with_name("phrasebook.yaml")

    def check(self, fight: Fight, fighter: Fighter, actions: Sequence[Action]) -> None:
        super().check(fight, fighter, actions)
        check_turn(fight, fighter, actions)

    def forecast(self, fight: Fight, fighter: Fighter, actions: Sequence[Action]) -> Forecast:
        return forecast_turn(fight, fighter, actions)

    def figures(self, fight: Fight, fighter: Fighter, entry: Entry) -> Sequence[str]:
        if not isinstance(entry, Technique):
            return ()
        boosters = (f"{by:+} {stat.upper()}" for stat, by in entry.boosters.items() if by)
        actions = f"{entry.actions} action{'s' * (entry.actions != 1)}"
        return [", ".join((f"Each use: {actions}", f"{entry.chakra} chakra", *boosters))]

    def aids(self, sheet: Sheet) -> list[str]:
        return [*([sheet.weapon.name] if sheet.weapon else []), *(each.name for each in sheet.techniques)]
