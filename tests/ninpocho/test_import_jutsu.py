from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from tests.ninpocho.dojo import hurt
from tests.ninpocho.drafting import BLANK, drafted, loaded

CATALOGUE = Path(__file__).parents[2] / "examples/forum"
FIGURES = YAML(typ="safe").load(Path(__file__).parents[1] / "catalogue/figures.yaml")
JUTSU = sorted(name for name in FIGURES if name.startswith("jutsu/"))


def text_of(name):
    return (CATALOGUE / name).read_text(encoding="utf-8")


def read(text):
    """What some lines give under a title, less the title's fields and any cost."""
    fields = drafted("Ash (E-Rank Ninjutsu)\n" + text.replace(" // ", "\n"))
    assert [fields.pop(key) for key in ("name", "rank", "kind")] == ["Ash", "E", "ninjutsu"]
    return {key: value for key, value in fields.items() if (key, value) != ("cp", BLANK)}


def chance(percent, **effect):
    return {"chance": f"{percent}%", **effect}


@pytest.mark.parametrize("name", JUTSU)
def test_each_catalogue_jutsu_gives_its_figures_and_loads(name):
    draft, wanted = drafted(text_of(name)), dict(FIGURES[name])
    master = wanted.pop("master", {})
    for figures, got in ((wanted, draft), (wanted | master, draft | draft.get("master", {}))):
        got = got | {"hits": min(got.get("hits", 1), got.get("hits_a_target", 99))}
        assert {key: got.get(key) for key in figures} == figures
    loaded("technique", draft)


@pytest.mark.parametrize(
    "title",
    [
        "Ash Bolt - Mastered",
        "Ash Bolt said:",
        "Ash Bolt said:Ash Bolt",
        "Scroll Keeper said:\nAsh Bolt",
        "[b]Ash Bolt [i]- Fire Ninjutsu[/i][/b]",
        "3) Ash Bolt {Mastered}",
        "Ash Bolt (E-Rank Fire Ninjutsu)",
        "## Ash Bolt | Rank 1",
        "Name: Ash Bolt",
        '[spoiler="Ash Bolt"]',
        "Ash BoltA puff of soot, thrown hard enough to sting the eyes and nose.",
    ],
)
def test_the_name_is_read_without_what_shares_its_line(title):
    assert drafted(f"{title}\nRank 1: Deals 95 damage.")["name"] == "Ash Bolt"


@pytest.mark.parametrize(
    "name", ["Fire Style: Ash Bolt", "Katon - Ash Bolt", "Clone Jutsu", "Wrath of the Kiln"]
)
def test_a_name_of_several_parts_is_kept_whole(name):
    assert drafted(f"{name}\nRank 1: Deals 95 damage.")["name"] == name


@pytest.mark.parametrize(
    ("line", "classed"),
    [
        ("Prerequisites: D rank, Lava Affinity", ("D", "ninjutsu", "lava")),
        ("Prereqs: C-Rank, 2 Mastered Earth Jutsu", ("C", "ninjutsu", "earth")),
        ("Requirements: any Thrown weapon", (BLANK, "taijutsu", "thrown")),
        ("Prerequisites: Fire Affinity and Wind Affinity", (BLANK, "ninjutsu", None)),
        ("Prerequisites: Medic Rank, 2 C-rank jutsu", (BLANK, "medical", None)),
        ("Rank: B\nType: Genjutsu (Audial)", ("B", "genjutsu", "audial")),
        ("A swift water ninjutsu from the coast.", (BLANK, "ninjutsu", "water")),
        ("Good against a fire ninjutsu.", (BLANK, BLANK, None)),
        ("Effect: Cast at +1 DC.", (BLANK, "genjutsu", None)),
    ],
)
def test_rank_kind_and_element_are_read_where_the_text_shows_them(line, classed):
    draft = drafted(f"Ash\n{line}\nRank 1: Deals 95 damage.")
    assert (draft["rank"], draft["kind"], draft.get("subtype")) == classed


