import pytest

from tests.forum_entries.filed import having
from tests.ninpocho.dojo import dojo, hurt, mod


def lit(stage, *more, **dice):
    sheet = having("seven_furnaces") | {"now": {"hp": 1000, "cp": 1000}}
    sheet["abilities"] += more
    return dojo(sheet, dice={"Aiko": dice}).play(Aiko=f"enter Seven Furnaces {stage}")


def test_unarmed_taijutsu_costs_12_percent_less():
    assert lit(1).play(Aiko=["Kick", "Ember"]).lost("Aiko", "cp") == 70 + 100


@pytest.mark.parametrize(("face", "damage"), [(6, 0), (7, 400)])
def test_the_first_gives_6_percent_auto_dodge(face, damage):
    assert hurt(lit(1, chance=face).play(Ren="Ember"), "Aiko") == damage


@pytest.mark.parametrize(("stage", "hp", "cp"), [(2, 1000, 1000), (3, 1123, 1000), (4, 1123, 1123)])
def test_the_third_and_fourth_give_back_3_percent_a_round(stage, hp, cp):
    table = lit(stage).play()
    assert (table.pool("Aiko", "hp"), table.pool("Aiko", "cp")) == (hp, cp)


@pytest.mark.parametrize(
    ("stage", "bonus", "damage"), [(4, "0%", 300), (5, "0%", 336), (4, "60%", 450), (5, "60%", 495)]
)
def test_the_fifth_adds_12_percent_and_lifts_the_cap(stage, bonus, damage):
    assert hurt(lit(stage, {"name": "Might", "effects": [mod("damage", bonus)]}).play(Aiko="Kick")) == damage


@pytest.mark.parametrize(("stage", "bonus", "save", "ap"), [(5, 0, 0, 10), (6, 1.5, 0, 10), (7, 1.5, 3, 11)])
def test_the_sixth_and_seventh(stage, bonus, save, ap):
    table = lit(stage).play(Aiko="Ember", Ren=["Ember", "Sky"])
    totals = [table.total(number, "Aiko") for number in ("accuracy", "dodge", "genjutsu_save")]
    assert totals == [[20 + bonus], [10 + bonus], [10 + save]]
    assert table["Aiko"].pools["ap"].max == ap + 1  # One is carried over.


@pytest.mark.parametrize(("stage", "rank", "lost"), [(1, 3, 123), (2, 3, 82), (2, 1, 0)])
def test_the_second_takes_the_first_rank_off_bleedings_damage(stage, rank, lost):
    assert hurt(lit(stage).play(moderator=f"status Aiko bleeding {rank}"), "Aiko") == lost
