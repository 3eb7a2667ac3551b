"""The default tactics against a short script with the same sheet. A draw is not a win."""

import pytest

from kumite.testing import Table
from tests.forum_entries.filed import having, technique
from tests.ninpocho.dojo import jutsu, mod

FIGHTS = 20
STATS = ("agility", "stamina", "ninjutsu", "taijutsu", "genjutsu", "chakra_control")
ENTRIES = {
    "Razor Gust": jutsu(rank="D", cp=200, damage=620, damage_type="slashing"),
    "Root Shackle": jutsu(rank="C", cp=260, bind={"escape": 30}, lasts="2 rounds"),
    "Close Wounds": jutsu("medical", "C", cp=300, heal=900),
    "Heel Drop": jutsu("taijutsu", "D", cp=80, damage=420),
    "False Dawn": jutsu("genjutsu", "B", cp=500, damage=650),
}
GUSTS = "Razor Gust at enemy"


def sheet(*techniques, rank="B", **keys):
    stats = dict.fromkeys(STATS, 400 if rank == "A" else 250)
    return {"rank": rank, "stats": stats, "techniques": list(techniques), **keys}


def when(condition, *lines):
    return {"if": condition, "post": list(lines)}


# At rank A, a round's rest gives back more than eight of these take.
RESTER = [when("my cp below 10%", "rest"), when("my hp below 30%", "rest"), "Heel Drop at enemy x8"]
MIRRORS = {
    "binder": (
        sheet(
            *map(technique, ("collectors_pin", "skyfall_verdict")),
            "Root Shackle",
            "Razor Gust",
            rank="A",
            weapons=[{"name": "Spear", "type": "piercing", "equipped": True}],
        ),
        [
            when("enemy is bound", "Skyfall Verdict at enemy", f"{GUSTS} x4"),
            ["Root Shackle at enemy", "Skyfall Verdict at enemy", f"{GUSTS} x3"],
        ],
    ),
    "drainer": (
        sheet(
            jutsu(rank="C", name="Sap", cp=250, cp_damage=1300),
            jutsu(rank="C", name="Rot", cp=300, effects=[{"drain": 500, "lasts": "3 rounds"}]),
            "Razor Gust",
            **having("marrow_tithe"),
        ),
        [when("round below 3", "Sap at enemy x5"), f"{GUSTS} x6"],
    ),
    "buff stacker": (
        sheet(
            *map(technique, ("static_mantle", "hailglass_fan")),
            jutsu(rank="D", name="Keen", cp=120, lasts="4 rounds", effects=[mod("accuracy", 2, stacks=3)]),
            jutsu(rank="D", name="Blur", cp=150, maintain=75, effects=[mod("dodge", 3)]),
        ),
        [when("round 1", "Blur", "Static Mantle", "Keen x3"), "Hailglass Fan at enemy x5"],
    ),
    "medic": (
        sheet("Close Wounds", "Razor Gust"),
        [when("my cp below 15%", "rest"), when("my hp below 25%", "Close Wounds x5"), f"{GUSTS} x6"],
    ),
}


def winners_of(build, script, fights=FIGHTS):
    fighters = {"Script": build | {"tactics": script}, "Default": build}
    tables = (
        Table("ninpocho", fighters, techniques=ENTRIES, seed=str(seed), reload=False)
        for seed in range(fights)
    )
    return [table.finish(60).fight.winner for table in tables]


@pytest.mark.parametrize(("build", "script"), MIRRORS.values(), ids=MIRRORS)
def test_the_default_tactics_hold_their_own(build, script):
    assert winners_of(build, script).count("Default") >= 0.35 * FIGHTS


def test_an_enemy_who_rests_off_every_blow_is_answered_with_rests():
    assert "Script" not in winners_of(sheet("Heel Drop", rank="A"), RESTER, fights=4)


def test_an_enemy_who_rests_off_every_blow_falls_to_illusionary_damage():
    assert winners_of(sheet("Heel Drop", "False Dawn", rank="A"), RESTER, fights=6).count("Default") >= 3
