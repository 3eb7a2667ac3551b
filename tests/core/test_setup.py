import pytest

from kumite import Refusal
from kumite.testing import Table
from tests.core.sparring import Sparring


def problems(fighters, **sections):
    with pytest.raises(Refusal) as refusal:
        Table(Sparring, fighters, **sections)
    return {problem.where: f"{problem.cause} {problem.mend}" for problem in refusal.value.problems}


def test_every_problem_is_listed_at_once_with_its_mend():
    found = problems(
        {"Aiko": {"gritt": 1, "techniques": ["Embr"]}, "Ren": {"grit": True}, "Bo": {"now": {"hpp": 1}}},
        techniques={"Ember": {}, "Hex": {"effects": [{"modifer": "damage"}, {"status": "dazzed"}]}},
    )
    assert "Did you mean 'grit'?" in found["fighters", 0, "gritt"]
    assert "Did you mean 'Ember'?" in found["fighters", 0, "techniques", 0]
    assert "not a number" in found["fighters", 1, "grit"]
    assert "Did you mean 'hp'?" in found["fighters", 2, "now", "hpp"]
    assert "modifier" in found["techniques", "Hex", "effects", 0]
    assert "Did you mean 'dazed'?" in found["techniques", "Hex", "effects", 1]


@pytest.mark.parametrize("name", ["Moderator", "all", "Tom and Jerry", "Ren: Two", " REN "])
def test_a_name_that_would_be_ambiguous_is_refused(name):
    assert ("fighters", 1, "name") in problems({"Ren": {}, name: {}})


def test_names_that_one_view_could_mean_are_refused():
    assert ("fighters", 1, "name") in problems({"Bo Lin": {}, "Bo-Lin": {}})


def test_keys_and_teams_ignore_case():
    table = Table(
        Sparring, {"Aiko": {"Team": "Leaf", "NOW": {"HP": "12"}}, "Bo": {"team": "LEAF"}, "Ren": {}}
    )
    assert (table.pool("Aiko", "hp"), table["Bo"].team) == (12, "Leaf")


def test_a_pool_cannot_start_above_its_maximum():
    assert "maximum is 20" in problems({"Aiko": {"now": {"hp": 21}}, "Ren": {}})["fighters", 0, "now", "hp"]


def test_a_stated_maximum_overrides_the_formula():
    assert Table(Sparring, {"Aiko": {"max": {"hp": "1,500"}}, "Ren": {}}).pool("Aiko", "hp") == 1500


def test_an_amended_sheet_keeps_the_damage_taken():
    table = Table(Sparring, dice={"*": {"damage": 4}}).play(Ren="attack Aiko")
    table.fight.amend(table["Aiko"], table["Aiko"].sheet.but(grit=30))
    assert (table.pool("Aiko", "hp"), table["Aiko"].pools["hp"].max) == (26, 30)


def test_more_than_a_hundred_fighters_are_refused():
    assert "100 fighters" in problems({f"F{n}": {} for n in range(101)})[("fighters",)]


def test_a_fight_is_a_draw_after_a_thousand_rounds():
    table = Table(Sparring, {name: {"grit": 100_000} for name in ("Aiko", "Ren")}, reload=False).finish()
    assert (table.fight.state, table.fight.round) == ("drawn", 1000)


def test_a_tactics_line_that_yaml_took_for_a_bare_key_is_not_dropped():
    found = problems({"Aiko": {"tactics": [{"post": [{"If I am hit": None}, "attack enemy"]}]}, "Ren": {}})
    assert "'If I am hit:' is not understood" in found["fighters", 0, "tactics", 0, "post", 0]
