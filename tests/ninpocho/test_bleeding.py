import pytest

from tests.ninpocho.dojo import armed, dojo, hurt, jutsu

SURE = {"*": {"chance": 1}}


def test_ranks_come_one_at_a_time_at_falling_chances():
    text = dojo(dice=SURE, Saw=jutsu(level=2, damage=1, damage_type="slashing")).play(Aiko=["Saw"] * 6).text()
    assert [line.split()[3] for line in text.splitlines() if "chance" in line] == [
        "20%",
        "18%",
        "12%",
        "8%",
        "4%",
    ]


def test_the_chance_is_capped_at_fifty():
    assert (
        "50% chance"
        in dojo(Saw=jutsu(effects=[{"status": "bleeding", "chance": 90}])).play(Aiko="Saw").text()
    )


def test_a_rank_takes_its_percent_from_the_next_round():
    table = dojo(armed(effect="bleeding"), dice=SURE).play(Aiko=["attack"] * 2)
    assert (hurt(table), hurt(table.play())) == (180, 262)


@pytest.mark.parametrize(
    ("rank", "post", "left"),
    [
        (2, ["rest 2.5"], 1),
        (3, ["rest 2.5"], 3),
        (3, ["rest 3.5"], 2),
        (4, ["rest 4.5"], 3),
        (5, ["rest 10"], 5),
        (5, ["Knit", "rest 5.5"], 4),
    ],
)
def test_high_ranks_take_more_to_rest_off(rank, post, left):
    assert (
        dojo(dice={"Ren": {"chance": 10}})
        .play(Ren=post, moderator=f"status Ren bleeding {rank}")
        .level("Ren", "bleeding")
        == left
    )


def test_a_timed_and_a_lasting_bleed_called_before_a_round_both_tick_in_it():
    table = dojo().play(moderator=["status Aiko bleeding 2", "status Ren bleeding 2 for 2 rounds"])
    tick = hurt(table, "Ren")
    assert hurt(table, "Aiko") == tick > 0
    table.play().play()
    assert (hurt(table, "Aiko"), hurt(table, "Ren")) == (3 * tick, 2 * tick)
