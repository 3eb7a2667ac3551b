"""A forum's result reads like a moderator's post."""

import json
from dataclasses import replace

import pytest

from kumite.reports.record import EventRecord, Step
from kumite.saving import from_plain, to_plain
from kumite.testing import Table
from kumite_app.formats.by_name import FORMATS, MARKUPS
from tests.command_line import kumite
from tests.core.sparring import Sparring
from tests.ninpocho.dojo import dojo, jutsu, mod

BLEEDS = [{"status": "bleeding", "chance": "50%"}]
STRONG_AND_WEAK = {"Aiko": {"stats": {"pow": 30, "agl": 30, "sol": 20}}, "Ren": {}}


@pytest.fixture
def volley():
    """Against a defence of 5: five full hits, a critical, two of 75% and two misses."""
    dice = {"Aiko": {"attack": [15, 6, 15, 1, 15, 20, 6, 15, 2, 15], "chance": 1}}
    table = dojo(dice=dice, Hail=jutsu(cp=200, damage=100, hits=10, effects=BLEEDS))
    return table.play(Aiko="Hail at Ren")


def lines(table, form="markdown", viewer="public"):
    return FORMATS[form](table.report(viewer)).replace("**", "").splitlines()


def test_ten_hits_are_one_line_with_their_grades_damage_and_effects(volley):
    (line,) = [line for line in lines(volley) if "Aiko uses" in line or "Against" in line or "takes" in line]
    assert line.startswith(
        "- 1.00s Aiko uses Hail on Ren (1 AP, 200 CP). "
        "Against Ren: 8 of 10 hits land (6 full, 2 at 75%, 1 of them critical). "
        "Ren takes 850 damage. Ren is bleeding at rank 1."
    )


@pytest.mark.parametrize(
    ("form", "tags"), [("bbcode", ("[spoiler=Rolls]", "[/spoiler]")), ("discord", ("||", "||"))]
)
def test_every_die_is_in_one_spoiler_where_the_board_has_them(volley, form, tags):
    before, _, rest = FORMATS[form](volley.report("public")).partition(tags[0])
    rolls, _, after = rest.partition(tags[1])
    assert (rolls.count("d20 ("), rolls.count("d100 (1)")) == (20, 1)
    assert "d20" not in before + after


def test_a_board_without_spoilers_gets_the_totals(volley):
    assert "(accuracy 20 vs dodge 10, 11 vs 10, 20 vs 10, 6 vs 10," in FORMATS["phpbb"](
        volley.report("public")
    )


def test_full_gives_each_hit_its_line_and_working():
    brief, full = (
        kumite("demo", "--seed", "1", "--format", "phpbb", *more).stdout for more in ([], ["--full"])
    )
    assert "accuracy d20 (" in full
    assert "accuracy d20 (" not in brief


def test_changes_have_their_causes_and_then_come_the_notes(volley):
    shown = lines(
        volley.rig({"Aiko": {"attack": 15, "chance": 100}}).play(
            Aiko="Kick at Ren\nKick at Ren", Ren="Knit at Ren"
        )
    )
    assert shown[-4:] == [
        "  - HP 3,250 - 41 (bleeding) - 600 (Kick) + 960 (Knit) = 3,569 / 4,100",
        "  - CP 4,100 - 300 (Knit) = 3,800 / 4,100",
        "  - AP 9 / 11 left",
        "  - Notes: bleeding",
    ]


def test_effects_of_attacks_that_land_together_stay_on_their_own_lines():
    table = dojo(dice={"*": {"chance": 1}}, Gash=jutsu(damage=100, effects=BLEEDS))
    first, second = lines(table.play(Aiko="Gash at Ren", Ren="Gash at Aiko"))[2:4]
    assert "Ren takes 100 damage. Ren is bleeding" in first
    assert "Aiko takes 100 damage. Aiko is bleeding" in second


def test_hits_that_a_barrier_takes_are_told_apart_from_those_that_are_rolled():
    table = dojo(Hail=jutsu(damage=400, hits=5)).play(Ren="Wall").play(Aiko="Hail at Ren")
    (line,) = [line for line in lines(table) if "uses Hail" in line]
    assert "the barrier takes 300 ×2" in line  # With its reduction, 600 HP absorbs two hits of 400.
    assert "3 of 3 hits land (3 full). Ren takes 1,200 damage." in line


