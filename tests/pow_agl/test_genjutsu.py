import pytest

from kumite import Refusal
from tests.pow_agl.ring import ring, stats

HAZE = {"Haze": {"kind": "genjutsu", "chakra": 5, "sol": 3, "effects": [{"modifier": "pow", "value": -4}]}}


@pytest.mark.parametrize(("soul", "powers"), [(22, [6, 6, 10]), (23, [10, 10, 10])])
def test_it_holds_for_two_actions_if_its_sol_is_the_higher(soul, powers):
    table = ring(HAZE, Ren=stats(10, 10, soul)).play(Aiko="Haze at Ren", Ren=["attack Aiko"] * 3)
    assert (table.total("pow", "Ren"), table.pool("Ren", "injury")) == (powers, 0)


@pytest.mark.parametrize("answer", ["dodge 1", "block 1", "dodge all"])
def test_it_cannot_be_dodged_or_blocked(answer):
    table = ring(HAZE, Ren=stats(99, 99)).play(Aiko="Haze at Ren", Ren=answer)
    assert table.level("Ren", "Haze")
    assert table.pool("Ren", "actions") == 6


def test_an_answer_with_no_number_passes_over_it():
    table = ring(HAZE, Ren=stats(10, 20)).play(Aiko=["Haze at Ren", "attack Ren"], Ren="dodge")
    assert "dodges #2" in table.text()


def test_it_adds_nothing_to_spam():
    assert ring(HAZE).play(Aiko=["Haze at Ren", *["attack Ren"] * 3]).total("pow", "Aiko") == [20] * 3


def test_advice_and_tactics_know_of_it():
    assert "23 SOL resists. It takes hold against 10 SOL." in ring(HAZE).play(Aiko="Haze at Ren").text()
    assert "takes hold of Ren" in ring(HAZE).finish(1).text()
    resisted = ring(HAZE, Ren=stats(90, 90, 23, techniques=[], chakra=0)).finish(3)
    assert sum(each.text.startswith("Aiko aims Haze") for each in resisted.events("action")) <= 1


def test_it_has_no_pow():
    with pytest.raises(Refusal, match="can't have pow"):
        ring({"Haze": HAZE["Haze"] | {"pow": 5}})
