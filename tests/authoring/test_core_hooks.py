"""The hooks on a status, a die and an attack's end reach every ruleset."""

import pytest

from kumite import Refusal
from kumite.testing import Table
from tests.authoring.bench import SHIPPED, write

IMMUNE = "@hook\ndef forbid_status(): return 'a charm'"


def table(ruleset, source, **keywords):
    return Table(ruleset, house_rules=[write("rule.py", f"from kumite import *\n{source}")], **keywords)


@pytest.mark.parametrize("ruleset", SHIPPED)
def test_every_status_that_can_be_inflicted_can_be_forbidden(ruleset):
    kinds = [kind for kind in table(ruleset, IMMUNE).rules.statuses.values() if kind.inflictable]
    assert len(kinds) > 2
    for kind in kinds:
        charmed = table(ruleset, IMMUNE).play(moderator=f"status Ren {kind.name}")
        assert charmed["Ren"].get(kind) is None
        assert [event.text.endswith("(a charm).") for event in charmed.events("spared")] == [True]


def test_a_status_that_is_allowed_is_asked_about_once():
    asking = table("d20_rp", "@hook\ndef forbid_status(fight): fight.tell('asked', 'Asked.') and None")
    assert len(asking.play(moderator="status Ren stunned").events("asked")) == 1


@pytest.mark.parametrize("ruleset", ["d20_rp", "ninpocho"])
def test_the_face_that_a_rule_keeps_is_the_natural_roll(ruleset):
    rule = """
@hook
def die_rolled(die):
    if die.purpose == "attack": die.face = min(die.face, die.reroll())
@hook
def attack_resolved(fight, result): fight.tell("end", f"{result.natural} by {result.action.actor}")
"""
    played = table(ruleset, rule, dice={"Aiko": {"attack": [20, 3]}}).play(Aiko="attack Ren")
    assert [event.text for event in played.events("end")] == ["3 by Aiko"]
    terms = [term for event in played.events() for each in event.working for term in each.terms]
    assert "d20 (3 from 20 and 3)" in [term.faces for term in terms]


def test_a_face_that_the_die_lacks_is_refused():
    with pytest.raises(Refusal, match="not one of its faces"):
        table("d20_rp", "@hook\ndef die_rolled(die): die.face = 21").play(Aiko="attack Ren")


@pytest.mark.parametrize("ruleset", SHIPPED)
def test_the_end_of_an_attack_can_set_off_a_reaction(ruleset):
    rule = """
class Curse(Action):
    def perform(self, fight, fighter): fight.tell("curse", "{actor} curses.", fighter)
@hook
def attack_resolved(result): return Curse(result.target.name)
"""
    assert table(ruleset, rule).play(Aiko="attack Ren").play().text().count("Ren curses.") == 1
