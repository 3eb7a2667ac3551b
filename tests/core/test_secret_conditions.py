"""No condition or amount can tell a player of what the moderator did in secret."""

import pytest

from kumite.sheets.conditions import read_condition
from kumite.sheets.occasions import Occasion
from kumite.testing import Table
from tests.ninpocho.dojo import dojo, gifted, hurt, mod


@pytest.mark.parametrize(
    "effect",
    [
        mod("damage", "25%", **{"if": "target is bleeding"}),
        mod("damage", "25%", **{"if": "target has at least 1 stack of bleeding"}),
        mod("damage", "25% per target stack of bleeding"),
    ],
)
@pytest.mark.parametrize(("flag", "extra"), [("", 100), (" --secret", 0)])
def test_a_secret_status_is_not_seen(effect, flag, extra):
    def lost(sheet):
        return hurt(dojo(sheet).play(moderator=f"status Ren bleeding{flag}").play(Aiko="Ember at Ren"))

    assert lost(gifted(effect)) - lost({}) == extra


def test_a_known_status_is_still_seen_beneath_a_secret_one():
    table = dojo(gifted(mod("damage", "25%", **{"if": "target is stunned"})))
    table.play(moderator=["status Ren stunned for 2 rounds", "status Ren stunned for 3 rounds --secret"])
    assert hurt(table.play(Aiko="Ember at Ren")) == 500


@pytest.mark.parametrize(("flag", "stung"), [("", 7), (" --secret", 0)])
def test_a_secret_loss_is_not_counted(flag, stung):
    sting = {"when": "a round ends", "if": "hp lost this round over 0", "damage": 7, "on": "all enemies"}
    assert hurt(dojo(gifted(sting)).play(moderator=f"damage Aiko 50{flag}")) == stung


@pytest.mark.parametrize(("asker", "damage"), [("Aiko", 400), ("Ren", 500)])
def test_a_private_status_is_seen_by_its_owner_alone(asker, damage):
    sheets = {"Aiko": {"abilities": []}, "Ren": gifted(mod("dodge", 1, when="a round starts"))}
    whose = "I have" if asker == "Ren" else "target has"
    sheets[asker]["abilities"].append(
        {"name": "Pry", "effects": [mod("damage", "25%", **{"if": f"{whose} Gift"})]}
    )
    table = dojo(*sheets.values()).play(**{asker: "Ember"})
    assert hurt(table) + hurt(table, "Aiko") == damage


@pytest.mark.parametrize(("hidden", "holds"), [(False, True), (True, False)])
def test_a_hidden_fighters_pools_are_not_seen(hidden, holds):
    table = Table("pow_agl", {"Aiko": {}, "Ren": {}}).play(Ren="hide" if hidden else "pass")
    occasion = Occasion(table.fight, table["Aiko"], table["Ren"])
    assert read_condition("target chakra over 0").holds(occasion) is holds


@pytest.mark.parametrize(("flag", "seen_by"), [("", ("Aiko",)), (" --secret", ())])
def test_what_a_secret_status_sets_off_is_secret(flag, seen_by):
    table = dojo(gifted(mod("dodge", 1, when="I take damage")))
    table.play(moderator=f"status Aiko bleeding{flag}").play()
    assert {each.seen_by for each in table["Aiko"].statuses if each.title() == "Gift"} == {seen_by}
