"""Twin fights that differ only in a Genjutsu's secrets read the same to everyone else, pools aside."""

from dataclasses import replace

import pytest

from kumite_app.formats.by_name import FORMATS, MARKUPS
from kumite_app.store.export_file import record_of
from kumite_app.web.drawings import draw_timeline
from tests.ninpocho.dojo import dojo, jutsu


def illusion(**fields):
    return jutsu("genjutsu", **{"subtype": "audial", "cp": 150} | fields)


GENJUTSU = {
    "Choir": illusion(damage=100, hits=3),
    "Crowd": illusion(damage=200, targets=2),
    "Gnaw": illusion(maintain=40, effects=[{"drain": 60}]),
    "Lull": illusion(effects=[{"drain": 30, "pool": "cp", "lasts": "2 rounds"}]),
    "Balm": illusion(effects=[{"regain": 30, "pool": "cp", "lasts": "2 rounds", "on": "self"}], damage=10),
    "Vines": illusion(bind={"escape": 30}),
    "Stupor": illusion(effects=[{"status": "stunned", "lasts": "1 round"}]),
    "Daze": illusion(effects=[{"status": "blinded", "lasts": "1 round", "chance": "100%"}]),
}
MISS, PARTIAL, CRITICAL = ({"Aiko": {"attack": face}} for face in (1, 5, 20))


def fight(post, dice=None, **answers):
    table = dojo({"team": "Reed"}, {"team": "Flint"}, {"team": "Flint"}, dice=dice, **GENJUTSU)
    table.rig({"Ren": {"check": 20}})  # Ren shakes a Genjutsu off at the first check, and Bo never does.
    table.play(Aiko=post, **answers)
    for _ in range(4):
        table.play(Bo="Glow")
    return table


def read(table, viewer="public"):
    """Every way of showing the fight, with the pools taken out."""
    report = table.report(viewer)
    rounds = [
        replace(each, fighters={name: one._replace(pools={}) for name, one in each.fighters.items()})
        for each in report.rounds
    ]
    report = replace(report, rounds=rounds)
    shown = [form(report) for form in FORMATS.values()] + [form(report, True) for form in MARKUPS.values()]
    return report, shown, record_of(report), [draw_timeline(each, 10) for each in rounds]


@pytest.fixture(scope="module")
def plain():
    return fight("Sky at Ren")


def test_the_public_reads_who_used_one_and_when(plain):
    events = plain.report("public").rounds[0].events
    assert [(event.time, event.text, event.target, event.working) for event in events] == [
        (1, "Aiko uses a Genjutsu.", None, [])
    ]


@pytest.mark.parametrize("dice", [None, MISS, PARTIAL, CRITICAL], ids=["hit", "miss", "partial", "critical"])
@pytest.mark.parametrize("name", ["Sky", "Haze", *GENJUTSU])
def test_its_name_target_roll_and_all_that_follows_are_secret(plain, name, dice):
    twin = fight(f"{name} at Ren{' and Bo' * (name == 'Crowd')}", dice)
    assert read(twin) == read(plain)
    assert read(twin, "Aiko") != read(plain, "Aiko") or (name, dice) == ("Sky", None)


def test_an_unaware_target_reads_no_more_than_a_bystander():
    assert read(fight("Gnaw at Bo"), "Bo") == read(fight("Sky at Ren", MISS), "Bo")


def test_an_aware_target_reads_that_there_is_one_but_not_which():
    table = fight("Gnaw at Bo", PARTIAL)
    assert "Bo is aware of the Genjutsu." in table.text("Bo")
    assert "Bo takes 30 damage from an ongoing effect." in table.text("Bo")
    assert not any("Gnaw" in shown for shown in read(table, "Bo")[1])


@pytest.mark.parametrize(
    "conditional",
    [
        "if I am targeted, then Wall",
        "if I am hit, then Cancel",
        "if I am aware of a genjutsu, then Cancel",
    ],
)
def test_a_conditional_that_it_fires_is_secret_too(plain, conditional):
    twin = fight("Haze at Ren", PARTIAL, Ren=conditional)
    assert "Ren's conditional fires" in twin.text("Ren")
    assert twin.text("public") == plain.text("public")


def test_an_answer_aimed_at_someone_shows_as_a_plain_action():
    events = fight("Sky at Ren", Ren="if I am hit, then Ember at Aiko").report("public").rounds[0].events
    assert [(event.kind, event.actor, event.nested) for event in events] == [
        ("action", "Aiko", False),
        ("action", "Ren", False),
        ("damage", "Ren", True),
    ]


def test_it_stays_secret_among_attacks_that_land_together():
    one, other = (fight(post, Ren="Ember at Aiko") for post in ("Gnaw at Bo", "Daze at Bo"))
    assert read(one) == read(other)


@pytest.mark.parametrize("name", ["Vines", "Stupor"])
def test_an_action_that_is_lost_to_one_is_lost_in_secret(plain, name):
    twin = fight(f"{name} at Ren", Ren="Wheel at Aiko")
    assert "Ren gives up" in twin.text("Ren")
    assert read(twin) == read(plain)


def test_a_combo_reads_as_two_genjutsu():
    assert read(fight("Choir at Ren\ncombo Gnaw at Ren")) == read(
        fight("Lull at Bo\ncombo Choir at Bo", MISS)
    )


def test_pools_still_move_and_add_up_under_one_covered_cause():
    table = fight("Sky at Ren\nEmber at Ren\nChoir at Ren")
    assert "HP 4,100 - 400 (Ember) - 800 (hidden) = 2,900" in FORMATS["markdown"](table.report("public"))
    assert "CP 4,100 - 100 (Ember) - 250 (hidden) = 3,750" in FORMATS["markdown"](table.report("public"))
    assert "- 500 (Sky) - 400 (Ember) - 300 (Choir) = 2,900" in FORMATS["markdown"](table.report("Aiko"))


def test_upkeep_and_ticks_are_named_for_the_caster_alone():
    table = fight("Gnaw at Bo")
    assert "- 40 (Gnaw upkeep)" in FORMATS["bbcode"](table.report("Aiko"))
    assert "- 60 (Gnaw)" in FORMATS["bbcode"](table.report("Aiko"))
    assert not any("Gnaw" in form(table.report("public")) for form in FORMATS.values())


def test_a_knockout_is_plain_to_all():
    table = dojo(ren={"now": {"hp": 300}}).play(Aiko="Sky at Ren")
    assert table.text("public") == "Aiko uses a Genjutsu.\nRen is knocked out."


def test_the_moderators_adjustment_to_one_is_secret(plain):
    twin = fight("Sky at Ren", moderator="adjust Aiko 1 +15% damage")
    assert "adjusts" in twin.text()
    assert read(twin) == read(plain)
