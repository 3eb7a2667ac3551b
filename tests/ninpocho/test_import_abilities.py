from pathlib import Path

import pytest

from kumite_ninpocho.importing.entries import kind_of_entry
from tests.ninpocho.dojo import hurt, mod
from tests.ninpocho.drafting import BLANK, drafted, loaded

CATALOGUE = Path(__file__).parents[2] / "examples/forum"
ITEMS = ("ashlily_extract", "cowards_tea", "echo_edge", "quilted_vest", "smiths_resin", "weeping_groove")


def ability(text):
    return {key: value for key, value in drafted(f"Gift\n{text}", "ability").items() if key != "name"}


@pytest.mark.parametrize("path", sorted(CATALOGUE.glob("abilities/*.txt")), ids=lambda path: path.stem)
def test_each_catalogue_entry_is_known_for_what_it_is_and_loads(path):
    text = path.read_text(encoding="utf-8")
    what = "item" if path.stem in ITEMS else "technique" if path.stem == "paper_canopy" else "ability"
    draft = drafted(text, what)
    assert kind_of_entry(text) == what
    assert draft["name"].lower().replace("'", "").replace(" ", "_") == path.stem
    loaded(what, draft)


@pytest.mark.parametrize(
    "text",
    ["Hi all, welcome!\nPost new jutsu below.", "Thanks for this\nI think +2 accuracy is too much.", ""],
)
def test_chat_is_no_entry(text):
    assert kind_of_entry(text) is None


@pytest.mark.parametrize(
    ("text", "effects"),
    [
        ("Effect: +1 Accuracy with Slashing Taijutsu.", [mod("accuracy", 1, only="slashing")]),
        ("- The user takes 5% less damage.", [mod("damage_taken", "-5%")]),
        ("- Fire Ninjutsu deal +10% damage", [mod("damage", "+10%", only="fire")]),
        ("Effect: All jutsu cost 8% less chakra.", [mod("cp_cost", "-8%", only="jutsu")]),
        ("Grants +1 Evasion/Gen Save.", [mod("dodge", 1), mod("genjutsu_save", 1)]),
        ("Effect: The user regains 2% max CP each round.", [{"regain": "2%", "pool": "cp"}]),
    ],
)
def test_what_always_holds_is_an_effect(text, effects):
    assert ability(text) == {"effects": effects}


@pytest.mark.parametrize(
    "text",
    [
        "- +2 Awareness while in stealth.",
        "Cost: 1 AP\nEffect: The user gains +10% damage.",
        "Effect: Choose a path.\n- +10% damage\n- +2 dodge",
        "- Ox: +10% damage\n- Hare: +2 dodge",
        "Effect: +10% damage. Only works at night.",
        "Effect: The target suffers -1 dodge.",
        "- Below half HP, the user has +2 dodge.",
    ],
)
def test_an_option_or_a_condition_is_never_always_on(text):
    assert list(ability(text)) == ["reminders"]


@pytest.mark.parametrize(
    ("opening", "when"),
    [
        ("Whenever the user is hit", "I am hit"),
        ("After dodging", "I dodge"),
        ("If you miss", "I miss"),
        ("Each time the user lands a hit", "I hit"),
        ("At the start of each round", "a round starts"),
    ],
)
def test_a_reminder_comes_up_at_its_moment(opening, when):
    text = f"{opening}, a bell rings."
    assert ability(f"- {text}") == {"reminders": [{"when": when, "text": text}]}


@pytest.mark.parametrize("what", ["technique", "ability", "item"])
def test_a_name_alone_is_a_reminder(what):
    assert len(drafted("Long Stare", what)["reminders"]) == 1


def test_a_styles_effect_holds_once_it_is_entered():
    draft = drafted("Kiln Stance - Chakra Style\n• Hot Hands: Fire jutsu deal +10% damage.", "ability")
    table = loaded("ability", draft).play(Aiko=["Ember at Ren", "enter Kiln Stance", "Ember at Ren"])
    assert hurt(table) == 400 + 440


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        (
            "Type: Consumable\nUses: 2\nEffect: Restores 600 HP.",
            {"type": "consumable", "uses": 2, "heal": 600},
        ),
        (
            "Type: Gear\nUses: N/A\n- +2 Awareness\n- -1 Stealth",
            {"type": "gear", "effects": [mod("awareness", 2), mod("stealth", -1)]},
        ),
        (
            "Type: Poison (Inhaled)\nDuration: two rounds\n- The victim takes 80 damage per round.",
            {"type": "poison", "poison": "inhaled", "lasts": "2 rounds", "effects": [{"drain": 80}]},
        ),
        (
            "Type: Poison\n- The victim has -1 Dodge.",
            {"type": "poison", "poison": BLANK, "lasts": BLANK, "effects": [mod("dodge", -1)]},
        ),
        (
            "Type: Trap\n- Deals 500 damage.\n- Hits 2 targets.",
            {"type": "trap", "damage": 500, "reminders": ["Hits 2 targets."]},
        ),
    ],
)
def test_an_item_is_read_by_its_type(text, fields):
    draft = drafted(f"Kit\n{text}", "item")
    assert draft == {"name": "Kit"} | fields
    loaded("item", draft)
