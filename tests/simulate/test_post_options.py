"""What each ruleset says that a sheet might post."""

import pytest

from kumite import hooks
from kumite.hosting.fights import Dice
from kumite_app.coach.plans import Choice
from kumite_app.coach.sparring import Sparring
from kumite_app.simulate.starts import FromFile

D20_RP = """\
ruleset: d20_rp
techniques:
  Riddle: {kind: genjutsu, rank: C, manual: true}
abilities:
  Fury: {mode: true, effects: [{modifier: attack, value: 1}]}
fighters:
  - name: Aiko
    level: 20
    rank: jounin
    weapons: [Katana, Tanto]
    imbue: 5
    feats: [chakra focus]
    tools: {senbon: 2, kunai: 0}
    techniques: [Heron Sweep, Riddle]
    abilities: [Fury]
    summon: {name: Toad, hp: 20}
    puppets: [{name: Crow, techniques: [Wrist Needles]}]
  - {name: Ren, level: 20, rank: jounin, techniques: [Cinder Dart]}
"""
POW_AGL = """\
ruleset: pow_agl
techniques:
  Riddle: {kind: ninjutsu, chakra: 1, manual: true}
  Lance: {kind: ninjutsu, chakra: 10, pow: 5, range: 20, area: 3}
  Wind: {kind: buff, chakra: 5, split: 8, upkeep: 1}
fighters:
  - {name: Aiko, stats: {pow: 9, agl: 9, sol: 9}, chakra: 99, at: [0, 0], techniques: [Lance, Wind, Riddle]}
  - {name: Ren, stats: {pow: 9, agl: 9, sol: 9}, chakra: 99, at: [5, 0], techniques: [Anvil Palm]}
"""


@pytest.mark.parametrize(
    ("encounter", "offered", "never"),
    [
        (
            D20_RP,
            "attack enemy with Katana and Tanto; Heron Sweep at enemy with Tanto; imbue Katana; focus speed; "
            "use senbon at enemy; enter Fury; summon Toad; Toad: attack enemy; Crow: Wrist Needles at enemy; "
            "clone 2 solid; Clone 2: Heron Sweep at enemy; hold enemy",
            ("Riddle", "Cinder Dart", "kunai"),
        ),
        (
            POW_AGL,
            "Lance at all enemies; Lance (restrain) at enemy; block with Lance; Wind (4/4); release Wind; "
            "move away from enemy; dodge all",
            ("Riddle", "Anvil Palm", "pick up"),
        ),
    ],
    ids=["d20_rp", "pow_agl"],
)
def test_the_options_cover_the_fighters_own_sheet_and_a_sheets_tactics_accept_each(encounter, offered, never):
    sparring = Sparring(FromFile(encounter, "duel").open(), "Aiko")
    fight = sparring.begin((), Dice(""))
    lines = [line for answer in hooks.post_options(fight, fight.fighters["Aiko"]) for line in answer]
    assert set(offered.split("; ")) <= set(lines)
    assert [line for line in lines for word in never if word in line] == []
    sparring.begin(tuple(Choice("", (line,)) for line in lines), Dice(""))
