"""Sides take the floor in turn. A side's speakers all post at once, and are heard from the wittiest down."""

from pathlib import Path
from typing import ClassVar

import kumite as k
from kumite_moot.points import Floor
from kumite_moot.speakers import MAX_POISE, Argument, Speaker


class Moot(k.Ruleset[Speaker]):
    """A village debate: a side makes as many points as it dares, until it stumbles."""

    name = "moot"
    sheet = Speaker
    gauges = (k.Gauge("poise", "Poise", MAX_POISE),)
    sample: ClassVar = {"wit": 2, "standing": 1}
    sections: ClassVar = {"arguments": Argument}
    demo = Path(__file__).with_name("demo.yaml")

    def start(self, fight: k.Fight[Speaker]) -> None:
        fight.keep(None, Floor)

    def waiting(self, fight: k.Fight[Speaker]) -> list[k.Fighter[Speaker]]:
        heard = fight.keep(None, Floor).heard
        first = next((f for f in fight.fighters.values() if not f.out and f.team not in heard), None)
        return sorted(fight.allies(first), key=lambda speaker: -speaker.sheet.wit) if first else []

    def play(self, fight: k.Fight[Speaker], posts: k.Posts) -> None:
        floor, side = fight.keep(None, Floor), self.waiting(fight)
        for speaker in side:
            for action in posts.get(speaker.name, ()):
                if not speaker.out and not fight.judge():
                    fight.perform(action)
        floor.heard += [speaker.team for speaker in side[:1]]
        floor.points, floor.lost = 0, False
        if not fight.judge() and not self.waiting(fight):
            floor.heard = []
            fight.end_round()
