import pytest

from tests.ninpocho.dojo import dojo, gifted, hurt, jutsu


def ray(alignment, **fields):
    return jutsu(alignment=alignment, **(fields or {"damage": 1000}))


@pytest.mark.parametrize(
    ("ours", "theirs", "lost"),
    [
        ("holy", "cursed", 1100),
        ("holy", "spiritual", 900),
        ("cursed", "spiritual", 1155),
        ("cursed", "holy", 945),
        ("spiritual", "holy", 990),
        ("spiritual", "cursed", 810),
    ],
)
def test_each_alignment_beats_one_and_loses_to_another(ours, theirs, lost):
    assert hurt(dojo({"alignment": ours}, {"alignment": theirs}).play(Aiko="Wheel")) == lost


def test_holy_heals_by_its_hardest_hit_alone():
    table = dojo({"now": {"hp": 100}}, bo={}, Ray=ray("holy", damage=1000, targets=2)).play(
        Aiko="Ray at Ren and Bo"
    )
    assert table.pool("Aiko", "hp") == 200


def test_spiritual_converts_a_tenth_and_does_not_feed_on_it():
    table = dojo({"now": {"hp": 100}}, Ray=ray("spiritual")).play(Aiko="Ray")
    assert (table.lost("Ren", "cp"), table.pool("Aiko", "hp")) == (100, 100)


@pytest.mark.parametrize(
    ("alignment", "after"),
    [("spiritual", (140, 100, 400)), ("holy", (100, 140, 400)), ("cursed", (100, 100, 420))],
)
def test_cp_damage_keeps_its_alignment(alignment, after):
    table = dojo({"now": {"hp": 100, "cp": 100}}, Ray=ray(alignment, cp_damage=400)).play(Aiko="Ray")
    assert (table.pool("Aiko", "hp"), table.pool("Aiko", "cp"), table.lost("Ren", "cp")) == after


def test_using_an_aligned_technique_aligns_its_user_as_a_target_for_ten_seconds():
    table = dojo({"alignment": "holy"}, Hex=jutsu(alignment="cursed")).play(Ren="Hex", Aiko="Wheel")
    assert hurt(table.play(Aiko="Wheel")) == 2100


def test_the_dominant_passive_wins_and_an_active_one_beats_it():
    aiko, shift = (
        gifted({"alignment": "cursed"}, {"alignment": "holy"}),
        jutsu(effects=[{"alignment": "cursed"}]),
    )
    assert dojo(aiko, {"alignment": "cursed"}, Shift=shift).play(Aiko=["Wheel", "Shift", "Wheel"]).total(
        "damage"
    )[:2] == [1100, 1000]


def test_a_style_aligns_its_users_attacks():
    aiko = gifted({"alignment": "holy"}, style="chakra") | {"now": {"hp": 1000}}
    assert dojo(aiko).play(Aiko=["enter Gift", "Wheel"]).pool("Aiko", "hp") == 1100


@pytest.mark.parametrize(
    ("alignment", "left", "gains", "lost"),
    [("holy", 200, (0, 20), 400), ("spiritual", 0, (0, 0), 800), ("cursed", 0, (0, 0), 800)],
)
def test_cp_damage_past_an_empty_pool_has_no_alignment(alignment, left, gains, lost):
    table = dojo(
        {"now": {"hp": 1000, "cp": 1000}},
        {"now": {"cp": left}},
        Leech=jutsu(cp_damage=400, alignment=alignment),
    ).play(Aiko="Leech")
    assert ((-table.lost("Aiko", "hp"), -table.lost("Aiko", "cp")), hurt(table)) == (gains, lost)


@pytest.mark.parametrize(("chosen", "lost"), [("holy", 440), ("cursed", 400 + 20)])
def test_with_all_three_passive_the_sheet_chooses(chosen, lost):
    aiko = gifted(*({"alignment": each} for each in ("holy", "cursed", "spiritual"))) | {"alignment": chosen}
    assert hurt(dojo(aiko, {"alignment": "cursed"}).play(Aiko="Ember")) == lost
