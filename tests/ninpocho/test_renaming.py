"""With the same dice, neither the fighters' names nor their order in the file changes a fight."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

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


SHEETS = st.builds(
    lambda hp, gifts: {"techniques": [*KNOWN], "now": {"hp": hp}} | gifts,
    st.sampled_from((700, 700, 1500)),
    st.sampled_from(({}, gifted(mod("reflection", "20%")))),
)
# Two actions, each with which foe it is aimed at, and perhaps a conditional.
POSTS = st.tuples(
    st.lists(
        st.tuples(st.sampled_from(ACTIONS), st.integers(0, 1)),
        min_size=2,
        max_size=2,
        unique_by=lambda each: each[0],
    ),
    st.lists(st.sampled_from(CONDITIONALS), max_size=1),
)
SEATS = st.tuples(SHEETS, st.lists(POSTS, min_size=5, max_size=5))


def play(seed, plans, names, order):
    """A fight, as each seat's pools and statuses after each round. Dice go by seat."""
    seats = range(len(names))

    def seated(text):
        return re.sub("|".join(names), lambda name: str(names.index(name[0])), text)

    def seated_face(dice, roller, purpose, sides, against=""):
        if purpose == "check":  # Two who check against each other at once get the same faces in either order.
            dice.counts.pop(count_key(seated(roller), purpose, seated(against)), None)
        return face(dice, seated(roller), purpose, sides, seated(against))

    def post(seat, standing):
        foes = [names[each] for each in standing if each != seat]
        actions, conditionals = plans[seat][1][len(rounds)]
        return [line.format(foes[foe % len(foes)]) for line, foe in actions] + conditionals

    table = Table(
        "ninpocho", {names[i]: plans[i][0] for i in order}, seed=seed, reload=False, techniques=KNOWN
    )
    face, rounds = Dice.face, []
    with pytest.MonkeyPatch.context() as patch:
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
@settings(max_examples=25)
@given(seed=st.integers(0, 999), plans=st.lists(SEATS, min_size=3, max_size=3))
def test_names_and_the_order_of_the_file_decide_nothing(count, seed, plans):
    names, order = NAMES[:count], range(count)
    played = play(seed, plans, names, order)
    assert play(seed, plans, names[::-1], order) == played
    assert play(seed, plans, names, order[::-1]) == played
