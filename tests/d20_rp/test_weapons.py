import pytest

from kumite import Refusal
from tests.d20_rp.dojo import damage_dice, dojo, knows

ARMED = {"weapons": ["Katana", "Tanto"]}


@pytest.mark.parametrize(
    ("feat", "one", "two"),
    [
        (None, -4, -6),
        ("weapon focus", -2, -4),
        ("Two-Weapon Fighting", -4, -3),
        ("epic weapon focus", 0, -2),
        ("weapon focus (katana)", -2, -6),
        ("weapon focus (Tanto)", -4, -6),
    ],
)
def test_feats_ease_the_penalty_for_one_weapon_and_for_two(feat, one, two):
    table = dojo(Aiko=ARMED | {"feats": [feat] if feat else []})
    assert table.play(Aiko="attack Ren with Katana").total("attack") == [25 + one]
    assert table.play(Aiko="attack Ren with Katana and Tanto").total("attack") == [25 + two]


@pytest.mark.parametrize(
    ("rank", "dice"),
    [
        ("genin", ["1d6", "1d4"]),
        ("chuunin", ["1d10", "1d6"]),
        ("jounin", ["2d8", "1d10"]),
        ("kage", ["2d8", "1d10"]),
    ],
)
def test_the_off_hand_deals_one_rank_lower(rank, dice):
    assert (
        damage_dice(dojo(Aiko=ARMED | {"rank": rank}).play(Aiko="attack Ren with Katana and Tanto")) == dice
    )


def test_a_move_made_with_a_weapon_adds_to_the_weapons_dice():
    table = dojo(Aiko=ARMED | knows("taijutsu", "C")).play(Aiko="Art at Ren with Katana")
    assert (table.total("attack"), damage_dice(table)) == ([21], ["1d10", "1d6"])


@pytest.mark.parametrize(
    ("weapons", "words"),
    [
        ("Katanna", "Did you mean 'Katana'"),
        ("Katana and Katana", "second weapon"),
        ("Katana, Tanto and Axe", "two hands"),
    ],
)
def test_weapons_must_be_on_the_sheet(weapons, words):
    with pytest.raises(Refusal, match=words):
        dojo(Aiko=ARMED).play(Aiko=f"attack Ren with {weapons}")