@pytest.mark.parametrize(
    "text",
    [
        "Damage: 4400/5500 // CP: 2200/2750",
        "Deals 4,400/5,500 damage for 2,200 CP/2,750 CP.",
        "Rank 1: 4,400 damage // Rank 2: 5,500 damage // Cost: 2200 CP // Master cost: 2750 CP",
        "Rank 1 // 4400 damage // Cost: 2200 CP // Master Rank // 5500 damage // Cost: 2750 CP",
        "Rank 1: 4400 damage // Master: 5500 damage // Cost: // Rank 1: 2200 // Master: 2750 CP",
        "Rank 1 (2200 CP): 4400 damage // Master (2750 CP): 5500 damage",
        "Damage: 4400/5500 // Cost (Rank 1): 2200 CP // Cost (Master): 2750 CP",
        "Damage: 4400/5500 // Cost: Rank 1: 2,200 CP, Master: 2,750 CP",
        "rank 1 - 4400 dmg, 2200cp // master - 5500 dmg, 2750cp",
        "Rank 1: Does 4400 damge. Master: Damage rises to 5500. Cost: 2200/2750 Chakra",
    ],
)
def test_two_ranks_read_alike_in_each_layout(text):
    assert read(text) == {"damage": 4400, "cp": 2200, "master": {"damage": 5500, "cp": 2750}}


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("Rank 1: Deals 3 x 95 damage at -1 Accuracy.", {"hits": 3, "damage": 95, "accuracy": -1}),
        (
            "Rank 1: throws a pair of coals that deal 310 dmg each w/ +1 acc",
            {"hits": 2, "damage": 310, "accuracy": 1},
        ),
        ("Hits twice for 120 damage. Costs 60 CP.", {"hits": 2, "damage": 120, "cp": 60}),
        (
            "Effect: Strikes the enemy five times, dealing 330 damage with each hit.",
            {"hits": 5, "damage": 330},
        ),
        (
            "Effect: Makes 2 attacks with a +1 bonus to accuracy that each deal 310 base damage.",
            {"hits": 2, "damage": 310, "accuracy": 1},
        ),
        (
            "Effect: A dozen senbon fall, 85 damage each. // Notes: A maximum of 8 hits per target.",
            {"hits": 12, "damage": 85, "hits_a_target": 8},
        ),
        (
            "Effect: Attacks one foe with a -2 Accuracy penalty, causing 1200 points of damage if it hits.",
            {"damage": 1200, "accuracy": -2},
        ),
        (
            "Damage: 880 // Accuracy: -2 // Bleed chance: 12% // AP: 2",
            {"damage": 880, "accuracy": -2, "ap": 2, "effects": [chance(12, status="bleeding")]},
        ),
        ("-285 damage // -1 Accuracy", {"damage": 285, "accuracy": -1}),
        (
            "Effect: Up to 3 foes take 2,900 damage, with a 15% chance of being stunned for 2 seconds.",
            {"targets": 3, "damage": 2900, "effects": [chance(15, status="stunned", lasts="2 seconds")]},
        ),
        (
            "Effect: Deals 1,150 Damage on impact and burns them for 60 damage per round for two rounds.",
            {"damage": 1150, "effects": [{"drain": 60, "lasts": "2 rounds"}]},
        ),
        (
            "Effect: Deals 500 damage and the user takes 100 damage.",
            {"damage": 500, "effects": [{"recoil": 100}]},
        ),
        (
            "Effect: Deals 90 damage and leaves the target with -2 accuracy for 10 seconds.",
            {"damage": 90, "effects": [{"modifier": "accuracy", "value": -2, "lasts": "10 seconds"}]},
        ),
        (
            "Effect: Increases the user's dodge by 2 for 20s.",
            {"effects": [{"modifier": "dodge", "value": 2, "lasts": "20 seconds", "on": "self"}]},
        ),
        (
            "Effect: Heals one ally for 450 HP and has a 10% chance to remove one rank of bleeding.",
            {"heal": 450, "effects": [chance(10, cure="bleeding")]},
        ),
        ("Effect: Restores 300 health plus 2% of the target's maximum HP.", {"heal": 300, "heal_percent": 2}),
        (
            "Effect: Creates a dome of tin that absorbs up to 1,300 damage. Lasts two rounds.",
            {"barrier": {"hp": 1300}, "lasts": "2 rounds"},
        ),
        (
            "Effect: Binds one foe. They can spend 2 AP for a 25% chance to escape. // - Breaks on damage.",
            {"bind": {"escape": 25, "ap": 2, "breaks": "on damage"}},
        ),
        ("Effect: Creates two water clones with 200 HP each.", {"effects": [{"clone": 2, "hp": 200}]}),
        (
            "Effect: Auto-dodges one attack. // - Reflexive. // - Can only be used once per battle.",
            {"dodge": True, "reflexive": True, "once_per": "battle"},
        ),
        ("Cost: 160 CP (80 CP/round)", {"cp": 160, "maintain": 80}),
        ("Cost: 300 CP // Maintenance: // 80 CP", {"cp": 300, "maintain": 80}),
        ("Cost: 500 chakra to cast, 250 per round to maintain", {"cp": 500, "maintain": 250}),
        ("Cost: 3% of max CP", {"cp_percent": 3}),
    ],
)
def test_a_sentence_that_is_wholly_read_leaves_no_reminder(text, fields):
    assert read(text) == fields


