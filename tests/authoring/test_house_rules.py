"""What a house rule can do, played through the command line. Ash's jibe always takes 3 of Bo's 10 poise."""

from textwrap import dedent

import pytest

from tests.authoring.bench import as_json, install, write
from tests.command_line import kumite, refusal

IMPORTS = "from dataclasses import dataclass\nfrom kumite import *\n"


def rule(source, name="ours"):
    """Its own first line is the file's third."""
    return write(f"{name}.py", IMPORTS + dedent(source).lstrip("\n"))


def encounter(rounds="[{Ash: attack Bo}]", sheet="", top=""):
    return write(
        "fight.yaml",
        f"""
        ruleset: moot
        seed: 1
        fighters: [{{name: Ash, wit: 2, {sheet}}}, {{name: Bo, wit: 1}}]
        dice: {{Ash: {{attack: 6, damage: 3}}, Bo: {{attack: 6, damage: 1}}}}
        rounds: {rounds}
        {top}
        """,
    )


def play(source, **parts):
    words = ("resolve", encounter(**parts), "--house-rule", rule(source))
    last = as_json(*words)["rounds"][-1]["fighters"]
    return kumite(*words).stdout, {name: each["pools"]["poise"]["now"] for name, each in last.items()}


def test_a_modifier_changes_the_number_and_names_its_rule():
    text, poise = play("""
        @modifies("damage")
        def sharper(number):
            number.add(2, "sharp tongue")
    """)
    assert poise["Bo"] == 5
    assert "1d4 (3) + 2 sharp tongue (ours) = 5" in text


def test_a_float_is_taken_exactly():
    _, poise = play("""
        @modifies("damage")
        def half_again(number):
            number.add(1.5, "louder", "times")
    """)
    assert poise["Bo"] == 5


def test_dice_that_a_rule_adds_name_it_too():
    text, poise = play("""
        @hook
        def takes_damage(fight, damage):
            damage.number.put(fight.roll(fight.fighters[damage.by], read_dice("1d6"), "damage"))
    """)
    assert poise["Bo"] == 4
    assert "1d6 (3) (ours)" in text


def test_a_veto_refuses_the_post_with_its_reason():
    veto = rule("""
        @hook
        def forbid_action(fight):
            return "the first round is for greetings" if fight.round == 1 else None
    """)
    said = refusal("resolve", encounter(), "--house-rule", veto)
    assert "fight.yaml:5" in said
    assert "the first round is for greetings" in said


def test_a_veto_that_answers_false_does_not_hide_a_later_one():
    text, poise = play("""
        @hook("prevent_action")
        def never():
            return False

        @hook("prevent_action")
        def always():
            return "the bell is ringing"
    """)
    assert poise["Bo"] == 10
    assert "the bell is ringing" in text


def test_a_reaction_is_performed_by_the_ordinary_path():
    _, poise = play("""
        from kumite_moot.points import Point

        @hook
        def after_action(action):
            return Point("Bo", ("Ash",)) if action.actor == "Ash" else None
    """)
    assert poise == {"Ash": 9, "Bo": 7}


def test_a_rule_hears_events():
    text, poise = play("""
        @hook
        def event_told(fight, event):
            if event.kind == "action":
                fight.hurt(fight.fighters[event.actor], 1, "hoarse")
    """)
    assert poise == {"Ash": 9, "Bo": 7}
    assert "house rule ours" in text


def test_a_pool_moved_in_silence_is_told_and_credited():
    text, _ = play("""
        @hook
        def round_ends(fight):
            fight.change(fight.fighters["Bo"], "poise", 2)
    """)
    assert "Bo gains 2 Poise.  [house rule ours]" in text


def test_a_concealed_pool_moved_in_silence_stays_secret():
    source = rule("""
        @hook
        def conceal(fighter, look):
            look.pools = (fighter.name,)

        @hook
        def round_ends(fight):
            fight.change(fight.fighters["Bo"], "poise", 2)
    """)
    views = {v: kumite("resolve", encounter(), "--house-rule", source, "--view", v) for v in ("Ash", "Bo")}
    assert {viewer: "gains 2" in each.stdout for viewer, each in views.items()} == {"Ash": False, "Bo": True}


@pytest.mark.parametrize(("cause", "credited"), [("'a shout'", True), ("damage.cause", False)])
def test_a_rule_is_named_only_if_it_edits_its_record(cause, credited):
    text, _ = play(f"@hook\ndef takes_damage(damage):\n    damage.cause = {cause}")
    assert ("house rule ours" in text) == credited


COUNTER = """
    @dataclass(kw_only=True, eq=False)
    class Grudge(Status):
        name = "grudge"
        slights: int = 0

        @modifies("damage")
        def sharpen(self, number):
            number.add(self.slights, "grudge")

    @hook
    def takes_damage(fight, fighter):
        fight.keep(fighter, Grudge).slights += 1
"""


