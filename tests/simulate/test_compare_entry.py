"""`simulate --compare` with a technique or an ability."""

import json

import pytest

from tests.command_line import kumite, refusal
from tests.simulate.fights import figures, write
from tests.web.table import lay_out

pytestmark = pytest.mark.usefixtures("_folder")

GENIN = {"level": 10, "rank": "genin", "mods": {"con": 9}}
LASH = {"kind": "ninjutsu", "rank": "D", "damage": "6d6"}
ENTRIES = {
    "techniques": {"Fire Lash": LASH, "Great Fire Lash": LASH, "Spark": {"kind": "ninjutsu", "rank": "E"}},
    "abilities": {"Grit": {"effects": [{"modifier": "damage", "value": 9}]}},
}


def duel(aiko, ren=None, name="entry.yaml"):
    fighters = [{"name": "Aiko"} | GENIN | aiko, {"name": "Ren"} | GENIN | (ren or {})]
    write(name, json.dumps({"ruleset": "d20_rp", "fighters": fighters} | ENTRIES))
    return name


def without(file, entry):
    return figures(file, "--compare", entry)["compare"]["without"]


def test_a_strong_technique_is_worth_more_than_the_noise():
    data = figures(duel({"techniques": ["Fire Lash"]}, {"techniques": ["Spark"]}), "--compare", "fire lash")
    assert data["compare"]["rule"] == "Fire Lash"
    assert data["compare"]["wins"]["Aiko"]["difference"] > 0.2
    assert data["compare"]["wins"]["Aiko"]["beyond_noise"]


@pytest.mark.parametrize(
    ("entry", "has"),
    [("Fire Lash", {"techniques": ["Spark", "Fire Lash"]}), ("Grit", {"abilities": ["Grit"]})],
)
def test_the_fights_without_it_are_those_of_a_sheet_that_lacks_it(entry, has):
    lacking = figures(duel({"techniques": ["Spark"]}, name="lacking.yaml"))
    assert without(duel({"techniques": ["Spark"]} | has), entry).items() <= lacking.items()


def test_tactics_lose_only_what_names_it():
    techniques = ["Fire Lash", "Great Fire Lash"]
    kept = [{"if": "round 2", "post": "Great Fire Lash at enemy"}, "attack enemy"]
    naming = [
        {"if": "I have no Fire Lash and round 3", "post": "pass"},
        {"if": "round 1", "post": ["defend by dodge", "Fire Lash at enemy"]},
    ]
    lacking = {"techniques": techniques[1:], "tactics": [{"if": "round 1", "post": "defend by dodge"}, *kept]}
    expected = figures(duel(lacking, name="lacking.yaml"))
    assert (
        without(duel({"techniques": techniques, "tactics": naming + kept}), "Fire Lash").items()
        <= expected.items()
    )


def test_a_summons_technique_counts_as_its_owners():
    toad = {"name": "Toad", "hp": 20, "mods": {"wis": 5}, "techniques": ["Fire Lash"]}
    data = figures(duel({"summon": toad}, {"techniques": ["Great Fire Lash"]}), "--compare", "Fire Lash")
    assert data["compare"]["wins"]["Aiko"]["difference"] > 0


def test_a_name_in_front_takes_it_from_one_fighter():
    both = duel({"techniques": ["Fire Lash"]}, {"techniques": ["Fire Lash"]})
    assert (
        "compare 'Aiko: Fire Lash'"
        in kumite("simulate", both, "--compare", "Fire Lash", "--fights", 2).stderr
    )
    assert figures(both, "--compare", "Ren: Fire Lash")["compare"]["wins"]["Ren"]["difference"] > 0.2


def test_the_originals_name_takes_it_from_every_copy():
    ren = {"techniques": ["Fire Lash"]}
    lacking = figures(duel({"name": "Bandit x2", "techniques": ["Spark"]}, ren, "lacking.yaml"))
    having = duel({"name": "Bandit x2", "techniques": ["Spark", "Fire Lash"]}, ren)
    assert without(having, "Bandit: Fire Lash").items() <= lacking.items()


def verdict(file, entry, fights=40):
    report = kumite("simulate", file, "--compare", entry, "--fights", fights, "--jobs", 1, "--seed", 1).stdout
    return report.partition("Damage by technique")[2]


def test_one_that_is_never_used_is_not_called_worthless():
    file = duel(
        {"techniques": ["Fire Lash", "Great Fire Lash"], "tactics": ["Great Fire Lash at enemy", "pass"]}
    )
    said = verdict(file, "Fire Lash", 5)
    assert "Unknown: the tactics never used it" in said
    assert "such as 'Fire Lash at enemy'" in said
    assert "noise" not in said
    assert figures(file, "--compare", "Fire Lash", fights=5)["compare"]["never_used"]


def test_a_gain_is_put_in_words_with_how_often_it_was_posted():
    lash = LASH | {"name": "Lash", "reminders": ["It scorches."]}
    file = duel(
        {"techniques": [lash], "tactics": ["Lash at enemy"]}, {"tactics": [{"if": "round 1", "post": "pass"}]}
    )
    said = verdict(file, "Lash")
    assert "more wins in 100 fights, give or take" in said
    assert "It was posted in 100.0% of the fights." in said
    assert "Its reminders are not played" in said
    assert figures(file, "--compare", "Lash", fights=6, jobs=2)["compare"]["posted_in"] == 6


def test_an_ability_that_never_comes_up_is_not_blamed_on_the_tactics():
    file = duel({"abilities": ["Grit"], "tactics": ["pass"]})
    assert "It changed nothing in this match-up." in verdict(file, "Grit", 5)
    assert figures(file, "--compare", "Grit", fights=5)["compare"]["posted_in"] is None


def test_a_one_sided_match_up_is_said_to_tell_nothing():
    assert "one-sided" in verdict(duel({"abilities": ["Grit"]}, {"tactics": ["pass"]}), "Grit", 5)


def test_a_loss_is_put_down_to_the_tactics():
    file = duel({"techniques": ["Spark", "Fire Lash"], "tactics": ["Spark at enemy"]})
    assert "the tactics use it badly" in verdict(file, "Spark")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("Fire Lsah", "Did you mean 'Fire Lash'?"),
        ("Grit", "Nor is it a technique, ability or item on any fighter's sheet."),
        ("Ren: Fire Lash", "Ren's sheet has no 'Fire Lash'."),
        ("Aikko: Fire Lash", "Did you mean 'Aiko'?"),
        ("Omen", "Only the moderator plays Omen"),
    ],
)
def test_what_cannot_be_compared_is_refused(typed, words):
    omen = {"name": "Omen", "kind": "genjutsu", "rank": "C", "manual": True}
    assert words in refusal("simulate", duel({"techniques": ["Fire Lash", omen]}), "--compare", typed)


@pytest.mark.parametrize("ruleset", ["d20_rp", "ninpocho", "pow_agl"])
def test_in_a_campaign_it_is_for_the_moderator(ruleset, tmp_path):
    store = lay_out(tmp_path, ruleset)
    for sheet in (tmp_path / "characters").iterdir():
        tactics = [{"if": "round 2", "post": "yield"}, "Wisp at enemy"] if sheet.stem == "0" else ["pass"]
        sheet.write_text(json.dumps(json.loads(sheet.read_text()) | {"tactics": tactics}))
    store.start("bridge", [["Aiko"], ["Ren"]])
    assert refusal("simulate", "--compare", "Wisp") == refusal("simulate", "--compare", "Wasp").replace(
        "Wasp", "Wisp"
    )
    assert figures("--compare", "Wisp", "--view", "moderator")["compare"]["rule"] == "Wisp"
