from decimal import Decimal
from textwrap import dedent

import pytest

from kumite import Refusal
from kumite.testing import Table

RULESETS = ["ninpocho", "d20_rp", "pow_agl"]
COSTS = 'costs = {"ap": 0.5, "swift action": 1, "actions": 2, "chakra": 3}'
RULE = """
from kumite import CostedAction, verb

class Shout(CostedAction):
{body}
    def act(self, fight, fighter):
        fight.tell("action", "{{actor}} shouts.", fighter)

@verb("shout")
def read_shout(line):
    return Shout(line.actor)
"""


@pytest.fixture
def shouting(tmp_path):
    def table(ruleset, body=COSTS, **sheet):
        path = tmp_path / "shouts.py"
        path.write_text(RULE.format(body="".join(f"    {line}\n" for line in dedent(body).splitlines())))
        dice = {"Aiko": {"initiative": 20}, "Ren": {"initiative": 1}} if ruleset == "d20_rp" else None
        return Table(ruleset, {"Aiko": sheet, "Ren": {}}, house_rules=[path], dice=dice)

    return table


def chakra(ruleset):
    return "cp" if ruleset == "ninpocho" else "chakra"


def shouts(table):
    return table.text().count("Aiko shouts")


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_record_names_the_action_and_not_the_typed_words(shouting, ruleset):
    table = shouting(ruleset).play(Aiko="SHOUT", Ren="pass")
    causes = {cause.text for step in table.steps for cause in step.causes if cause}
    assert "shout" in causes
    assert "SHOUT" not in causes
    assert ("Aiko shouts (0.5 AP, 3 CP)." if ruleset == "ninpocho" else "Aiko shouts.") in table.text()


@pytest.mark.parametrize("ruleset", RULESETS)
def test_one_class_pays_its_chakra_in_every_ruleset(shouting, ruleset):
    table = shouting(ruleset).play(Aiko="shout", Ren="pass")
    assert (shouts(table), table.lost("Aiko", chakra(ruleset))) == (1, 3)


@pytest.mark.parametrize(("ruleset", "most"), [("ninpocho", 20), ("d20_rp", 1), ("pow_agl", 3)])
def test_a_post_holds_as_many_as_its_time_allows(shouting, ruleset, most):
    assert shouts(shouting(ruleset).play(Aiko=["shout"] * most, Ren="pass")) == most
    with pytest.raises(Refusal, match=r"10\.5 AP|swift action|8 actions"):
        shouting(ruleset).play(Aiko=["shout"] * (most + 1), Ren="pass")


@pytest.mark.parametrize(("ruleset", "most"), [("ninpocho", 10), ("d20_rp", 1), ("pow_agl", 6)])
def test_with_no_time_stated_it_takes_as_long_as_a_plain_action(shouting, ruleset, most):
    with pytest.raises(Refusal, match=r"11 AP|standard action|7 actions"):
        shouting(ruleset, 'costs = {"chakra": 1}').play(Aiko=["shout"] * (most + 1), Ren="pass")


@pytest.mark.parametrize("ruleset", ["d20_rp", "pow_agl"])
def test_a_post_that_lacks_the_chakra_is_refused(shouting, ruleset):
    with pytest.raises(Refusal, match="costs 3 chakra"):
        shouting(ruleset, now={"chakra": 2}).play(Aiko="shout", Ren="pass")


def test_in_ninpocho_it_is_skipped_for_lack_of_chakra(shouting):
    table = shouting("ninpocho", now={"cp": 2}).play(Aiko="shout", Ren="pass")
    assert "it needs 3 CP, and 2 is left" in table.text()
    assert (shouts(table), table.pool("Aiko", "ap")) == (0, 10)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_an_illegal_one_is_refused_and_a_blocked_one_is_skipped_for_free(shouting, ruleset):
    reason = COSTS + '\ndef {}(self, fight, fighter): return "too hoarse"'
    with pytest.raises(Refusal, match="'shout' is not allowed: too hoarse"):
        shouting(ruleset, reason.replace("{}", "why_illegal")).play(Aiko="shout", Ren="pass")
    table = shouting(ruleset, reason.replace("{}", "why_blocked")).play(Aiko="shout", Ren="pass")
    assert "too hoarse" in table.text()
    assert (shouts(table), table.lost("Aiko", chakra(ruleset))) == (0, 0)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_moderator_adjusts_its_cost(shouting, ruleset):
    table = shouting(ruleset).play(Aiko="shout", Ren="pass", moderator=f"adjust Aiko 1 {chakra(ruleset)} 7")
    assert table.lost("Aiko", chakra(ruleset)) == 7


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_misstated_cost_is_reported(shouting, ruleset):
    table = shouting(ruleset).play(Aiko=f"shout [5 {chakra(ruleset)}]", Ren="pass")
    assert ["not the 5 stated" in report.cause for report in table.reports] == [True]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('costs = {"chakar": 3}', "Did you mean 'chakra'"),
        ('costs = {"chakra": "3"}', "Give a number"),
        ('costs = {"chakra": -1}', "Give a number"),
        ('costs = {"move": 2}', "a turn has one"),
        ('slots = ("move",)', "now costs"),
        (COSTS + "\ndef perform(self, fight, fighter): pass", "never be paid for"),
    ],
)
def test_a_slip_is_refused_as_the_rule_loads(shouting, body, cause):
    with pytest.raises(Refusal, match=cause):
        shouting("d20_rp", body)


def shout_out_of_turn(table):
    (rule,) = table.rules.house_rules
    return table.fight.ruleset.perform_out_of_turn(table.fight, rule.module.Shout("Aiko"))


@pytest.mark.parametrize(("ruleset", "most"), [("d20_rp", 1), ("pow_agl", 3)])
def test_out_of_turn_it_spends_the_next_turn(shouting, ruleset, most):
    table = shouting(ruleset)
    assert [shout_out_of_turn(table) for _ in range(most + 1)] == [True] * most + [False]
    assert table.lost("Aiko", "chakra") == 3 * most
    with pytest.raises(Refusal, match=r"swift action|a turn has 0"):
        table.play(Aiko="shout", Ren="pass")
    table.play(Aiko="pass", Ren="pass").play(Aiko="shout", Ren="pass")
    assert table.lost("Aiko", "chakra") == 3 * (most + 1)


def test_out_of_turn_in_ninpocho_it_spends_ap(shouting):
    table = shouting("ninpocho")
    assert shout_out_of_turn(table)
    assert (table.lost("Aiko", "ap"), table.lost("Aiko", "cp")) == (Decimal("0.5"), 3)
