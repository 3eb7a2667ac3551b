import re
import shlex
from pathlib import Path

import pytest

from kumite_app.coach import coaching
from kumite_app.coach.gym import Gym
from kumite_app.coach.plans import Choice
from kumite_app.coach.search import Search
from kumite_app.coach.shortening import shortened
from kumite_app.coach.sparring import Bout, Record, Sparring
from kumite_app.files.document import Document, as_yaml
from kumite_app.simulate.starts import FromFile
from kumite_app.store.service import Store
from tests.command_line import kumite, refusal
from tests.docs import blocks
from tests.simulate.fights import DUEL, figures, write

pytestmark = pytest.mark.usefixtures("_folder")

# A verb that no ruleset knows, and that wins outright from the second round on.
STARE = """\
import kumite as k
from kumite_d20_rp import TurnAction

@k.verb("stare")
class Stare(TurnAction):
    def act(self, fight, fighter):
        fight.tell("action", "{actor} stares.", fighter)
        if fight.round > 1:
            fight.hurt(fight.enemies(fighter)[0], 1000, "a stare")

@k.hook
def post_options():
    return ["stare"]
"""

MAULED = DUEL.replace("name: Aiko,", "name: Aiko, tactics: [pass],")

NO_DICE = """\
ruleset: pow_agl
fighters:
  - {name: Aiko, stats: {pow: 40, agl: 40, sol: 20}, chakra: 10, tactics: [take all, pass]}
  - {name: Ren, stats: {pow: 20, agl: 20, sol: 20}, chakra: 10, tactics: [attack enemy, pass]}
"""


@pytest.fixture(autouse=True)
def _small_search(monkeypatch):
    monkeypatch.setattr("kumite_app.cli.coach.USUAL_WORK", 12_000)


def coached(*arguments, jobs=1, **options):
    return kumite("coach", *arguments, "--seed", "oak", "--jobs", jobs, **options)


def read(text):
    return Document(text, "text").mapping("a mapping")


def measured(said):
    """How many fights were measured, and the wins before and after."""
    fights = int(re.search(r"Measured in ([\d,]+) fights", said)[1].replace(",", ""))
    before, after = (round(float(rate) * fights / 100) for rate in re.findall(r": +\w+ wins ([\d.]+)%", said))
    return fights, before, after


def test_the_figures_are_those_of_the_sheet_before_and_after_the_tactics_are_pasted_in():
    write("duel.yaml", DUEL.replace("name: Aiko,", "name: Aiko, tactics: [{if: round 1, post: pass}],"))
    result = coached("duel.yaml", "aiko")
    fights, before, after = measured(result.stderr)
    assert list(read(result.stdout)) == ["tactics"]
    encounter = read(DUEL)
    encounter["fighters"][0] |= read(result.stdout)
    write("after.yaml", as_yaml(encounter))
    assert figures("duel.yaml", fights=fights, seed="oak")["wins"]["Aiko"] == before
    assert figures("after.yaml", fights=fights, seed="oak")["wins"]["Aiko"] == after > before


def test_no_choice_is_made_on_the_dice_that_give_the_figures(monkeypatch):
    seeds, measure = [], coaching._measure
    write(
        "spy.py", "import kumite as k\n@k.hook\ndef lined_up(fight):\n    k.SEEDS.append(fight.dice.seed)\n"
    )
    monkeypatch.setattr("kumite.SEEDS", seeds, raising=False)
    monkeypatch.setattr(coaching, "_measure", lambda *given: seeds.append("measuring") or measure(*given))
    coached("duel.yaml", "Aiko", "--house-rule", "spy.py")
    last = len(seeds) - seeds[::-1].index("measuring")
    searched, unseen = set(seeds[:last]), set(seeds[last:])
    assert len(searched) > 20 <= len(unseen)
    assert not searched & unseen


def finds(monkeypatch, *lines):
    def run(search):
        search.best = search.written = (Choice("", lines),)

    monkeypatch.setattr(Search, "run", run)


@pytest.mark.parametrize("check_is_fooled", [False, True])
def test_a_list_that_does_worse_is_not_advised(monkeypatch, check_is_fooled):
    finds(monkeypatch, "pass")
    if check_is_fooled:
        monkeypatch.setattr(coaching, "_checked", lambda gym, own, found, seed, work: found[0])
    result = coached(write("duel.yaml", DUEL), "Aiko")
    _, before, after = measured(result.stderr)
    assert result.stdout == "tactics: []\n"
    assert before == after > 0
    assert "pass" not in result.stderr


def test_when_the_default_is_best_a_written_out_list_comes_with_its_own_rate(monkeypatch):
    monkeypatch.setattr("kumite_app.cli.coach.USUAL_WORK", 30_000)
    sheet = "level: 20, rank: jounin, mods: {str: 4, dex: 5, con: 5, int: 5, wis: 5}"
    weak = "name: Ren, level: 1, rank: genin"
    text = f"ruleset: d20_rp\nfighters: [{{name: Aiko, {sheet}}}, {{{weak}, tactics: [pass]}}]"
    result = coached(write("duel.yaml", text), "Aiko")
    assert result.stdout == "tactics: []\n"
    listed, rate = re.search(r"\n(tactics:\n.*)With it, Aiko wins ([\d.]+)%", result.stderr, re.S).groups()
    encounter, fights = read(text), measured(result.stderr)[0]
    encounter["fighters"][0] |= read(listed)
    pasted = figures(write("after.yaml", as_yaml(encounter)), fights=fights, seed="oak")
    assert pasted["wins"]["Aiko"] == round(float(rate) * fights / 100) > fights / 2


