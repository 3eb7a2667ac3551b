"""Exact odds, the simulator and the narrated fight are three ways to one answer."""

import json
import math
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

from kumite import read_dice
from kumite.hosting.fights import Dice, play_by_tactics
from kumite_app.odds import odds_of
from kumite_app.simulate.running import simulate
from kumite_app.simulate.starts import FromFile
from tests.command_line import kumite
from tests.docs import ROOT
from tests.simulate.fights import DUEL, figures, write

pytestmark = pytest.mark.usefixtures("_folder")

ROOKIES = """\
ruleset: ninpocho
fighters:
  - &rookie
    name: Aiko
    rank: C
    stats: {agility: 100, stamina: 100, ninjutsu: 100, taijutsu: 100, genjutsu: 100, chakra_control: 100}
  - {<<: *rookie, name: Ren}
"""
COUNT_FULL_HITS = """\
import kumite as k

@k.hook
def attack_ends(fight, attack):
    fight.tally["full hits"] += attack.best_share == 100
"""
COUNT_ROLLS = """\
import kumite as k

@k.hook
def round_starts(fight):
    for fighter in fight.fighters.values():
        fight.tally[f"total {fight.roll(fighter, k.read_dice('4d6kh3'), 'check').value}"] += 1
"""


def tally(encounter, rule, fights):
    start = FromFile(encounter, "encounter.yaml").under([Path(write("counting.py", rule))])
    return simulate(start, "1", fights).results.sides[0].tally


def agrees(count, trials, chance):
    """Within four standard deviations."""
    return abs(count - trials * chance) < 4 * math.sqrt(trials * chance * (1 - chance))


def test_equal_ninpocho_fighters_land_a_full_hit_171_times_in_400():
    exact = odds_of(read_dice("d20 - d20")).at_least(2)
    counts = tally(ROOKIES, COUNT_FULL_HITS, 100)
    assert exact == Fraction(171, 400)
    assert counts["attacks"] > 10_000
    assert agrees(counts["full hits"], counts["attacks"], exact)


@pytest.mark.parametrize("name", ["d20_rp_real", "d20_rp_4", "ninpocho_real"])
def test_leaving_unread_events_out_changes_no_result(name):
    encounter = (ROOT / f"benchmarks/encounters/{name}.yaml").read_text(encoding="utf-8")
    prepared = FromFile(encounter, "encounter.yaml").open()

    def play(seed, narrated):
        fight = prepared.begin(Dice(seed))
        fight.narrated = narrated
        while not fight.over:
            play_by_tactics(fight)
        return [(each.fighter, each.pool, each.amount) for each in fight.changes], len(fight.events)

    for seed in "abc":
        (changes, fewer), (narrated_changes, events) = play(seed, False), play(seed, True)
        assert changes == narrated_changes
        assert fewer < events


def test_dice_rolled_in_simulated_fights_follow_the_exact_odds():
    odds, counts = odds_of(read_dice("4d6kh3")), tally(DUEL, COUNT_ROLLS, 500)
    rolls = sum(counts[f"total {total}"] for total in odds.weights)
    assert rolls > 5000
    assert all(
        agrees(counts[f"total {n}"], rolls, ways / odds.denominator) for n, ways in odds.weights.items()
    )


@pytest.mark.parametrize("ruleset", ["d20_rp", "ninpocho", "pow_agl"])
def test_a_replayed_fight_has_the_simulators_winner_and_length(ruleset):
    write("demo.yaml", kumite("demo", ruleset, "--source").stdout)
    winners, lengths = Counter(), Counter()
    for number in range(1, 6):
        told = json.loads(
            kumite("simulate", "demo.yaml", "--seed", 1, "--replay", number, "--format", "json").stdout
        )
        winners[told["winner"]] += 1
        lengths[str(told["rounds"][-1]["number"])] += 1
        data = figures("demo.yaml", fights=number)
        assert (Counter({**data["wins"], None: data["draws"]}), data["lengths"]) == (winners, lengths)


def test_a_replay_is_the_fight_that_resolve_plays_from_the_same_seed():
    shown = ("--view", "moderator", "--format", "bbcode")
    replayed = kumite("simulate", "duel.yaml", "--seed", "oak", "--replay", 12, *shown).stdout
    assert replayed == kumite("resolve", "duel.yaml", "--seed", "oak/12", *shown).stdout
