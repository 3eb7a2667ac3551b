import pytest

from tests.ninpocho.dojo import dojo, jutsu


def gone_at(table):
    while not table.fight.over and table.fight.round < 8:
        table.play()
    return next(((table.fight.round - 1) * 10 + event.time for event in table.events("out")), None)


@pytest.mark.parametrize(
    ("first", "second", "when"),
    [
        ({}, {}, 30),
        ({}, {"Aiko": "Glow"}, 30),
        ({}, {"Aiko": "attack"}, None),
        ({}, {"Aiko": ["stop retreating", "retreat"]}, 40),
        ({}, {"moderator": "status Aiko immobile for 1s"}, 36),
        ({}, {"moderator": "status Aiko immobile for 1s", "Aiko": "don't resume"}, None),
        ({}, {"Aiko": "stealth"}, 20),
        ({"moderator": "status Aiko legs 3"}, {}, 40),
        ({}, {"Ren": "Ring"}, None),
    ],
)
def test_a_retreat_takes_thirty_seconds_unless_something_changes_it(first, second, when):
    assert (
        gone_at(dojo(Ring=jutsu(effects=[{"arena": True}])).play(first, Aiko="retreat").play(second)) == when
    )


def test_one_bound_in_a_retreat_escapes_at_once_and_goes_on():
    table = dojo(dice={"Aiko": {"chance": 1}}, Vine=jutsu(rank="C", bind={"escape": 30}))
    assert gone_at(table.play(Aiko="retreat", Ren="Vine")) == 3 + 29


def test_a_hidden_retreat_goes_back_to_thirty_seconds_once_stealth_ends():
    table = dojo().play(Aiko=["retreat", "stealth"]).play(moderator="lift Aiko stealth")
    assert gone_at(table) == 30


def test_a_barrier_does_not_hold_up_a_retreat():
    assert gone_at(dojo().play(Aiko="Wall").play(Aiko="retreat")) == gone_at(
        dojo().play().play(Aiko="retreat")
    )