def test_a_house_rules_change_is_put_down_to_the_rule(tmp_path):
    rule = tmp_path / "strain.py"
    rule.write_text(
        "from kumite import hook\n\n@hook\ndef after_action(fight, fighter):\n"
        "    fight.change(fighter, 'cp', -5)\n"
    )
    table = dojo(house_rules=[rule]).play(Aiko="Ember at Ren")
    assert "  - CP 4,100 - 100 (Ember) - 5 (strain) = 3,995 / 4,100" in lines(table)


def test_a_team_with_no_name_of_its_own_is_given_by_the_other_members():
    shown = lines(dojo({"team": "Aiko and Bo"}, {"team": "Flint"}, {"team": "Aiko and Bo"}).play())
    assert {"- Aiko (with Bo)", "- Ren (Flint)", "- Bo (with Aiko)"} <= set(shown)


def test_one_techniques_effects_are_one_note():
    mantle = jutsu(lasts="2 rounds", effects=[mod("dodge", 2), mod("accuracy", 1)])
    notes = [line for line in lines(dojo(Mantle=mantle).play(Aiko="Mantle")) if "Notes" in line]
    assert len(notes) == 1
    assert notes[0].startswith("  - Notes: Mantle (+2 dodge; +1 accuracy, ")


def test_a_secret_calls_change_is_covered():
    table = dojo().play(moderator=["damage Ren 50 --secret", "damage Ren 7"])
    assert "  - HP 4,100 - 7 (by the moderator) - 50 (hidden) = 4,043 / 4,100" in lines(table)


@pytest.mark.parametrize("ruleset", ["ninpocho", "d20_rp", "pow_agl", Sparring])
def test_each_rulesets_changes_add_up_and_each_action_has_one_line(ruleset):
    report = Table(ruleset, STRONG_AND_WEAK if ruleset == "pow_agl" else None).finish(3).report("public")
    for played in json.loads(FORMATS["json"](report))["rounds"]:
        pools = [pool for each in played["fighters"].values() for pool in each["pools"].values()]
        assert all(p["before"] + sum(c["amount"] for c in p["changes"]) == p["now"] for p in pools)
    events = [event for played in report.rounds for event in played.events]
    assert any(event.kind == "damage" for event in events)
    assert all(event.follows for event in events if event.kind == "damage" and event.nested)
    assert not any(event.follows for event in events if event.kind == "action")


def test_a_round_stored_without_causes_or_grades_is_still_summed(volley):
    stored = to_plain(Step, volley.steps[-1])
    del stored["causes"]
    for event in stored["events"]:
        event.pop("follows", None)
        event["facts"] = {k: v for k, v in event["facts"].items() if k not in ("share", "critical")}
    volley.steps[-1] = from_plain(Step, stored)
    shown = lines(volley)
    assert (
        "a full hit ×5; a 75% hit ×2; a miss ×2; a full hit, and critical. Ren takes 850 damage." in shown[2]
    )
    assert "  - HP 4,100 - 850 = 3,250 / 4,100" in shown


@pytest.mark.parametrize("kind", ["reminder", "claim"])
@pytest.mark.parametrize("form", FORMATS)
def test_a_reminder_or_claim_is_the_moderators_alone_and_stands_apart(kind, form):
    table = dojo().play(Aiko="Ember at Ren\nGust at Ren")
    plain = {viewer: FORMATS[form](table.report(viewer)) for viewer in ("public", "Aiko")}
    step = table.steps[-1]
    events = [*step.events[:2], EventRecord(kind, "Mind the wind.", "Aiko", time=1), *step.events[2:]]
    table.steps[-1] = replace(step, events=events)
    assert {viewer: FORMATS[form](table.report(viewer)) for viewer in plain} == plain
    shown = FORMATS[form](table.report("moderator"))
    assert shown.index("uses Ember") < shown.index("Mind the wind") < shown.index("uses Gust")
    (line,) = [line for line in shown.splitlines() if "Mind the wind" in line]
    assert "Ember" not in line
    assert f'"kind": "{kind}"' in shown if form == "json" else "⚑" in line


def test_only_advice_for_the_next_post_is_kept():
    report = Table("pow_agl").finish(2).report("public")
    brief, full = (MARKUPS["markdown"](report, full) for full in (False, True))
    assert (brief.count("is next"), full.count("is next")) == (1, 4)
