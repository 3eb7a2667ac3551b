"""Ember costs 100 CP for 400 damage. Overcharge adds 15% damage for 20% more CP, and Focus 2 accuracy."""

import pytest

from kumite import Refusal
from tests.ninpocho.dojo import armed, dojo, hurt, jutsu, times

FIRE = {"affinities": {"fire": "major"}}
SPECIALS = {"heavy": {"surcharge": 50, "damage": 600}, "low wing": {"surcharge": 20, "targets": 2}}
EMBER = jutsu(subtype="fire", cp=100, damage=400, specials=SPECIALS)
NAMELESS = {
    "1": {"damage": 500, "description": "The bands are wound into one gust that goes through barriers."},
    "2": {"damage": 700, "description": "It can be aimed as a called shot."},
}
GALE = jutsu(cp=100, damage=400, specials=NAMELESS)
REED = jutsu(cp=100, damage=400, specials={"1": {"targets": 2, "description": "The sliver splits in two."}})


def played(*post, sheet=FIRE, **more):
    return dojo(sheet, bo={}, Ember=EMBER, Gale=GALE, Reed=REED, **more).play(Aiko=post)


def outcome(*post):
    table = played(*post)
    return hurt(table), table.lost("Aiko", "cp")


@pytest.mark.parametrize(
    "note",
    [
        "Overcharge",
        "overcharged",
        "Overcharging this one",
        "with Overcharge",
        "using my Overcharge affinity move here",
        "Affinity move: Overcharge",
        "Overcharge for the extra damage",
        "I'm using overcharge, so it should sting",
        "no special action, just Overcharge",
        "+15% damage from Overcharge",
    ],
)
def test_a_move_in_a_note_is_played_at_its_cost(note):
    assert outcome("1ap: Ember at Ren", f"- {note}") == (460, 120)


@pytest.mark.parametrize(
    "post",
    [
        ["Ember at Ren (+15% damage from Overcharge)"],
        ["Ember at Ren (+15% damage from Overcharge)", "- using Overcharge"],
        ["Ember (overcharge) at Ren (+15% damage from my Overcharge move)", "- Overcharge"],
        ["Ember at Ren, Overcharge"],
        ["Ember Overcharged at Ren"],
        ["Ember + Overcharge at Ren"],
        ["Ember - Overcharge at Ren"],
    ],
)
def test_a_move_is_played_once_however_often_it_is_named(post):
    assert outcome(*post) == (460, 120)


def test_a_cited_move_that_the_fighter_lacks_stays_a_claim():
    table = played("Ember at Ren (+15% damage from Overcharge)", sheet={})
    assert (hurt(table), table.lost("Aiko", "cp")) == (400, 100)


@pytest.mark.parametrize(
    "post",
    [
        ["Ember at Ren", "- Special Action: heavy"],
        ["Ember at Ren", "- Special Action - Heavy"],
        ["Ember at Ren", "- heavy"],
        ["Ember at Ren", "- using the heavy special"],
        ["Ember at Ren", "- the first special action"],
        ["Ember at Ren", "- Special Action: heavy, not Low Wing"],
        ["Ember (heavy) at Ren", "- Special Action: heavy"],
        ["Ember as Heavy at Ren"],
        ["Ember at Ren as heavy"],
        ["Ember Special Action: heavy on Ren"],
        ["Ember at Ren, Special Action - Heavy"],
    ],
)
def test_a_special_action_is_played_wherever_it_is_named(post):
    assert outcome(*post) == (600, 150)


@pytest.mark.parametrize(
    "note",
    [
        "no special action",
        "no special action, I know who's holding a sword",
        "not using the heavy special",
        "not comboing anything off it",
        "saving Overcharge for later",
        "without Overcharge",
        "no Overcharge",
        "Special Action: none",
        "Special Action - N/A",
        "special action not used",
        "nothing special",
        "Special thanks to the moderator",
        "can't afford Overcharge and heavy",
        "Thrift halves the special action's cost",
    ],
)
def test_a_note_that_turns_something_down_stays_a_note(note):
    assert outcome("Ember at Ren", f"- {note}") == (400, 100)


@pytest.mark.parametrize(
    "line",
    [
        "Reed (no special action)",
        "Reed\n- special action not used",
        "Reed\n- nothing special",
        "Reed\n- special thanks to all",
        "Reed\n- special action costs extra",
    ],
)
def test_an_only_special_action_is_not_played_unasked(line):
    assert "special" not in played(line, "- Target: Ren").events("action")[0].text


def test_an_attackers_own_limb_is_no_called_shot():
    assert "called shot" not in played("attack Ren", "- with my hands", "attack Ren with hands").text()


def test_a_move_that_is_only_mentioned_gets_a_warning():
    table = played("Ember at Ren", "- a friend says that overcharge would be good")
    assert hurt(table) == 400
    assert any("'overcharge', which is not played" in each.cause for each in table.reports)


