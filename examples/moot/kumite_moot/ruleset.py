"""Speakers take the floor in turn, from the wittiest down, and each has breath for five points a turn."""

from pathlib import Path
from typing import ClassVar

import kumite as k
from kumite_moot.speakers import MAX_POISE, Argument, Speaker

BREATH_A_TURN = 5
BREATH = k.Quantity("breath", "What a speaker has to spend on points in a turn.", least=0)


class Moot(k.TurnRuleset[Speaker]):
    """A village debate: a side makes as many points in a round as it dares, until it stumbles."""

    name = "moot"
    sheet = Speaker
    mechanics = (
        "kumite.abilities",
        "kumite.modifiers",
        "kumite.passing",
        "kumite.tactics",
        "kumite.yielding",
        "points",
        "speakers",
    )
    gauges = (k.Gauge("poise", "Poise", MAX_POISE), k.Gauge("breath", "Breath", BREATH, refills=True))
    pools = ("breath",)
    plain_costs: ClassVar = {"breath": 1}
    sample: ClassVar = {"wit": 2, "standing": 1}
    sections: ClassVar = {"arguments": Argument, "abilities": k.Ability}
    demo = Path(__file__).with_name("demo.yaml")

    def start(self, fight: k.Fight[Speaker]) -> None:
        fight.attach(None, k.TurnOrder())
        for speaker in fight.fighters.values():
            joins(fight, speaker)


@k.modifies(BREATH)
def usual_breath(number: k.Number) -> None:
    number.add(BREATH_A_TURN, "a turn", "base")


@k.hook
def joins(fight: k.Fight, fighter: k.Fighter[Speaker]) -> None:
    if (order := fight.get(k.TurnOrder)) and fighter.name not in order.players:
        order.seat(fighter.name, (fighter.sheet.wit,))
