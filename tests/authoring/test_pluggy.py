"""pluggy's markers mean what they mean in pytest."""

import pytest

from kumite import Refusal
from kumite.testing import Table
from tests.authoring.bench import write

HEAD = "import pluggy\nfrom kumite import *\nplain = pluggy.HookimplMarker('kumite')\n"
HIT = {"Aiko": {"attack": 19, "damage": 1, "initiative": 20}, "Ren": {"defence": 1, "initiative": 1}}


def table(*sources):
    rules = [write(f"rule_{place}.py", HEAD + source) for place, source in enumerate(sources)]
    return Table("d20_rp", house_rules=rules, dice=HIT)


def says(word, mark):
    return f"@{mark}\ndef round_starts(fight):\n    fight.tell('word', '{word}')\n"


def wraps(word, mark):
    return says(f"{word} in", mark) + f"    yield\n    fight.tell('word', '{word} out')\n"


def said(*sources):
    return [event.text for event in table(*sources).play().events("word")]


def test_unmarked_answers_keep_the_order_listed():
    assert said(says("a", "plain"), says("b", "hook"), says("c", "hookimpl")) == ["a", "b", "c"]


def test_tryfirst_and_trylast_outdo_phases_and_the_later_rule_outdoes_the_earlier():
    marks = ["plain(trylast=True)", "hook(trylast=True)", "hook(phase='late')", "hook(phase='early')"]
    marks += ["plain(tryfirst=True)", "hookimpl(tryfirst=True)"]
    assert said(*map(says, "abcdef", marks)) == [*"fedcab"]


def test_wrappers_enclose_the_rest_and_the_later_is_outermost():
    rules = wraps("a", "plain(wrapper=True)"), wraps("b", "plain(hookwrapper=True)")
    assert said(*rules, says("c", "plain(tryfirst=True)")) == ["b in", "a in", "c", "a out", "b out"]


@pytest.mark.parametrize(
    ("kind", "body"), [("wrapper", "yield\n    return None"), ("hookwrapper", "(yield).force_result(None)")]
)
def test_a_wrapper_can_overrule_a_veto(kind, body):
    veto = "@hook\ndef forbid_action(): return 'a truce'"
    with pytest.raises(Refusal, match="a truce"):
        table(veto).play(Aiko="attack Ren")
    overrule = f"@hookimpl({kind}=True)\ndef forbid_action():\n    {body}"
    assert table(veto, overrule).play(Aiko="attack Ren").lost("Ren", "hp") > 0


def test_a_wrapper_is_given_the_list_of_results_and_may_change_it():
    rule = """
@hookspec
def omens(fight): "Signs."
@hookimpl(specname="omens")
def omens_a(): return "crow"
@hookimpl(specname="omens", wrapper=True)
def omens_b(): return [*(yield), "comet"]
@hook
def round_starts(fight): fight.tell("word", " ".join(omens(fight=fight)))
"""
    assert said(rule) == ["crow comet"]


def test_a_wrapper_catches_what_an_answer_raises():
    catches = "@hook(wrapper=True)\ndef round_starts(fight):\n    try: yield\n"
    catches += "    except KeyError: fight.tell('word', 'caught')"
    assert said("@hook\ndef round_starts(): raise KeyError", catches) == ["caught"]


def test_a_status_wraps_a_number_only_while_it_is_borne():
    rule = """
class Echo(Status):
    name = "echo"
    inflictable = True
    @modifies("damage", wrapper=True)
    def again(self, number):
        yield
        number.add(number.total, "echo")
"""
    both = table(rule, "@modifies('damage', trylast=True)\ndef more(number): number.add(1, 'more')")
    (plain,) = both.play(Aiko="attack Ren").total("damage")
    both.fight.attach(both["Aiko"], both.rules.statuses["echo"]())
    assert both.play(Aiko="attack Ren").total("damage") == [plain * 2]


def test_an_optional_hook_is_skipped_where_nobody_declares_it():
    assert said("@plain(optionalhook=True)\ndef tide_turns(sea): 1 / 0\n" + says("a", "hook")) == ["a"]


def test_only_what_pluggy_has_registered_is_played(monkeypatch):
    monkeypatch.setattr("pluggy.PluginManager.register", lambda *_: None)
    assert table(says("a", "hook")).rules.board.always["round_starts"] == ()


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (says("a", "pluggy.HookimplMarker('pytest')"), "marker for 'pytest'. Use kumite.hookimpl"),
        ("@pluggy.HookspecMarker('kumite')\ndef omens(fight): ...", "Use kumite.hookspec"),
        ("@plain\ndef round_start(fight): ...", "Did you mean 'round_starts'"),
        (says("a", "plain(wrapper=True)"), "has no yield"),
        (wraps("a", "plain"), "wrapper=True"),
        (wraps("a", "plain(wrapper=True, hookwrapper=True)"), "both a wrapper"),
        ("class Plugin:\n    @plain\n    def round_starts(self): ...", "no hook can reach it"),
        (wraps("a", "plain(wrapper=True)") + "    yield", "second yield"),
    ],
)
def test_what_would_not_run_as_written_is_refused(source, cause):
    with pytest.raises((Refusal, RuntimeError), match=cause):
        table(source).play()
