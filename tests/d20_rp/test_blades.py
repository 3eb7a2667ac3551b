import pytest

from kumite import Refusal
from tests.d20_rp.dojo import STURDY, actors, damage_dice, dojo


@pytest.mark.parametrize(
    ("post", "total", "lost"),
    [
        ("throw kunai at Aiko", 23, 3),
        ("throw 1 shuriken at Aiko using str", 27, 3),
        ("Throw A Kunai At Aiko Using STR", 27, 3),
        ("throw kunai with strength", 27, 3),
        ("throw two kunai at Aiko", 25, 6),
        ("throw 3 shurikens at Aiko", 24, 9),
        ("attack Aiko with kunai", 23, 5),
    ],
)
def test_kunai_and_shuriken_deal_the_unarmed_dice_each_on_one_roll(post, total, lost):
    table = dojo().play(Ren=post)
    assert (table.total("attack"), table.lost("Aiko", "hp"), table.lost("Ren", "chakra")) == (
        [total],
        lost,
        0,
    )


def test_no_more_than_three_are_thrown_at_once():
    with pytest.raises(Refusal, match="From 1 to 3"):
        dojo(Aiko={"tools": {"kunai": 9}}).play(Aiko="throw 4 kunai at Ren")


def test_they_run_out_and_a_turn_picks_up_two():
    table = dojo(Ren=STURDY).play(Aiko="throw 3 kunai at Ren")
    with pytest.raises(Refusal, match="no kunai left"):
        table.play(Aiko="throw kunai at Ren")
    with pytest.raises(Refusal, match="standard action"):
        table.play(Aiko=["pick up kunai", "attack Ren"])
    table.play(Aiko="pick up kunai")
    with pytest.raises(Refusal, match="has 2 kunai left"):
        table.play(Aiko="throw 3 kunai at Ren")


def test_only_what_was_thrown_can_be_picked_up():
    assert actors(dojo().play(Aiko="pick up 2 shuriken")) == []


def test_a_windmill_shuriken_rolls_dex_and_adds_1d6():
    table = dojo(Ren={"tools": ["windmill shuriken"]}).play(Ren="use windmill shuriken at Aiko")
    assert (table.total("attack"), damage_dice(table)) == ([23], ["1d8", "1d6"])


@pytest.mark.parametrize(("words", "count"), [("a", 1), ("one", 1), ("two", 2), ("my", 2)])
def test_the_number_picked_up_may_be_a_word(words, count):
    table = dojo().play(Aiko="throw 3 kunai at Ren").play(Aiko=f"pick up {words} kunai")
    assert table.events("action")[0].text == f"Aiko picks up {count} kunai."
