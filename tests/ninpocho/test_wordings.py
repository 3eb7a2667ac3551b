import pytest

from kumite import Refusal
from kumite.posts.adjustments import claims_echoed
from kumite.posts.posts import read_post
from tests.ninpocho.dojo import armed, dojo, jutsu

EMBER = jutsu(subtype="fire", cp=100, damage=400, specials={"heavy": {"surcharge": 50, "damage": 600}})
SHEET = {"affinities": {"fire": "major"}, "items": [{"name": "Ox Pill", "heal": 100}], **armed()}


def table():
    return dojo(SHEET, bo={}, Ember=EMBER, Riddle=jutsu(name_only=True))


def read(text):
    at = table()
    return read_post(at.fight, at["Aiko"], text)


def described(text):
    return [action.describe() for action in read(text).actions]


@pytest.mark.parametrize(
    ("line", "plain"),
    [
        ("Take an Ox Pill", "use Ox Pill"),
        ("Overcharged Ember at Ren", "Ember at Ren (overcharge)"),
        ("Ember: heavy at Ren", "Ember at Ren (heavy)"),
        ("Ember: heavy\n- at Ren", "Ember at Ren (heavy)"),
        ("Ember at Ren (+2 accuracy, heavy)", "Ember at Ren (heavy)"),
        ("Riddle\n- Target: Ren", "Riddle at Ren"),
        ("Cloud at Ren and Bo, then Gust at Bo", "Cloud at Ren and Bo\nGust at Bo"),
    ],
)
def test_other_words_mean_the_same(line, plain):
    assert described(line) == described(plain)


@pytest.mark.parametrize("line", ["release Glow and Wall", "3 AP: Ember at Ren, then hide"])
def test_parts_that_may_share_a_verb_or_a_cost_are_refused(line):
    with pytest.raises(Refusal):
        read(line)


@pytest.mark.parametrize(
    "words",
    [", +5% damage from Grudge (1 AP)", ", +5% damage from Grudge - 1ap", " [+5% damage, Grudge] (1 AP)"],
)
def test_a_claim_may_follow_a_comma_and_so_may_its_source(words):
    claims = read(f"Ember at Ren{words}").actions[0].review.claims
    assert [(each.number, each.value, each.source) for each in claims] == [
        ("damage", 5, "Grudge"),
        ("ap", 1, ""),
    ]


@pytest.mark.parametrize(
    ("trade", "differences"), [("+1 dodge, -2 accuracy", 0), ("+1 dodge, -1 accuracy", 1)]
)
def test_only_a_wrong_trade_for_a_stance_goes_to_the_moderator(trade, differences):
    assert len(table().play(Aiko=f"Defensive Stance ({trade})").events("claim")) == differences


def test_the_echo_shows_a_line_of_what_is_left():
    (echo,) = claims_echoed(table().fight, read("Ember at Ren\nCarry over 1 AP"))
    assert echo.startswith("not played")
    assert "Carry over 1 AP" in echo


def test_a_weapon_dropped_for_seals_says_why():
    events = table().play(Aiko="Wheel at Ren").events("action")
    assert "drops Blade to free both hands for seals" in events[0].text