def test_it_says_that_the_written_out_list_is_the_worse(monkeypatch):
    def run(search):
        search.best = search.written = (Choice("round 1", ("pass",)), Choice("", ("attack enemy",)))

    monkeypatch.setattr(Search, "run", run)
    result = coached(write("duel.yaml", DUEL), "Aiko")
    assert result.stdout == "tactics: []\n"
    assert "It makes 100% of the posts" in result.stderr
    assert "It did worse than the default tactics" in result.stderr


def test_a_line_that_only_stirs_the_dice_is_taken_out():
    def play(record: Record, fights):
        lines = [line for choice in record.plan for line in choice.lines]
        luck = (0.3, -0.3) if "hide" in lines else (-0.3, 0.3)
        record.bouts = [Bout(1, ("attack" in lines) + luck[number % 2], 1) for number in range(fights)]

    assert shortened((Choice("", ("hide", "attack")),), play, 50) == (Choice("", ("attack",)),)


def test_a_seed_gives_one_answer_whatever_the_jobs():
    assert coached("duel.yaml", "Aiko", jobs=2).output == coached("duel.yaml", "Aiko").output


def test_the_opponents_tactics_are_played_but_never_read():
    """The same play, written in other words and with a tactic that is never reached, gets the same advice."""
    said = []
    for tactics in ("attack enemy", "punch Aiko, {if: round 2000, post: grapple enemy}"):
        write("duel.yaml", DUEL.replace("name: Ren,", f"name: Ren, tactics: [{tactics}],"))
        said.append(coached("duel.yaml", "Aiko").output)
    assert said[0] == said[1]


def test_it_finds_a_house_rules_verb():
    write("stare.py", STARE)
    result = coached(write("duel.yaml", MAULED), "Aiko", "--house-rule", "stare.py")
    fights, before, after = measured(result.stderr)
    assert "stare" in result.stdout
    assert before == 0
    assert after > 0.9 * fights


def test_tactics_that_break_a_fight_are_left_out_with_a_warning():
    write("stare.py", STARE.replace("1000", "1 / 0"))
    result = coached(write("duel.yaml", MAULED), "Aiko", "--house-rule", "stare.py")
    assert "stare" not in result.stdout
    assert re.search(r"stare.py:9: .*ZeroDivisionError", result.stderr)


def test_with_no_dice_it_gives_results_and_no_rates():
    said = coached(write("duel.yaml", NO_DICE), "Aiko").stderr
    assert re.search(r"every fight goes the same way.\nBefore: Aiko (loses|draws).*\nAfter:  Aiko wins", said)
    assert not re.search(r"wins [\d.]+%|interval", said)


def test_idle_tactics_are_taken_out_and_repeats_are_written_with_a_count():
    sheet = "rank: D, stats: {agility: 50, taijutsu: 50, stamina: 100}, tactics: [attack enemy x3]"
    text = f"ruleset: ninpocho\nfighters: [{{name: Aiko, {sheet}}}, {{name: Ren, {sheet}}}]"
    start = FromFile(text, "duel").under([Path(write("no_default.py", "REPLACES = 'ninpocho.tactics'"))])
    gym = Gym(start, Sparring(start.open(), "Aiko"), None, lambda work: None)
    plan = (
        Choice("round 900", ("rest 5",)),
        Choice("round after 0", ("attack enemy",) * 5 + ("if I am bleeding, then rest 1",)),
    )
    shortest = shortened(plan, lambda record, fights: gym.play([record], "oak", fights), 12)
    assert shortest == (Choice("", ("attack enemy x5",)),)


def test_ctrl_c_gives_the_best_so_far(monkeypatch):
    def interrupt(search):
        raise KeyboardInterrupt

    monkeypatch.setattr(Search, "_evolve", interrupt)
    write("stare.py", STARE)
    result = coached(write("duel.yaml", MAULED), "Aiko", "--house-rule", "stare.py", status=130)
    assert "stare" in result.stdout
    assert "best so far" in result.stderr


def test_in_a_campaign_it_is_the_moderators_alone_and_changes_nothing():
    write("campaign.yaml", "ruleset: d20_rp\n")
    Store(Path()).start_from("bridge", Path(write("duel.yaml", MAULED))).fight.resolve(
        passing=["Aiko", "Ren"]
    )
    stored = Path("kumite.db").read_bytes()
    for view in ((), ("--view", "Aiko"), ("--fight", "bridge")):
        assert "--view moderator" in refusal("coach", "Aiko", *view)
    _, before, after = measured(coached("Aiko", "--view", "moderator").stderr)
    assert before == 0 < after
    assert Path("kumite.db").read_bytes() == stored


def test_an_unknown_fighter_is_refused_with_the_likely_one():
    assert "Aiko" in refusal("coach", "duel.yaml", "Aikoo")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["duel.yaml"], "Name the FIGHTER"),
        (["Aiko"], "Give an encounter FILE"),
        (["duel.yaml", "Aiko", "Sato"], "in quotes"),
        (["duel.yaml", "Aiko", "--fight", "bridge"], "not both"),
    ],
)
def test_a_wrong_command_line_says_what_to_give(arguments, words):
    assert words in kumite("coach", *arguments, status=2).stderr


def test_the_manuals_example_runs():
    encounter, shown = blocks("docs/coach.md", "yaml")
    write("duel.yaml", encounter)
    for command in blocks("docs/coach.md", "sh")[0].splitlines():
        assert list(read(kumite(*shlex.split(command)[1:], "--jobs", 1).stdout)) == ["tactics"]
    after = read(encounter)
    after["fighters"][0] |= read(shown)
    write("after.yaml", as_yaml(after))
    fights, *said = measured(*blocks("docs/coach.md", "text"))
    wins = [figures(file, fights=fights, seed="oak")["wins"]["Aiko"] for file in ("duel.yaml", "after.yaml")]
    assert wins == said
    assert wins[1] > wins[0]
