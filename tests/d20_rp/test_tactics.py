import pytest

from tests.d20_rp.dojo import DEEP_CHAKRA, dojo, knows


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ({}, "Aiko attacks Ren:"),
        (knows(rank="C"), "Aiko uses Art"),
        (knows("genjutsu"), "Ren is now trapped"),
        (knows(damage=0, effects=[{"heal": "2d6"}]) | {"now": {"hp": 3}}, "Aiko regains 6 HP"),
        ({"tools": {"kunai": 3}}, "explosive tag"),
        ({"weapons": ["Katana"], "feats": ["epic weapon focus"], "now": {"chakra": 0}}, "with Katana"),
        ({"summon": {"name": "Toad", "hp": 9}}, "Toad attacks Ren"),
        ({"puppets": ["Crow"], **DEEP_CHAKRA}, "Crow attacks Ren"),
        ({"feats": ["chakra focus strength"], "mods": {"str": 15, "dex": 5}}, "Aiko tries to grapple"),
    ],
)
def test_tactics_open_with_the_best_that_the_sheet_has(sheet, words):
    assert words in dojo(Aiko=sheet).finish(rounds=1).text()


def test_tactics_go_for_the_weakest_enemy():
    assert "Aiko attacks Bo" in dojo(Bo={}).finish(rounds=1).text()


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("status Aiko prone", "Aiko stands up"),
        ("status Aiko held", "Aiko tries to break free"),
        ("status Bo trapped", "Aiko releases Bo"),
    ],
)
def test_tactics_deal_with_trouble(call, words):
    table = dojo(Aiko={"tools": ["kunai"]}, Bo={"team": "Aiko"}).play(moderator=call)
    assert words in table.finish(rounds=1).text()


def test_tactics_finish_the_seals_that_they_start():
    assert dojo(Aiko=knows(rank="A", damage="5d10", seals=12)).finish(rounds=2).lost("Ren", "hp") == 15
