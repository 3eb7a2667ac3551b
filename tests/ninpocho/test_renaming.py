"""With the same dice, neither the fighters' names nor their order in the file changes a fight."""

import re
from random import Random

import pytest

from kumite.engine.dice import Dice, count_key
from kumite.testing import Table
from tests.ninpocho.dojo import TECHNIQUES, gifted, jutsu, mod

NAMES = ("Aiko", "Mori", "Zen")
KNOWN = TECHNIQUES | {
    "Wasps": jutsu("genjutsu", subtype="audial", cp=100, damage=100, maintain=50, effects=[{"drain": 200}]),
    "Cut": jutsu(cp=100, damage=200, effects=[{"status": "bleeding", "level": 5}]),
    "Volley": jutsu(cp=100, hits=4, damage=150),
    "Twins": jutsu(cp=100, effects=[{"clone": 2, "hp": 200, "ap": 4}]),
}
ACTIONS = [f"{name} at {{}}" for name in ("Wasps", "Cut", "Volley", "Ember")] + ["Wall", "Twins", "Knit"]
CONDITIONALS = ["if I am targeted, then Log", "if I am hit, then Ember", "if I am targeted, then Volley"]


def play(seed, names, action, monkeypatch):
    """A random fight, as each seat's pools and statuses after each round. Dice go by seat."""
    random, seats = Random(seed), range(len(names))

    def seated(text):
        return re.sub("|".join(names), lambda name: str(names.index(name[0])), text)

    def seated_face(dice, roller, purpose, sides, against=""):
        if purpose == "check":  # Two who check against each other at once get the same faces in either order.
            dice.counts.pop(count_key(seated(roller), purpose, seated(against)), None)
        return face(dice, seated(roller), purpose, sides, seated(against))

    def post(seat, standing):
        foes = [names[each] for each in standing if each != seat]
        lines = [each.format(random.choice(foes)) for each in random.sample(ACTIONS, 2)]
        return lines + random.sample(CONDITIONALS, random.randrange(2))

    sheets = [
        {"techniques": [*KNOWN], "now": {"hp": random.choice((700, 700, 1500))}}
        | random.choice(({}, gifted(mod("reflection", "20%"))))
        for _ in seats
    ]
    table = Table(
        "ninpocho", {names[i]: sheets[i] for i in action}, seed=seed, reload=False, techniques=KNOWN
    )
    face, rounds = Dice.face, []
    with monkeypatch.context() as patch:
        patch.setattr(Dice, "face", seated_face)
        while not table.fight.over and len(rounds) < 5:
            standing = [seat for seat in seats if not table[names[seat]].out]
            table.play({names[seat]: post(seat, standing) for seat in standing})
            rounds.append(
                {
                    seated(name): (
                        each.out,
                        each.pools,
                        sorted((s.title.text, s.level) for s in each.statuses),
                    )
                    for name, each in table.steps[-1].fighters.items()
                }
            )
    return rounds, seated(table.fight.winner or "")


@pytest.mark.parametrize("count", [2, 3])
@pytest.mark.parametrize("seed", range(25))
def test_names_and_the_order_of_the_file_decide_nothing(seed, count, monkeypatch):
    names, action = NAMES[:count], range(count)
    played = play(seed, names, action, monkeypatch)
    assert play(seed, names[::-1], action, monkeypatch) == played
    assert play(seed, names, action[::-1], monkeypatch) == played
