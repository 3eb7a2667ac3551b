import json

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from kumite.loading.installed import load_ruleset
from kumite_app.authoring.schemas import KINDS
from tests.authoring.bench import RULESETS, SHIPPED, write
from tests.command_line import kumite, refusal
from tests.docs import ROOT


def schema(*words):
    return Draft202012Validator(json.loads(kumite("schema", *words).stdout))


def as_an_editor_reads(text):
    return YAML(typ="safe").load(text)


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_a_valid_schema(kind):
    Draft202012Validator.check_schema(schema(kind).schema)


def test_the_bare_schema_takes_every_example_encounter():
    anything = schema()
    paths = [*ROOT.glob("examples/*.yaml"), *(load_ruleset(name).demo for name in RULESETS)]
    for path in paths:
        anything.validate(as_an_editor_reads(path))
    assert not anything.is_valid({"ruleset": "moot", "fighters": [{"name": "Ash", "wit": 1, "rank": "C"}]})
    assert not anything.is_valid({"ruleset": "chess", "fighters": []})


@pytest.mark.parametrize("ruleset", SHIPPED)
def test_a_rulesets_starter_file_is_a_technique_file(ruleset):
    schema("technique", ruleset).validate(as_an_editor_reads(load_ruleset(ruleset).starter))


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_new_campaigns_files_validate(ruleset, tmp_path):
    kumite("new", "game", "--ruleset", ruleset)
    for kind, files in (("campaign", "*.yaml"), ("sheet", "characters/*"), ("technique", "techniques/*")):
        validator = schema(kind, "--ruleset", ruleset)
        for path in (tmp_path / "game").glob(files):
            validator.validate(as_an_editor_reads(path))


@pytest.mark.parametrize(
    ("kind", "text", "valid"),
    [
        ("sheet", "{name: Ash, wit: 2, arguments: [Boast, {name: Aside, sting: 2}]}", True),
        ("sheet", "{Name: Ash, WIT: '2', standing: }", True),
        ("sheet", "{name: Ash, wit: 2, standng: 1}", False),
        ("sheet", "{name: Ash}", False),
        ("sheet", "{wit: [2]}", False),
        ("technique", "{name: Boast, sting: 1d6, manual: yes}", True),
        ("technique", "{name: Boast, stng: 1d6}", False),
        ("technique", "Boast: {effects: [{chance: 6%, modifier: bar, value: -2, on: User}]}", True),
        ("technique", "Boast: {effects: [{modifier: bar, value: -2, upon: self}]}", False),
        ("technique", "arguments: {Boast: {effects: [{modifer: bar, value: -2}]}}", False),
        ("campaign", "{ruleset: Moot, house_rules: one}", True),
        ("campaign", "{ruleset: moot, discord: {Server: 123, moderators: [45, '<@&6>']}}", True),
        ("campaign", "{ruleset: moot, discord: {moderators: [45]}}", False),
        ("campaign", "{ruleset: moot, discord: {server: 123, token: abc}}", False),
        ("campaign", "{ruleset: moot, rulings: {ties: attacker}}", False),
        (
            "encounter",
            "{ruleset: moot, fighters: [], rounds: [{Ash: [a, b]}], dice: {Ash: {attack: 2}}}",
            True,
        ),
        ("encounter", "{ruleset: moot, fighters: [], dice: {Ash: {atack: 2}}}", False),
        ("encounter", "{ruleset: moot, fighters: [{wit: 2}]}", False),
    ],
)
def test_lax_spellings_pass_and_mistakes_do_not(kind, text, valid):
    assert schema(kind, "moot").is_valid(as_an_editor_reads(text)) == valid


def test_in_a_campaign_it_knows_the_house_rules_fields():
    bearded = {"wit": 1, "beard": 2}
    assert not schema("sheet", "moot").is_valid(bearded)
    write("campaign.yaml", "ruleset: moot\nhouse_rules: [beards]")
    write("house_rules/beards.py", "import kumite\nclass Looks(kumite.SheetFields):\n    beard: int = 0")
    assert schema("sheet").is_valid(bearded)


def test_a_wrong_word_is_offered_its_mend():
    assert "Did you mean 'sheet'?" in refusal("schema", "shet")
    kumite("schema", "sheet", "campaign", status=2)
