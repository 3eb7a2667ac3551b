import json
import math
from collections import Counter
from fractions import Fraction

import pytest
from click.testing import CliRunner

from kumite import Refusal, read_dice
from kumite_app.cli import main
from kumite_app.odds import odds_of


class NeedsDie(Exception):
    pass


def brute_force(text, most_dice=12):
    """Run the roller on every sequence of faces. Sequences longer than `most_dice` are left out."""
    dice, chances, pending = read_dice(text), Counter(), [((), Fraction(1))]
    while pending:
        faces, chance = pending.pop()
        left = list(faces)

        def die(sides, left=left):
            if not left:
                raise NeedsDie(sides)
            return left.pop(0)

        try:
            chances[dice.roll(die).value] += chance
        except NeedsDie as need:
            sides = need.args[0]
            if len(faces) < most_dice:
                pending += [((*faces, face), chance / sides) for face in range(1, sides + 1)]
    return chances


def chances(text):
    odds = odds_of(read_dice(text))
    return {total: Fraction(ways, odds.denominator) for total, ways in odds.weights.items()}


def kumite(*arguments):
    return CliRunner().invoke(main, ["odds", *arguments])


@pytest.mark.parametrize(
    "text",
    [
        *("0d6+2", "-3d6", "1d6-6", "7", "d%", "2d6 [fire] + 1", "4d6kh3", "2d20kl1", "4d4dh1", "4d4dl2"),
        *("3d4kh0", "3d4kh3", "2d6ro<3", "3d4ro1kl2", "d4ro<5", "2d4*d3-d2", "d6/2+d6/2", "-d6/4"),
        *("(d6+1)/d3*3", "100*1.15", "d8*0.1*10", "d6/(2*d2-3)"),
    ],
)
def test_exact_odds_are_those_of_the_roller_on_every_face(text):
    expected = brute_force(text)
    odds = odds_of(read_dice(text))
    assert (odds.method, chances(text)) == ("exact", expected)
    assert odds.mean == sum(total * chance for total, chance in expected.items())


@pytest.mark.parametrize(
    "text", ["d6!", "2d4!kh1", "3d4!kl2", "d4ro1!", "d4ro4!", "d6rr1!>4", "2d4rr1", "d4!1/2", "d4rr4!"]
)
def test_endless_rolls_agree_with_the_roller_as_far_as_brute_force_goes(text):
    expected = brute_force(text, most_dice=9)
    unexplored, found = 1 - sum(expected.values()), chances(text)
    assert unexplored < 0.003
    for total in expected.keys() | found.keys():
        assert -1e-9 <= found.get(total, 0) - expected[total] <= unexplored + 1e-9


def test_an_explosion_is_not_called_exact_but_its_mean_can_be():
    data = json.loads(kumite("d6!", "--format", "json").stdout)
    assert (data["exact"], data["method"]) == (False, "truncated")
    assert (data["mean"], data["mean_is_exact"]) == ("21/5", True)
    assert (data["outcomes"]["7"], "6" in data["outcomes"]) == ("1/36", False)
    assert "Not exact" in kumite("d6!").stdout
    assert "mean about" in kumite("2d6!kh1").stdout


def test_too_many_dice_are_sampled_and_labelled():
    data = json.loads(kumite("100d100", "--at-least", "5,051", "--format", "json").stdout)
    assert (data["exact"], data["method"], data["mean"]) == (False, "sampled", "5050/1")
    assert abs(Fraction(data["at_least"]["chance"]) - 0.5) < 2 / math.sqrt(data["samples"])
    assert sum(map(Fraction, data["outcomes"].values())) == 1


@pytest.mark.parametrize("text", ["1000d6", "3d1000kh2"])
def test_dice_that_would_overflow_the_stack_are_estimated(text):
    assert "Estimated from" in kumite(text).stdout


@pytest.mark.parametrize("text", ["1/0", "d6/(d6-1)", "1/(100d100-100)"])
def test_any_chance_of_dividing_by_zero_is_refused(text):
    with pytest.raises(Refusal, match="divide by zero"):
        odds_of(read_dice(text))


def test_the_chart_has_a_bar_and_a_running_chance_for_each_total():
    lines = kumite("2d6", "--at-least", "10").stdout.splitlines()
    assert ["7", "16.67%", "58.33%", "█" * 40] in [line.split() for line in lines]
    assert lines[-1] == "At least 10: 16.67% (1/6)"


def test_a_wide_chart_is_gathered_into_ranges():
    rows = [line.split() for line in kumite("d10000").stdout.splitlines() if "%" in line]
    assert len(rows) <= 42
    assert sum(float(next(c for c in row if "%" in c)[:-1]) for row in rows) == pytest.approx(100, abs=0.2)


def test_a_negative_expression_is_not_taken_for_an_option():
    data = json.loads(kumite("-3d6", "--at-least", "-3", "--format", "json").stdout)
    assert (data["mean"], data["at_least"]["chance"]) == ("-21/2", "1/216")


@pytest.mark.parametrize(
    "text",
    [
        "4d4dh1dl1",
        "5d3dh2dl1",
        "5d3kh4kl2",
        "3d4mi2ma3",
        "2d4ro1mi2",
        "3d4ma3kh2",
        "4dF",
        "3dFkh2",
        "3d4ro1>=3",
    ],
)
def test_drops_bounds_fate_dice_and_successes_match_brute_force(text):
    expected = brute_force(text)
    assert chances(text) == expected
    assert odds_of(read_dice(text)).mean == sum(total * chance for total, chance in expected.items())