@pytest.mark.parametrize(
    "sentence",
    [
        "If the target is wet, deals 500 damage.",
        "Deals 300 damage, if the target is wet.",
        "Deals 300 damage only at night.",
        "Does not deal 300 damage.",
        "Reduces the next attack by 200 damage.",
        "Adds 120 damage to each melee attack.",
        "Deals 400 damage against clones.",
        "Has a 20% chance to deal 200 damage.",
        "Deals between 200 and 300 damage.",
        "Deals 200 to 300 damage.",
        "Deals 4.400 damage.",
        "Deals 2d6 damage.",
        "Deals 90 damage for every rank of bleeding.",
        "Deals 900 damage split between the targets.",
        "Takes 25% off the damage of one attack.",
        "Drains 100 CP.",
        "The target suffers -2 accuracy.",
        "The user has +2 accuracy against bleeding targets for 2 rounds.",
        "On a critical hit, has a 20% chance to cause bleeding.",
        "'Scorch' deals 50 damage per round for 2 rounds.",
    ],
)
def test_what_holds_only_sometimes_or_is_unclear_is_a_reminder_and_no_figure(sentence):
    assert read(f"Effect: {sentence}") == {"reminders": [sentence]}


def test_a_partly_read_sentence_is_a_reminder_that_says_what_is_played():
    sentence = "Deals 300 damage and knocks the target over."
    reminder = f"{sentence} [Already played: deals 300 damage.]"
    assert read(f"Effect: {sentence}") == {"damage": 300, "reminders": [reminder]}


def test_figures_under_the_authors_own_heading_are_not_the_techniques():
    fields = read("Rank 1: The target takes 300 damage // On the user: // 150 damage")
    assert fields == {"damage": 300, "reminders": ["On the user: 150 damage"]}


def test_each_rank_has_its_own_reminder_unless_master_only_adds():
    restated = read("Rank 1: Shoves them 5 meters. // Master: Shoves them 8 meters.")
    assert restated["reminders"] == ["Rank 1: Shoves them 5 meters."]
    assert restated["master"] == {"reminders": ["Master: Shoves them 8 meters."]}
    assert read("Rank 1: Shoves them 5 meters. // Master: It is silent.")["reminders"] == [
        "Shoves them 5 meters."
    ]


def test_a_cost_that_is_left_out_or_unread_is_to_fill_in():
    assert drafted("Ash\nRank 1: 44 damage")["cp"] == BLANK
    assert read("Rank 1: 44 damage, 22 CP // Master: 55 damage")["master"]["cp"] == BLANK
    worded = drafted("Ash\nCost: Half of the damage dealt.")
    assert (worded["cp"], worded["reminders"]) == (BLANK, ["Cost: Half of the damage dealt."])


