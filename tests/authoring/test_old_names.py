"""A rule written for release 0.1.0 runs as it did, or is refused as it loads."""

import sys
from importlib import import_module
from pathlib import Path

import pytest

from kumite import Refusal
from kumite.loading.old_names import renamed
from kumite.testing import Table
from tests.authoring import test_docs
from tests.authoring.bench import SHIPPED, write
from tests.docs import ROOT, blocks


@pytest.fixture
def released():
    for block in blocks("tests/authoring/release_1/tutorial.md", "python"):
        write(block.partition("\n")[0].removeprefix("# "), block)


@pytest.mark.parametrize(
    "check",
    [
        test_docs.test_the_truce_holds_for_a_round_and_chakra_returns,
        test_docs.test_fury_grows_with_each_wound,
        test_docs.test_a_taunt_lasts_one_turn,
        test_docs.test_a_flat_critical_adds_five,
    ],
)
def test_the_released_tutorials_rules_do_what_they_did(released, check):
    check(released)


def test_its_modifier_and_its_effect_do_too(released):
    rules = [Path("house_rules/desperate.py"), Path("house_rules/leeching.py")]
    kiss = {"Kiss": {"kind": "taijutsu", "rank": "D", "effects": [{"leech": 2}]}}
    fighters = {"Aiko": {"vampire": True, "techniques": ["Kiss"], "now": {"hp": 1}}, "Ren": {}}
    table = Table("d20_rp", fighters, house_rules=rules, dice=test_docs.HIT, techniques=kiss)
    assert table.play(Aiko="Kiss at Ren").pool("Aiko", "hp") == 1 + 2 * 2
    assert ("desperate", 2) in [(t.label, t.value) for t in table.events("action")[0].working[0].terms]


def test_its_ruleset_lists_no_mechanics_and_plays(released, monkeypatch):
    Path("shove").rename("old_shove")
    write("old_shove/__init__.py", "import kumite\nclass Order(kumite.Status):\n    name = 'turn order'")
    monkeypatch.syspath_prepend(Path.cwd())
    table = Table(import_module("old_shove.ruleset").Shoving, dice={"Aiko": {"damage": 4}})
    assert table.play(Aiko="shove Ren", Ren="pass").lost("Ren", "footing") == 4


def test_its_rule_with_three_action_classes_is_given_the_new_import(released):
    with pytest.raises(Refusal, match="Write 'from kumite_d20_rp import TurnAction'"):
        Table("d20_rp", house_rules=[Path("house_rules/shouts.py")])


@pytest.mark.parametrize(
    ("ruleset", "source", "mend"),
    [
        ("d20_rp", "@hook\ndef takes_hit(attack): ...", "now hit_lands"),
        ("d20_rp", "@hook('takes_hit', optionalhook=True)\ndef ouch(): ...", "now hit_lands"),
        ("d20_rp", "@hook\ndef attack_rolled(attack): attack.blow", "now profile"),
        ("d20_rp", "class Jab(Strike):\n    def hindrance(self, fight, fighter): ...", "now why_blocked"),
        ("d20_rp", "class Jab(Strike):\n    def fault(self, fight, fighter): ...", "now why_illegal"),
        ("d20_rp", "class Jab(Strike):\n    slots = ('move',)", "now costs"),
        ("pow_agl", "class Jab(TurnAction):\n    def obstacle(self, fight, fighter): ...", "now why_blocked"),
        (
            "ninpocho",
            "class Jab(TimedAction):\n    def price(self, fight, fighter): ...",
            "now ap_and_timing",
        ),
        ("ninpocho", "class Sly(TechniqueOption):\n    def is_move(self): ...", "now a field"),
        ("ninpocho", "@hook\ndef seals_needed(order): ...", "unknown argument"),
        ("ninpocho", "from kumite_ninpocho.engine.tweaks import Tweak", "from kumite import ModifierTo"),
        ("d20_rp", "REPLACES = 'd20_rp.hooks'", "not a mechanic"),
        ("d20_rp", "REPLACES = 'd20rp.criticals'", "Did you mean 'd20_rp.criticals'"),
    ],
)
def test_an_old_name_is_refused_as_the_rule_loads(ruleset, source, mend):
    rule = write("old.py", f"from kumite import *\nfrom kumite_{ruleset} import *\n{source}")
    with pytest.raises(Refusal, match=mend):
        Table(ruleset, house_rules=[rule])


@pytest.mark.parametrize("ruleset", SHIPPED)
def test_each_new_name_exists_and_each_old_one_is_in_the_changelog(ruleset):
    rules, changelog = Table(ruleset).rules, (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")
    names = renamed(sys.modules[f"kumite_{ruleset}"])
    classes = {kind.__name__ for plugin in rules.built_in for kind in plugin.subclasses(object)}
    for part, known in (("hooks", rules.specs.keys()), ("classes", classes)):
        assert set(names[part].values()) - known == set()
    assert names["hooks"].keys() & rules.specs.keys() == set()
    assert [old for part in names.values() for old in part if f"`{old}`" not in changelog] == []
