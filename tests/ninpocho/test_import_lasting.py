"""Swap families, binds' ends, rising penalties, dispels and counterattacks, played from their drafts."""

import pytest

from kumite import Refusal
from tests.ninpocho.dojo import dojo, gifted, hurt, mod
from tests.ninpocho.drafting import drafted
from tests.ninpocho.test_import_riders import technique

COUNTER = "Rebuke\n- After dodging, you may strike back with a Ninjutsu at +2 accuracy, at its usual cost.\n"
MISSING = {"Aiko": {"attack": 2}, "Ren": {"defence": 18}}
FROST = (
    "The chance of 'Rime' is 100%.",
    "'Rime' is only rolled when a dart causes bleeding.",
    "A target with 'Rime' has -1 dodge for 2 rounds. It stacks 2 times. Nothing can strengthen it.",
)


def swap(name):
    barred = "Can't be used in the same round as another 'Log' type jutsu."
    return technique("Auto-dodges one attack.", "Reflexive.", "1 round cooldown.", barred) | {"name": name}


def test_a_family_shares_its_round_but_not_its_cooldown():
    table = dojo({"techniques": [swap("Hen"), swap("Bale")], **gifted(mod("auto_dodges", 1))})
    hen, bale = "If I am targeted, then Hen", "If I am targeted, then Bale"
    assert hurt(table.play(Aiko=[hen, bale], Ren="Ember x2"), "Aiko") == 400
    assert hurt(table.play(Aiko=bale, Ren="Ember"), "Aiko") == 400
    assert hurt(table.play(Aiko=bale, Ren="Ember"), "Aiko") == 800


@pytest.mark.parametrize(("post", "bound"), [("Ember at Aiko", False), ("attack Aiko", True)])
def test_a_bind_ends_when_its_caster_is_hurt_enough(post, bound):
    draft = technique("Binds the target.", "It breaks if the user loses more than 5% of max HP in one round.")
    table = dojo({"techniques": [draft]}, {}, {}).play(Aiko="Art at Ren").play(Bo=post)
    assert any(each.name == "bound" for each in table["Ren"].statuses) == bound


def test_a_binds_end_is_a_reminder_on_what_binds_nobody():
    end = "It breaks if the user loses more than 5% of max HP in one round."
    assert technique("Deals 100 damage.", end)["reminders"] == [end]


def test_a_penalty_rises_and_falls_only_if_the_text_gives_its_start():
    head = "Sap\nType: Poison (Injury)\nDuration: 4 rounds\n- "
    ramp = "It grows 2 points a round until it reaches -5, then fades 3 points a round."
    draft = drafted(f"{head}At first the victim suffers -1 dodge. {ramp}", "item")
    assert (draft["effects"], draft.get("reminders")) == ([mod("dodge", [-1, -3, -5, -2])], None)
    assert drafted(head + ramp, "item")["reminders"] == [ramp]


def test_a_dispel_takes_more_on_a_critical():
    draft = technique(
        "Removes the latest debuff from an ally.", "On a critical, another 2 debuffs are removed."
    )
    assert draft["effects"] == [{"dispel": 1}, {"dispel": 2, "if": "technique is critical"}]
    assert "reminders" not in draft


@pytest.mark.parametrize(("die", "penalties"), [(30, [-1, -1]), (31, [])])
def test_a_named_effect_waits_on_bleeding_and_potency_leaves_it_alone(die, penalties):
    draft = technique("Throws 3 darts for 50 damage each. Bleeding is a 30% chance on each dart.", *FROST)
    table = dojo({"techniques": [draft], **gifted(mod("potency", 2))}, dice={"Aiko": {"chance": die}})
    statuses = table.play(Aiko="Art")["Ren"].statuses
    assert [each.value for each in statuses if each.name == "buff"] == penalties
    assert "reminders" not in draft


def test_a_counterattack_is_played_once_chosen_and_within_its_limit():
    ability = drafted(f"{COUNTER}- Up to one counter per round.", "ability")
    table = dojo(ren={"abilities": [ability]}, dice=MISSING).play(
        Ren="Hello! My Rebuke is Ember.\nActions:\npass"
    )
    assert hurt(table.play(Aiko="Ember at Ren x2"), "Aiko") == 400


@pytest.mark.parametrize(("others", "count"), [([], 0), ([{"name": "Wolf Pack"}], 1)])
def test_only_whoever_has_both_abilities_is_reminded_that_they_clash(others, count):
    ability = drafted(f"{COUNTER}- It doesn't stack with the Wolf Pack ability.", "ability")
    table = dojo({"abilities": [ability, *others]}).play(Aiko="attack Ren")
    assert len(table.events("reminder")) == count


def test_my_entry_is_chooses_only_for_an_entry_with_a_choice():
    grudge = {"name": "Grudge", "choose": {"rival": "enemy"}}
    table = dojo({"abilities": [grudge, {"name": "Calm"}]}).play(Aiko="My Grudge is Ren.")
    assert [each.value for each in table["Aiko"].statuses if each.name == "choice"] == ["Ren"]
    with pytest.raises(Refusal):
        table.play(Aiko="My Calm is Ren.")


def test_a_follow_up_is_read_with_what_holds_for_any():
    rule = "Each full hit is followed by an aftershock, rolled at the same accuracy, for 10% of its damage."
    ability = drafted(f"Tremor\n- {rule}\n- The aftershock carries no effects.", "ability")
    assert "reminders" not in ability
    assert hurt(dojo({"abilities": [ability]}).play(Aiko="Ember")) == 400 + 40