def test_flavour_and_prerequisites_are_the_description():
    fields = read("A puff of soot. // Prerequisites: Soot Mastered // Rank 1: Deals 95 damage.")
    assert (fields["description"].endswith("A puff of soot. Prerequisites: Soot Mastered."), len(fields)) == (
        True,
        2,
    )


def test_a_genjutsus_damage_a_round_is_dealt_each_round():
    table = loaded("technique", drafted(text_of("jutsu/treacle_hour.txt")))
    table.play(Aiko="Treacle Hour at Ren")
    assert hurt(table) == 430
    table.play()
    assert hurt(table) == 860


def test_a_creation_has_its_action():
    table = loaded("technique", drafted(text_of("jutsu/furnace_hound.txt")))
    table.play(Aiko="Furnace Hound")
    table.play(Aiko="Hound: Bite at Ren")
    assert hurt(table) == 610


@pytest.mark.parametrize(
    ("text", "special"),
    [
        ("Special Action: +20% CP to hit 2 targets", {"cp": "+20%", "targets": 2}),
        ("Special Action (Focus): +10% CP, +2 Accuracy.", {"name": "Focus", "cp": "+10%", "accuracy": "+2"}),
        (
            "Special Action - Surge: For an additional 300 CP, deals 25% more damage.",
            {"name": "Surge", "cp": "+300", "damage": "+25%"},
        ),
        (
            "Special Actions: // - Scatter: Pay 20% more chakra to hit up to 3 targets at 60% damage.",
            {"name": "Scatter", "cp": "+20%", "targets": 3, "damage": "60%"},
        ),
    ],
)
def test_a_special_action_changes_its_techniques_figures(text, special):
    (got,) = read(f"Rank 1: Deals 400 damage. // {text}")["specials"]
    assert text.endswith(got.pop("description"))
    assert got == special


@pytest.mark.parametrize(
    "words",
    [
        "The flames instead form a wall in front of the user.",
        "For +10% CP it heals an ally in place of its usual effect.",
        "It is broken into three darts that share the damage.",
    ],
)
def test_an_unread_special_that_changes_the_whole_action_deals_nothing(words):
    draft = drafted(f"Ash\nE-Rank Ninjutsu\nRank 1: Deals 400 damage.\nSpecial Action - Twist: {words}")
    table = loaded("technique", draft).play(Aiko="Ash (Twist) at Ren")
    assert hurt(table) == 0
    assert draft["specials"][0]["reminders"][0].startswith(words)


def test_a_defensive_special_is_a_barrier_and_no_attack():
    table = loaded("technique", drafted(text_of("jutsu/river_kings_coil.txt")))
    table.play(Aiko="if I am targeted, then River King's Coil (Coiled Guard)", Ren="Wheel at Aiko")
    assert (hurt(table), hurt(table, "Aiko"), table.lost("Aiko", "cp")) == (0, 0, 2180)


@pytest.mark.parametrize("sort", ["Poison (Injury)", "Poison (Inhaled)", "Trap", "Consumable"])
@pytest.mark.parametrize("cost", ["3 AP, 2150 CP, 1075 CP/rnd to maintain", "2 drops, or 4 in the rain"])
def test_an_item_is_asked_for_no_figure_that_it_cannot_have(sort, cost):
    fields = drafted(f"Nettle\nType: {sort}\nCost: {cost}\nEffect: It stings.", "item")
    assert "master" not in fields
    loaded("item", fields)


REAL_LINES = [
    line
    for path in sorted(CATALOGUE.glob("[aj]*/*.txt"))
    for line in path.read_text("utf-8").splitlines()[1:]
]


@settings(max_examples=60)
@given(
    st.sampled_from(["technique", "technique", "ability", "item"]),
    st.lists(st.sampled_from(REAL_LINES), min_size=9, max_size=9, unique=True),
)
def test_any_mix_of_real_lines_loads(what, lines):
    loaded(what, drafted("\n".join(["Mix", *lines]), what))
