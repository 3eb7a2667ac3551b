"""The default tactics try the whole sheet, in the fight as the player knows it."""

import pytest

from kumite.hosting.fights import Dice, post_by_tactics, restore, save
from kumite.posts.calls import read_call
from kumite.testing import Table
from kumite_pow_agl.tactics import search
from tests.pow_agl.ring import ring, stats

STRONG = {"name": "Might", "effects": [{"modifier": "pow", "value": 30}]}
HEX = """\
import kumite as k

@k.verb("hex {target}")
def read_hex(line, target):
    return Hex(line.actor, (line.fighter(target),))

class Hex(k.CostedAction):
    costs = {"chakra": 10}

    def describe(self):
        return f"hex {self.targets[0]}"

    def act(self, fight, fighter):
        fight.tell("action", "{actor} hexes.", fighter)
        fight.hurt(fight.fighters[self.targets[0]], 6, "a hex")

@k.hook
def post_options(fighter):
    return ["hex enemy"] if fighter.name == "Aiko" else []
"""


def post(table, name="Aiko"):
    search._decided.clear()
    return post_by_tactics(table.fight, table[name]).splitlines()


def even(techniques, aiko=(), **ren):
    """Equals, of whom only Aiko has techniques. Each has seen the other attack."""
    sheets = {
        "Aiko": stats(10, 10, 10, techniques=[*techniques], **dict(aiko)),
        "Ren": {"techniques": [], **ren},
    }
    return ring(techniques, **sheets).play(Aiko="attack Ren", Ren="attack Aiko")


@pytest.mark.parametrize(
    "secret",
    [
        stats(40, 40, 40),
        {"techniques": ["Ward", "Slip"]},
        {"abilities": [STRONG]},
        {"weapon": {"name": "Axe", "pow": 30}},
        {"tactics": [{"post": "grab enemy"}]},
    ],
    ids=lambda secret: next(iter(secret)),
)
def test_what_an_enemy_has_not_shown_changes_no_post(secret):
    assert post(ring(Ren={"techniques": [], **secret})) == post(ring(Ren={"techniques": []}))


@pytest.mark.parametrize("call", ["status Ren restrained 5", "forbid Aiko block"])
def test_a_call_changes_the_post_only_if_it_is_public(call):
    def after(*calls):
        table = ring(Aiko=stats(12, 8), Ren={"techniques": []}).play(Ren="attack Aiko")
        for each in calls:
            table.fight.agenda.add(table.fight, read_call(table.fight, each))
        return post(table)

    assert after(f"{call} --secret") == after() != after(call)


def test_where_a_hidden_enemy_went_changes_no_post():
    def hidden_at(place):
        sheets = {"Aiko": {"at": [0, 0]}, "Ren": {"at": [9, 0]}, "Bo": {"at": [9, 9], "team": "Ren"}}
        return post(ring(**sheets).play(Ren=["hide", f"move to {place}"]))

    assert hidden_at("1, 0") == hidden_at("18, 0")


def test_what_an_enemy_has_shown_is_used():
    def against(power, agility):
        table = ring(
            Aiko=stats(10, 10, techniques=["Ward", "Slip"]),
            Ren=stats(power, agility, techniques=[], chakra=5),
        )
        return post(table.play(Ren="attack Aiko"))[-1]

    # Only Ward beats 12 POW, and only Slip beats 12 AGL.
    assert (against(12, 1), against(1, 12)) == ("Ward at Ren", "Slip at Ren")


def test_a_restored_fight_has_the_same_post():
    table = ring(Ren=stats(19, 22)).play(Aiko="Flare at Ren", Ren=["Ox", "Slip at Aiko"])
    before = post(table)
    table.fight = restore(table.rules, save(table.fight), Dice("another seed"))
    assert post(table) == before


def test_choosing_changes_nothing_in_the_fight_even_out_of_turn():
    table = ring().play(Aiko="Ox", Ren=["Ox", "grab Aiko"])
    before = save(table.fight)
    assert post(table) != ["pass"] != post(table, "Ren")
    assert save(table.fight) == before


def test_a_hurt_fighter_heals():
    mend = {"Mend": {"kind": "ninjutsu", "chakra": 5, "effects": [{"heal": 6, "on": "self"}]}}
    assert "Mend" in post(even(mend, {"now": {"injury": 12}}))
    assert "Mend" not in post(even(mend))


