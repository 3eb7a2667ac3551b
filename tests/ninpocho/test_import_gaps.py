"""A figure that a text states is read right or asked for, however it is worded."""

from pathlib import Path

import pytest
from ruamel.yaml import YAML

from kumite_ninpocho.importing.sheets import draft_sheet
from tests.ninpocho.dojo import dojo
from tests.ninpocho.drafting import BLANK, drafted

CATALOGUE = Path(__file__).parents[2] / "examples/forum"
SECOND = Path(__file__).parents[1] / "catalogue/second"
FIGURES = YAML(typ="safe").load(SECOND / "figures.yaml")
ASKED = {"jutsu/ember_wheel.txt": {"master.damage"}, "jutsu/wild_swing.txt": {"damage"}}


def flat(fields, prefix=""):
    found = {}
    for key, value in fields.items():
        found |= flat(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
    return found


def jutsu(text):
    return flat(drafted("Ash (E-Rank Ninjutsu)\n" + text.replace(" // ", "\n")))


@pytest.mark.parametrize("name", FIGURES)
def test_each_entry_of_the_second_set_gives_its_figures(name):
    text = (SECOND / name).read_text(encoding="utf-8")
    got = flat(draft_sheet(text)[0] if name.startswith("sheets") else drafted(text))
    for key, wanted in flat(FIGURES[name]).items():
        figure = got.get(key, got.get(key.removeprefix("master.")))
        if key.endswith("hits"):
            figure = min(figure, got.get("hits_a_target", figure))
        assert str(figure).lower() == str(BLANK if key in ASKED.get(name, ()) else wanted).lower(), key


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("Rank 1: 90 damage // Cost: a hefty 300 of your reserves", "cp"),
        ("Rank 1: 90 damage // Cost: 30 CP, and a steady 15 drips out per round", "maintain"),
        ("Rank 1: 90 damage // Master: 99 damage // Cost: somewhere near 30, later 40", "master.cp"),
        ("Rank 1: 90 damage // Master: The flame swells to 120.", "master.damage"),
        ("Rank 1: 90 damage // Master: Twice as hot, so double it.", "master.damage"),
        ("Rank 1: Heals 90 HP // Master: A good 120 comes back.", "master.heal"),
        ("Rank 1: 90 damage, -2 accuracy // Master: Its accuracy is a point better.", "master.accuracy"),
        ("Rank 1: A barrier with 300 HP // Master: It thickens to 400.", "master.barrier.hp"),
        ("Rank 1: A flame of some 90 // Master: 120 damage", "damage"),
        ("Rank 1: Deals 900 damage, which is 450 from the left and right alike.", "damage"),
        ("Rank 1: Fires three darts for 600 damage.", "hits"),
        ("Rank 1: 6 x 90 damage // Notes: Four is the limit for the same enemy.", "hits_a_target"),
    ],
)
def test_a_figure_that_is_stated_and_unread_is_asked_for(text, asked):
    assert jutsu(text)[asked] == BLANK


@pytest.mark.parametrize(
    "sentence",
    [
        "Two rounds later you crash, taking 500 damage.",
        "You stagger, suffering 500 damage.",
        "It burns the user for 500 damage.",
        "The backlash is 500 damage.",
        "At the end of the round, it bursts for 500 damage.",
    ],
)
def test_later_or_self_inflicted_damage_is_no_attack(sentence):
    draft = jutsu(f"Effect: {sentence}")
    assert ("damage" in draft, draft["reminders"]) == (False, [sentence])


def test_a_rule_with_no_digit_is_not_flavour():
    draft = drafted((SECOND / "abilities/heron_guard.txt").read_text(encoding="utf-8"), "ability")
    assert "free basic strike" in str(draft["reminders"])


@pytest.mark.parametrize("title", ["~ Bracers ~", "Bracers - Gear", "★ Bracers ★ (Gear)"])
def test_a_name_loses_its_decoration(title):
    assert drafted(f"{title}\n+1 Dodge", "item")["name"] == "Bracers"


@pytest.mark.parametrize(("rank", "cost"), [("Rank 1", 380), ("Master", 470)])
def test_a_special_action_costs_what_its_rank_says(rank, cost):
    palm = drafted((CATALOGUE / "jutsu/knitting_palm.txt").read_text(encoding="utf-8"))
    table = dojo({"techniques": [palm | {"mastered": True, "rank": "C"}]})
    table.play(Aiko=f"Knitting Palm {rank} (special action) on Ren")
    assert table.lost("Aiko", "cp") == cost