def test_state_lasts_from_round_to_round():
    _, poise = play(COUNTER, rounds="[{Ash: attack Bo}, {Ash: attack Bo}, {Bo: attack Ash}]")
    assert poise["Ash"] == 10 - (1 + 2)


def test_state_is_saved_between_a_campaigns_commands():
    write("campaign.yaml", "ruleset: moot\nhouse_rules: [grudge]")
    rule(COUNTER, "house_rules/grudge")
    write("characters/ash.yaml", "{name: Ash, wit: 5}")
    write("characters/bo.yaml", "{name: Bo, wit: 5}")
    kumite("fight", "start", "pond", "Ash", "vs", "Bo")
    for name, other in (("Ash", "Bo"), ("Bo", "Ash")):
        kumite("fight", "post", name, input=f"attack {other}")
        shown = kumite("fight", "resolve").stdout
    assert "+ 1 grudge" in shown


def test_a_verb_and_a_call_are_added_and_credited():
    text, poise = play(
        """
        class Sip(Action):
            def perform(self, fight, fighter):
                fight.tell("action", "{actor} sips.", fighter)
                fight.change(fighter, "poise", 2)

        @verb("sip [water]")
        def read_sip(line):
            return Sip(line.actor)

        @call("serve {name}")
        def read_serve(line, name):
            return Sip(line.fighter(name))
        """,
        sheet="now: {poise: 1}",
        rounds="[{Ash: Sip water, moderator: serve ash}]",
    )
    assert poise["Ash"] == 5
    assert "serve ash  [house rule ours]" in text
    assert "Ash sips.  [house rule ours]" in text


def test_a_verb_with_no_slots_may_mark_its_action():
    text, _ = play(
        """
        @verb("sip [water]")
        @verb("drink")
        class Sip(Action):
            def perform(self, fight, fighter):
                fight.tell("action", "{actor} sips.", fighter)
        """,
        rounds="[{Ash: Sip water, Bo: drink}]",
    )
    assert "Ash sips.  [house rule ours]" in text
    assert "Bo sips.  [house rule ours]" in text


def test_an_effect_is_added():
    _, poise = play(
        """
        class Gloat(Effect):
            key = "gloat"
            gloat: Whole

            def apply(self, use):
                use.fight.change(use.user, "poise", self.gloat)
        """,
        sheet="now: {poise: 1}, arguments: [Boast]",
        top="arguments: {Boast: {effects: [{gloat: 4}]}}",
        rounds="[{Ash: Boast at Bo}]",
    )
    assert poise["Ash"] == 5


def test_a_status_is_added_and_ends_on_time():
    _, poise = play(
        """
        class Hoarse(Status):
            name = "hoarse"
            inflictable = True

            @hook
            def prevent_action(self):
                return "no voice"
        """,
        rounds="[{moderator: status Ash hoarse for 1 round, Ash: attack Bo}, {Ash: attack Bo}]",
    )
    assert poise["Bo"] == 7


TYPED = """
    class Looks(SheetFields):
        beard: Whole = 0

    class Beards(Options):
        beard_worth: Whole = 1

    @modifies("damage")
    def beard(fight, fighter, number):
        number.add(fighter.sheet.beard * fight.options(Beards).beard_worth, "beard")
"""


@pytest.mark.parametrize(("top", "left"), [("", 5), ("rulings: {beard_worth: 3}", 1)])
def test_a_sheet_field_and_an_option_reach_the_rule(top, left):
    assert play(TYPED, sheet="beard: 2", top=top)[1]["Bo"] == left


def test_a_rules_fields_and_options_are_checked_like_any():
    fight = encounter(sheet="berd: 2", top="rulings: {beard_worth: lots}")
    said = refusal("resolve", fight, "--house-rule", rule(TYPED))
    assert "Did you mean 'beard'?" in said
    assert "'lots' is not a number" in said


def test_a_mechanic_is_switched_off_by_name():
    parts = {
        "sheet": "arguments: [Aside]",
        "top": "arguments: {Aside: {effects: [{modifier: damage, value: 5}]}}",
        "rounds": "[{Ash: Aside at Bo, Bo: attack Ash}]",
    }
    assert play("", **parts)[1]["Ash"] == 4
    assert play('REPLACES = "kumite.modifiers"', **parts)[1]["Ash"] == 9


