"""The tutorial is followed as written, and the reference is held to the code."""

import ast
import re
import runpy
import shlex
import tomllib
from pathlib import Path

import pytest

from kumite import Refusal, Rulebook
from kumite.loading.installed import load_ruleset
from kumite.testing import Table
from tests.authoring.bench import SHIPPED, as_json, install, run_pytest, write
from tests.command_line import kumite
from tests.docs import ROOT, blocks

TUTORIAL = "docs/plugins.md"
REFERENCE = (ROOT / "docs" / "hooks.md").read_text(encoding="utf-8")
HIT = {"Aiko": {"attack": 19, "damage": 1, "initiative": 20}, "Ren": {"defence": 1, "initiative": 1}}


@pytest.fixture
def shown():
    """Each block that opens with a file's name is saved under it."""
    for block in blocks(TUTORIAL, "python") + blocks(TUTORIAL, "yaml"):
        write(block.partition("\n")[0].removeprefix("# "), block)


def table_with(rule, dice=HIT, fighters=None):
    return Table("d20_rp", fighters, house_rules=[Path(f"house_rules/{rule}.py")], dice=dice)


def test_the_tutorials_commands_run_and_its_tests_pass(shown):
    said = ""
    for line in "".join(blocks(TUTORIAL, "sh")).splitlines():
        command, _, target = line.partition(" > ")
        program, *words = shlex.split(command)
        if program == "pytest":
            assert run_pytest(*words).returncode == 0
            continue
        printed = kumite(*words, *(["--jobs", 1] if words[0] == "simulate" else [])).stdout
        said += printed
        if target:
            write(target, printed)
    assert "+ 5 bonus (keen)" in said
    assert "Aiko leeches 6 HP." in said


def test_the_truce_holds_for_a_round_and_chakra_returns(shown):
    with pytest.raises(Refusal, match="truce"):
        table_with("truce").play(Aiko="attack Ren")
    table = table_with("truce", fighters={"Aiko": {"now": {"chakra": 0}}, "Ren": {}}).play()
    assert table.pool("Aiko", "chakra") == 1
    assert table.play(Aiko="attack Ren").lost("Ren", "hp") > 0


def test_fury_grows_with_each_wound(shown):
    dice = {
        "*": {"attack": 19, "damage": 1, "defence": 1},
        "Aiko": {"initiative": 20},
        "Ren": {"initiative": 1},
    }
    first, second = table_with("fury", dice).play(Aiko="attack Ren", Ren="attack Aiko").total("damage")
    assert second == first + 1


def test_a_taunt_lasts_one_turn(shown):
    table = table_with("taunts").rig({"Ren": {"attack": 10}})
    (rattled,) = table.play(Aiko="mock Ren", Ren="attack Aiko").total("attack")
    assert table.play(Ren="attack Aiko").total("attack") == [rattled + 2]


def test_a_shout_has_each_rulesets_price(shown):
    def shout(ruleset, *post):
        return Table(ruleset, house_rules=[Path("house_rules/shouts.py")]).play(Aiko=post)

    assert len(shout("d20_rp", "shout", "attack Ren").events("action")) == 2
    assert shout("ninpocho", "shout").pool("Aiko", "ap") == 9.5
    assert shout("pow_agl", "shout").pool("Aiko", "actions") == 4


def test_a_wrapper_lets_the_stunned_act_in_the_first_round_alone(shown):
    table = table_with("grit").play(Aiko="attack Ren", moderator="status Aiko stunned for 3 rounds")
    assert len(table.events("action")) == 1
    assert table.play(Aiko="attack Ren").events("action") == []


def test_a_counter_answers_a_strike_once(shown):
    actions = table_with("counters").play(Aiko="attack Ren").events("action")
    assert [event.actor for event in actions] == ["Aiko", "Ren"]


def test_a_flat_critical_adds_five(shown):
    table = table_with("flat_criticals")
    (plain,) = table.play(Aiko="attack Ren").total("damage")
    assert table.rig({"Aiko": {"attack": 20}}).play(Aiko="attack Ren").total("damage") == [plain + 5]


def test_the_tutorials_ruleset_installs_and_plays(shown, site, monkeypatch):
    write("shove/__init__.py", "")
    install(site, "shove", tomllib.loads(blocks(TUTORIAL, "toml")[0])["project"]["entry-points"])
    monkeypatch.syspath_prepend(Path.cwd())
    assert as_json("demo", "shove", "--seed", 1)["state"] != "ongoing"
    assert Table("shove", dice={"Aiko": {"damage": 4}}).play(Aiko="shove Ren").lost("Ren", "footing") == 4
    with pytest.raises(Refusal, match="one shove"):
        Table("shove").play(Aiko=["shove Ren"] * 2)


def test_the_tutorial_lists_each_example_and_each_is_under_30_lines():
    rules = [path for path in (ROOT / "examples" / "house_rules").glob("*.py") if "test_" not in path.name]
    assert len(rules) >= 5
    for path in rules:
        assert f"| `{path.stem}` |" in (ROOT / TUTORIAL).read_text(encoding="utf-8")
        assert len(path.read_text().splitlines()) < 30
        assert path.with_name(f"test_{path.name}").is_file()


def test_the_reference_is_up_to_date():
    rewritten = runpy.run_path(str(ROOT / "docs" / "write_hooks.py"))["rewritten"]
    assert rewritten(REFERENCE) == REFERENCE, "Run: python docs/write_hooks.py"


def test_every_method_in_the_reference_has_a_meaning():
    assert re.findall(r"^- `(\w+)\(.*\)`(?: \(\w+\))?:? *$", REFERENCE, re.MULTILINE) == []


def test_the_attributes_that_the_reference_names_exist():
    fight = Table("d20_rp").fight
    assert [name for name in re.findall(r"`fight\.(\w+)", REFERENCE) if not hasattr(fight, name)] == []


def calls_in(*folders):
    trees = [ast.parse(path.read_text(encoding="utf-8")) for each in folders for path in each.rglob("*.py")]
    calls = [node.func for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)]
    return {ast.unparse(function).removeprefix("hooks.") for function in calls}


@pytest.mark.parametrize("ruleset", SHIPPED)
def test_every_hook_is_documented_and_asked(ruleset):
    asked = calls_in(ROOT / "core", ROOT / "app", ROOT / "plugins" / ruleset)
    specs = Rulebook(load_ruleset(ruleset)).specs
    assert [name for name, spec in specs.items() if not spec.function.__doc__] == []
    assert [name for name in specs if f"- `{name}(" not in REFERENCE] == []
    # `fight.number` asks work_out through each number's own list of answers.
    # Only a ruleset whose attacks land after their action asks attack_thrown.
    assert specs.keys() - asked == {"work_out"} | (set() if ruleset == "pow_agl" else {"attack_thrown"})


def test_every_hook_is_answered_by_a_mechanic_or_a_tested_rule():
    sources = [*ROOT.glob("examples/**/*.py"), *ROOT.glob("tests/**/*.py"), ROOT / TUTORIAL]
    written = "".join(path.read_text(encoding="utf-8") for path in sources)
    declared, answered = set(), set()
    for ruleset in SHIPPED:
        board = Rulebook(load_ruleset(ruleset)).board
        for name, spec in board.specs.items():
            hook = (spec.function.__module__, name)
            declared.add(hook)
            by_rule = re.search(rf"@(?:\w+\.)?hook\b.*\n *def {name}\(", written)
            if by_rule or board.ranked[name] or any(name in answers for answers in board.by_status.values()):
                answered.add(hook)
    assert declared == answered
