import pytest

from kumite import Refusal
from tests.d20_rp.dojo import STURDY, dojo, knows


def mud(lasts):
    return knows(rank="E", effects=[{"modifier": "defence", "value": -4, "lasts": lasts}])


@pytest.mark.parametrize(("lasts", "defences"), [("1 round", [10, 14, 14]), ("1d4 rounds", [10, 10, 14])])
def test_rounds_run_to_the_end_of_the_turn_in_which_they_landed(lasts, defences):
    table = dojo(Aiko=mud(lasts), Ren=STURDY).play(Aiko="Art at Ren")
    assert [table.play(Aiko="attack Ren").total("defence")[0] for _ in defences] == defences


def test_a_rolled_duration_is_on_the_record():
    assert "The duration is 2 rounds." in dojo(Aiko=mud("1d4 rounds")).play(Aiko="Art at Ren").text("public")


@pytest.mark.parametrize(("when", "first", "second"), [("", 10, 14), (" --before Ren", 14, 10)])
def test_a_call_for_a_round_meets_each_turn_once(when, first, second):
    table = dojo().play(moderator=f"modifier Ren defence -4 for 1 round{when}", Aiko="attack Ren")
    assert table.total("defence") == [first]
    assert table.play(Aiko="attack Ren").total("defence") == [second]
    assert table.play(Aiko="attack Ren").total("defence") == [14]


def test_poison_ticks_once_for_each_of_its_rounds():
    table = dojo(Aiko=knows(rank="E", effects=[{"status": "poisoned", "lasts": "2 rounds"}]))
    assert table.play(Aiko="Art at Ren").play().play().play().lost("Ren", "hp") == 2 * 3


def test_an_effect_that_ends_with_its_passive_says_so():
    calm = knows(chakra="passive", effects=[{"modifier": "dodge", "value": 1, "on": "self"}])
    assert "Art ends (its source ended)" in dojo(Aiko=calm).play(Aiko="Art").play(Aiko="end Art").text()


def test_a_modifier_that_ends_is_named():
    art = knows(damage=0, effects=[{"modifier": "defence", "value": 2, "lasts": "1 round", "on": "self"}])
    assert "Aiko: +2 defence from Art ends" in dojo(Aiko=art).play(Aiko="Art").play().play().text()


@pytest.mark.parametrize("kind", ["ninjutsu", "taijutsu"])
def test_a_buff_with_its_ranks_dice_is_not_thrown_at_an_enemy_unasked(kind):
    art = knows(kind=kind, rank="D", effects=[{"modifier": "defence", "value": 2, "on": "self"}])
    with pytest.raises(Refusal, match="no target is named"):
        dojo(Aiko=art).play(Aiko="Art")
    assert dojo(Aiko=art).play(Aiko="Art at Ren").total("attack")