def test_a_mechanic_is_replaced():
    _, poise = play("""
        REPLACES = "moot.speakers"

        @modifies("max_poise")
        def flat(number):
            number.add(50, "thick skin", "base")
    """)
    assert poise == {"Ash": 50, "Bo": 47}


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        ("@hook\ndef round_start(fight): pass", 3, "Did you mean 'round_starts'?"),
        ("@hook\ndef joins(figter): pass", 3, "Did you mean 'fighter'?"),
        ("@modifies('damge')\ndef more(number): pass", 3, "Did you mean 'damage'?"),
        ("def round_starts(fight): pass", 3, "@hook"),
        ("RULESET = 'd20_rp'", 3, "is for d20_rp"),
        ("REPLACES = 'moot.pionts'", 3, "Did you mean 'moot.points'?"),
        ("@verb('taunt {target}')\ndef read(line, who): pass", 3, "doesn't fit its function"),
        ("@verb('taunt {target}')\nclass Taunt(Action): pass", 3, "put it on a function"),
        ("@hook\ndef round_starts(fight):\n    1 / 0", 5, "ZeroDivisionError"),
        ("@hook\ndef takes_damage(fight, fighter):\n    fight.change(fighter, 'hp', 1)", 5, "hp"),
        ("@hook\ndef prevent_action():\n    return True", 3, "Return the reason as text"),
        ("@modifies('damage')\ndef more(number):\n    return 2", 3, "number.add"),
        ("@modifies('damage')\ndef more(number):\n    number.add(2, 'x', 'time')", 5, "time"),
        ("class Sip(Action): pass", 3, "perform(self, fight, fighter)"),
        ("class Wet(Status): pass", 3, 'name = "wet"'),
        ("class Wet(Status):\n    name = 'wet'\n    drops: int = 0", 3, "@dataclass"),
        ("class Soak(Effect):\n    soak: int", 3, "a key"),
        ("class Soak(Effect):\n    key = 'soak'", 3, "apply(self, use)"),
        ("@modifies('damage')\ndef more(number):\n    number.add('2', 'x')", 5, "TypeError"),
        ("import no_such_module", 3, "ModuleNotFoundError"),
        ("def broken(:", 3, "SyntaxError"),
        ("class Twice(SheetFields):\n    wit: int = 0", 3, "adds the key 'wit'"),
    ],
)
def test_a_slip_is_refused_with_the_rule_and_its_line(source, line, words):
    said = refusal("resolve", encounter(), "--house-rule", rule(source))
    assert f"ours.py:{line}:" in said
    assert "rule ours " in said
    assert words in said


def install_rule(site, name, source):
    groups = {"kumite.house_rules": {name: f"rule_{name}"}}
    install(site, f"rule_{name}", groups, **{f"rule_{name}": IMPORTS + dedent(source)})


@pytest.mark.parametrize("installed", [(1, 2), (2, 1)])
@pytest.mark.parametrize("listed", [(1, 2), (2, 1)])
def test_only_the_declared_order_matters(installed, listed, tmp_path, monkeypatch):
    for number in installed:
        source = f"@modifies('max_poise')\ndef flat(number): number.rebase({number}00, 'flat')"
        install_rule(tmp_path / f"site{number}", f"flat{number}", source)
        monkeypatch.syspath_prepend(tmp_path / f"site{number}")
    fight = encounter(top=f"house_rules: [flat{listed[0]}, flat{listed[1]}]")
    assert as_json("resolve", fight)["start"]["Bo"]["pools"]["poise"]["max"] == listed[1] * 100


def test_a_phase_goes_before_the_declared_order():
    first = rule("@modifies('max_poise', phase='late')\ndef flat(number): number.rebase(100, 'a')", "first")
    second = rule("@modifies('max_poise')\ndef flat(number): number.rebase(200, 'b')", "second")
    played = as_json("resolve", encounter(), "--house-rule", first, "--house-rule", second)
    assert played["start"]["Bo"]["pools"]["poise"]["max"] == 100


def test_installing_a_rule_changes_nothing_until_it_is_named(site):
    before = kumite("resolve", encounter()).stdout
    install_rule(site, "more", "@modifies('damage')\ndef more(number): number.add(1, 'more')")
    assert kumite("resolve", encounter()).stdout == before
    assert kumite("resolve", encounter(top="house_rules: [more]")).stdout != before


@pytest.mark.parametrize("source", ["raise RuntimeError('cracked')", "raise SystemExit('cracked')"])
def test_a_broken_installed_plugin_stops_only_those_who_use_it(site, source):
    install_rule(site, "broken", source)
    install(site, "bad_game", {"kumite.rulesets": {"bad": "bad_game:Game"}}, bad_game=source)
    assert "Bo loses 3 poise" in kumite("resolve", encounter()).stdout
    assert kumite("plugins").stdout.count("cracked") == 2
    assert "cracked" in kumite("schema").stderr
    said = refusal("resolve", encounter(top="house_rules: [broken]"))
    assert "rule_broken.py:3" in said
    assert "house rule broken" in said
