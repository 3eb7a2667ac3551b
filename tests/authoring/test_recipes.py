"""The manual's page of recipes."""

import shlex

import pytest

from kumite_app.files.document import Document
from tests.command_line import kumite
from tests.docs import blocks
from tests.ninpocho.dojo import dojo, hurt

PAGE = "docs/rules_as_data.md"


def campaign_with(recipe, folder, monkeypatch):
    kumite("new", folder, "--ruleset", recipe.splitlines()[0].removeprefix("# "))
    monkeypatch.chdir(folder)
    (path := folder / "techniques/recipe.yaml").write_text(recipe)
    return path


@pytest.mark.parametrize("recipe", blocks(PAGE, "yaml"), ids=lambda text: text.splitlines()[2].split(":")[0])
def test_each_entry_of_a_recipe_loads_and_reads_back(recipe, tmp_path, monkeypatch):
    path = campaign_with(recipe, tmp_path / "dojo", monkeypatch)
    for section in Document.load(path).data.values():
        for name in section:
            said = kumite("entry", name).stdout
            assert name in said
            assert "Left to you" not in said


def test_the_commands_run(tmp_path, monkeypatch):
    [recipe] = [each for each in blocks(PAGE, "yaml") if "Leech Bite" in each]
    campaign_with(recipe, tmp_path / "dojo", monkeypatch)
    [commands] = blocks(PAGE, "console")
    entry, words, numbers = (kumite(*shlex.split(line)[2:]).stdout for line in commands.splitlines())
    assert "50% of damage dealt" in entry
    assert "I am hit" in words
    assert "damage_reduction" in numbers


def entries(section):
    recipes = [Document(text, PAGE).data for text in blocks(PAGE, "yaml")]
    return {name: keys for recipe in recipes for name, keys in recipe.get(section, {}).items()}


def casting(name, **sheets):
    return dojo(**sheets, **{name: entries("techniques")[name]})


def test_a_delayed_blast_goes_off_when_its_time_is_up():
    table = casting("Slow Fuse").play(Aiko="Slow Fuse").play()
    assert hurt(table) == 0
    assert hurt(table.play()) == 1200


def test_a_creation_bursts_on_whoever_destroys_it():
    table = casting("Powder Toad").play(Aiko="Powder Toad").play(Ren="Ember at Aiko's Toad")
    assert hurt(table) == 600


@pytest.mark.parametrize(("answer", "damage"), [([], 500), (["Peel Off"], 0)])
def test_a_tag_can_be_ignited_unless_it_is_peeled_off(answer, damage):
    table = casting("Tar Tag", aiko={"techniques": ["Tar Tag", "Knit"]}).play(Aiko="Tar Tag")
    assert hurt(table.play(Aiko=["Knit", "Ignite"], Ren=answer)) == damage


def test_a_charge_is_spent_by_one_attack():
    table = dojo({"abilities": [{"name": "Wind Up", **entries("abilities")["Wind Up"]}]})
    assert hurt(table.play(Aiko=["Gather", "Gather", "Ember", "Ember"])) == 480 + 400


def test_stepping_in_takes_one_attack_for_an_ally():
    table = casting("Step In", aiko={"team": "Leaf"}, bo={"team": "Leaf"})
    table.play(Aiko="if Bo is targeted, then Step In at Bo", Ren="Ember at Bo")
    assert (hurt(table, "Aiko"), hurt(table, "Bo")) == (400, 0)
