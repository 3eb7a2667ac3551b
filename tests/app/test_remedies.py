"""What the front ends share names no command or option, and each front end words the way itself."""

import ast
import pickle
import re
from inspect import signature
from pathlib import Path
from string import Formatter

import click
import pytest

import kumite_app
from kumite import Refusal
from kumite.hosting.remedies import reworded
from kumite.posts.call_options import split_options
from kumite.refusals import Problem
from kumite_app import remedies
from kumite_app.bot import mends as bot
from kumite_app.cli import COMMANDS, main
from kumite_app.cli import mends as cli
from kumite_app.web import mends as web
from tests.command_line import refusal

ROOT = Path(__file__).parents[2]
FRONT_ENDS = {"cli", "web", "bot"}
# Text that no other front end shows.
FOR_THE_TERMINAL = {
    ("authoring/manual.py", "kumite rules"),  # That command's own pages.
    ("formats/simulation.py", "--format"),  # The text form of its report.
    ("simulate/starts.py", "--compare"),  # Where the name was typed, in place of a file.
    ("store/new_campaign.py", "kumite check"),  # Comments in a new campaign's files.
    ("store/new_campaign.py", "kumite new-rule"),
    ("store/new_campaign.py", "kumite sheet"),
}


def is_part_of_a_call(option):
    """A call's options, such as --why, are typed alike in every front end."""
    try:
        given = split_options(option if option == "--secret" else f"{option} x")[1]
    except Refusal:
        return False
    return option[2:] in given


def commands_named(source):
    """The commands and options that the strings of some code name, apart from its docstrings."""
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    texts = [n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings]
    fight = "|".join(main.get_command(click.Context(main), "fight").commands)
    command = rf"\bkumite (?:-C|{'|'.join(COMMANDS)})[\w-]*|['`]fight (?:{fight})\b"
    found = re.findall(rf"{command}|(?<![\w-])--[a-z][\w-]+", "\n".join(map(str, texts)))
    return {each for each in found if not is_part_of_a_call(each)}


def test_shared_code_names_no_command_or_option():
    packages = [ROOT / "app/kumite_app", ROOT / "core/kumite", *ROOT.glob("plugins/*/kumite_*")]
    found = {
        (path.relative_to(package).as_posix(), named)
        for package in packages
        for path in package.rglob("*.py")
        if path.relative_to(package).parts[0] not in FRONT_ENDS
        and re.search(r"--[a-z]|kumite (?!import)|['`]fight ", source := path.read_text("utf-8"))
        for named in commands_named(source)
    }
    assert found == FOR_THE_TERMINAL, "Add a Remedy to remedies.py, and word it in cli/mends.py."


@pytest.mark.parametrize(
    ("source", "named"),
    [
        ("""Refusal("No fight.", "Use 'kumite fight start'.")""", {"kumite fight"}),
        ("""mend = f"Give --round {due}, or see 'fight status'." """, {"--round", "'fight status"}),
        ("""mend = "Add --for TECHNIQUE, and leave out --secret." """, set()),
        ('''"""A docstring may speak of `kumite check` and --set."""''', set()),
    ],
)
def test_the_search_finds_commands_and_options_in_messages(source, named):
    assert commands_named(source) == named


def facts_in(words):
    if not isinstance(words, str):
        return set(signature(words).parameters)
    return {name for _, name, _, _ in Formatter().parse(words) if name}


def facts_given():
    """For each remedy, the facts that each use of it gives. A `partial` is given its `rule` later."""
    for path in Path(kumite_app.__file__).parent.rglob("*.py"):
        source = path.read_text("utf-8")
        for call in ast.walk(ast.parse(source if "remedies." in source else "")):
            if isinstance(call, ast.Call):
                later = ast.unparse(call.func) == "partial"
                name = ast.unparse(call.args[0] if later else call.func)
                if re.fullmatch(r"remedies\.\w+", name):
                    facts = {each.arg for each in call.keywords} | ({"rule"} if later else set())
                    yield getattr(remedies, name.partition(".")[2]), facts


@pytest.mark.parametrize("wording", [cli.WORDING, web.WORDING, bot.WORDING], ids=["cli", "web", "bot"])
def test_every_use_of_a_remedy_gives_the_facts_that_its_wordings_take(wording):
    uses = list(facts_given())
    assert len(uses) > 20
    for remedy, facts in uses:
        words = wording.get(remedy, remedy.words)
        assert facts_in(remedy.words) <= facts
        assert facts_in(words) <= facts if isinstance(words, str) else facts_in(words) == facts


def test_each_front_end_words_a_remedy_in_its_own_way():
    problem = Problem("Round 1 has no post from Ren.", remedies.WAIT_OR_PASS())
    assert problem.mend == "Wait for it, or go on without it by passing them."
    assert "--pass NAME" in reworded(problem, cli.WORDING).mend
    assert "tick 'Pass'" in reworded(problem, web.WORDING).mend
    assert reworded(problem, {}) == problem


@pytest.mark.parametrize(
    ("dice", "option"), [("6x4d6kh3", "--times"), ("1d20 twice", "--times"), ("1d20+5>=15", "--at-least")]
)
def test_the_command_line_names_its_option_for_a_remedy_from_the_core(dice, option):
    assert option in refusal("roll", dice)


def test_a_plain_mend_is_left_alone_whatever_names_it_quotes():
    problem = Problem("There is no such fighter.", "Did you mean 'kumite --pass {0}'?")
    assert reworded(problem, web.WORDING) == problem


def test_braces_in_a_name_stay_text():
    problem = Problem("It is over.", remedies.END_OR_UNDO(fight="the {duel}", several=True))
    assert "kumite fight --fight 'the {duel}' end" in reworded(problem, cli.WORDING).mend


def test_a_remedy_within_a_remedy_is_reworded_after_crossing_to_another_process():
    problem = Problem("It is too new.", remedies.UPGRADE_OR_RESTORE(restore=remedies.RESTORE()))
    mend = reworded(pickle.loads(pickle.dumps(problem)), cli.WORDING).mend
    assert mend.startswith("Upgrade Kumite.")
    assert mend.endswith("with 'kumite restore FILE'.")