def test_a_buff_is_valued_by_its_effects():
    boosts = [{"modifier": "pow", "value": 9}, {"modifier": "agl", "value": 9}]
    buffs = {
        "Dud": {"kind": "buff", "chakra": 5, "effects": [{"modifier": "sol", "value": 9}]},
        "Zeal": {"kind": "buff", "chakra": 5, "effects": boosts},
    }
    assert [line for line in post(even(buffs)) if line in buffs] == ["Zeal"]


def test_a_buffs_points_are_split_where_they_win():
    table = even({"Surge": {"kind": "buff", "chakra": 5, "split": 12}})
    assert "Surge (6/6)" in post(table)  # An attack must beat both POW and AGL.


def test_an_ally_is_given_the_buff_that_lets_them_win():
    gift = {"Gift": {"kind": "buff", "type": "external", "chakra": 5, "pow": 9, "agl": 9}}
    sheets = {"Aiko": stats(1, 30, techniques=["Gift"]), "Bo": {"team": "Aiko", "techniques": []}}
    table = ring(gift, Ren={"techniques": []}, **sheets).play(Ren="attack Aiko", Bo="attack Ren")
    assert "Gift at Bo" in post(table)


def test_a_technique_whose_condition_fails_is_not_posted_and_nor_is_a_manual_one():
    great = {"kind": "ninjutsu", "chakra": 1, "pow": 30, "agl": 30}
    techniques = {"Last": great | {"if": "my chakra is below 10%"}, "Odd": great | {"manual": True}}
    lines = post(even(techniques, **stats(14, 14)))
    assert lines[0] == "block 1"
    assert not [line for line in lines if "Last" in line or "Odd" in line]


def test_a_house_rules_verb_is_tried(tmp_path):
    (rule := tmp_path / "hexes.py").write_text(HEX, "utf-8")
    table = Table("pow_agl", house_rules=[rule])
    assert "hex Ren" in post(table)
    assert table.finish(9).fight.winner == "Aiko"


def test_the_search_is_bounded_however_long_the_sheet():
    many = {f"Art {n}": {"kind": "ninjutsu", "chakra": n, "pow": n % 7, "agl": n % 5} for n in range(1, 70)}
    table = ring(many, Aiko=stats(10, 10))
    post(table)
    one_more_trial = 2 * 2 + 1
    assert (
        table.fight.tally["turns imagined"]
        <= search.MOST_TURNS + one_more_trial + search.FINALISTS * search.FINAL_TURNS
    )


def test_a_position_that_another_fight_reached_is_not_searched_again(monkeypatch):
    first = post(ring())
    monkeypatch.setattr(search, "Search", None)
    table = ring()
    assert post_by_tactics(table.fight, table["Aiko"]).splitlines() == first


def test_a_kept_post_is_handed_out_as_a_copy():
    table = ring(Ren={"techniques": []})
    before = post(table)
    for action in search.best_post(table.fight, table["Aiko"]):
        action.targets = ("Nobody",)
    assert post_by_tactics(table.fight, table["Aiko"]).splitlines() == before


def crowd(**sheets):
    """Too many to search among. Ren is the first of Aiko's enemies, and the others are far away."""
    others = {f"Thug {n}": {"team": "Ren", "at": [30 + n, 0]} for n in range(search.MANY)}
    return ring(**{"Aiko": {"at": [0, 0]}, "Ren": {"at": [1, 0]}} | others | sheets)


def test_in_a_crowd_a_glance_gives_the_post_that_the_whole_fight_would(monkeypatch):
    table = crowd().play(Ren=["Ox", "grab Aiko"], **{"Thug 0": "hide", "Thug 1": "Ox"})
    glanced = [post(table, name) for name in table.fight.fighters]
    monkeypatch.setattr(search, "_at_a_glance", search.Imagined.by)
    assert [post(table, name) for name in table.fight.fighters] == glanced


def test_in_a_crowd_what_the_target_has_not_shown_changes_no_post():
    assert post(crowd(Ren=stats(90, 90, at=[1, 0]))) == post(crowd(Ren=stats(1, 1, at=[1, 0])))