@pytest.mark.parametrize(
    ("note", "damage"),
    [
        ("Special Action 2", 700),
        ("using the special action that winds it into one gust", 500),
        ("Special Action: called shot, going for her Hands", 700),
    ],
)
def test_a_nameless_special_is_known_by_its_number_or_description(note, damage):
    assert hurt(played("Gale at Ren", f"- {note}")) == damage


def test_a_bare_special_action_is_the_only_one_and_may_name_targets():
    table = played("Reed", "- Special Action to split it, one half at Ren and one at Bo")
    assert (hurt(table), hurt(table, "Bo")) == (400, 400)


@pytest.mark.parametrize(
    ("line", "note", "words"),
    [
        ("Gale at Ren", "Special Action", r"1 \(The bands are wound .*\) or 2 \(It can be"),
        ("Gale at Ren", "Special Action 3", "doesn't say which"),
        ("Ember at Ren", "Special Action: hevy", "heavy or low wing"),
        ("Gust at Ren", "Special Action", "has no special action"),
        ("Ember at Ren", "Overchrage", "Did you mean 'overcharge'"),
        ("Ember at Ren", "Overcharge if he is hurt", "leaves a choice open"),
        ("Ember at Ren", "Called Shot: Arms", "only a basic strike"),
        ("Sky at Ren", "Kinetic sense", "takes the visual sense"),
        ("Ember Rank 1 at Ren", "Mastered", "both at Rank 1"),
    ],
)
def test_an_order_in_a_note_that_cannot_be_played_is_refused(line, note, words):
    with pytest.raises(Refusal, match=words):
        played(line, f"- {note}")


@pytest.mark.parametrize(
    "post",
    [
        ["attack Ren", "- Called Shot: Arms"],
        ["attack Ren", "- aiming for his left arm"],
        ["attack", "- going for Ren's arms"],
        ["Attack Ren, Called Shot Arms"],
        ["attack Ren's arms"],
        ["punch Ren in the arm"],
        ["Basic attack on Ren - Called Shot Arms"],
        ["Called Shot Arms on Ren", "- Called Shot: Arms"],
    ],
)
def test_a_called_shot_is_played_wherever_it_is_named(post):
    # The arms are -2 to hit, so 12 against 10 is a 50% hit of 90.
    assert hurt(played(*post, dice={"Aiko": {"attack": 12}, "Ren": {"defence": 10}})) == 45


def test_a_note_makes_a_combo_of_the_technique_that_it_names():
    assert times(played("Wheel at Ren", "Ember at Ren", "- Combo'd off of Wheel")) == [2, 2.5]
    with pytest.raises(Refusal, match="straight after Cloud"):
        played("Wheel at Ren", "Ember at Ren", "- Combo'd off of Cloud")


def test_a_note_picks_the_weapon_and_the_rank():
    assert "with Blade" in played("attack Ren", "- using my Blade here", sheet=armed(equipped=False)).text()
    spin = jutsu(cp=50, damage=100, master={"damage": 125})
    assert hurt(played("Spin at Ren", "- Rank 1", sheet={"techniques": ["Spin (master)"]}, Spin=spin)) == 100


def test_a_note_gives_the_sense_that_an_entry_leaves_out():
    drag = jutsu("genjutsu", cp=100, maintain=50)
    assert "kinetic" in played("Drag at Ren", "- Kinetic sense", Drag=drag).text()


def test_a_note_gives_the_steps_of_defensive_stance():
    table = played("Enter Defensive Stance", "- +2 dodge for -2 accuracy")
    assert table.level("Aiko", "defensive stance") == 2
    assert "+2 dodge for -4 accuracy" in table.reports[0].cause


@pytest.mark.parametrize("line", ["Enter Defensive Stance x2", "Defensive Stance (+2 dodge, -4 accuracy)"])
def test_the_line_gives_the_steps_of_defensive_stance(line):
    table = played(line)
    assert table.level("Aiko", "defensive stance") == 2
    assert table.play(Aiko="Drop my Defensive Stance").level("Aiko", "defensive stance") == 0


def test_entries_that_have_only_a_name_take_any_wording():
    def blank(name, **fields):
        return {"name": name, "name_only": True, **fields}

    sheet = armed() | {
        "techniques": [blank("Spit", kind="item", ap=0, offensive=False)],
        "abilities": [blank("Crane Form")],
        "items": [blank("Oil", type="tool", ap=0)],
    }
    post = ["Enter Crane Form", "Apply Oil to Blade", "Spit as Guard", "- Special Action, wide at Ren"]
    told = [event.text for event in played(*post, sheet=sheet).events("action")]
    assert told == [
        "Aiko enters Crane Form (0.5 AP).",
        "Aiko uses Oil (to Blade).",
        "Aiko uses Spit (Guard) on Ren.",
    ]
