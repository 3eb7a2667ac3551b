"""A round with a reminder is shown to the moderator, and published only when they say so."""

import json
import shlex

import pytest

from tests.campaign.table import (
    RULESETS,
    edit,
    events,
    exported,
    fight,
    pool,
    post,
    record,
    refused,
    set_up,
    status,
    write,
)
from tests.command_line import kumite

each_ruleset = pytest.mark.parametrize("ruleset", RULESETS)


def posted(ruleset, reminders="[The grass catches., Smoke rises.]"):
    set_up(ruleset)
    edit("techniques/all.yaml", "{", f"{{reminders: {reminders}, ")
    fight("start", "bridge", "Aiko", "vs", "Ren")
    for name in status()["missing"]:
        post(name, f"Ember at {'Ren' if name == 'Aiko' else 'Aiko'}")


def previewed_events(*words, **options):
    shown = json.loads(fight("resolve", "--dry-run", "--format", "json", *words, **options).stdout)
    assert shown["preview"] is True
    return [event["text"] for played in shown["rounds"] for event in played["events"]]


@each_ruleset
def test_a_reminder_holds_the_round_back_and_yes_publishes_what_was_shown(ruleset):
    posted(ruleset)
    before = status(), record("moderator"), fight("export", "--view", "moderator").stdout
    opening = events("moderator")
    shown = refused("resolve", "--format", "bbcode")
    assert "PREVIEW: not published" in shown
    assert "• The grass catches.\n" in shown
    assert "1. Ember at" in shown
    previewed = previewed_events()
    assert (status(), record("moderator"), fight("export", "--view", "moderator").stdout) == before
    assert "grass" not in fight("resolve", "--yes", "--format", "bbcode").output
    assert events("moderator") == opening + previewed
    assert "grass" not in fight("show", "--view", "all").stdout


def test_a_dry_run_previews_any_round_but_never_as_a_forum_post():
    posted("ninpocho", "[]")
    assert "PREVIEW: not published" in fight("resolve", "--dry-run").stdout
    assert not fight("resolve", "--dry-run", "--format", "bbcode").stdout
    assert status()["round"] == 1
    fight("resolve")
    assert status()["round"] == 2


def test_yes_does_not_publish_a_post_that_changed_since_the_preview():
    posted("ninpocho")
    refused("resolve")
    post("Ren", "attack Aiko")
    assert "since the last preview" in refused("resolve", "--yes")
    fight("resolve", "--yes")
    assert status()["round"] == 2


@pytest.mark.parametrize("again", [(), ("--ask-dice",)])
def test_dice_typed_for_a_preview_are_the_ones_published(again):
    posted("ninpocho")
    refused("resolve", "--ask-dice", input="19\n2\n" * 10)
    fight("call", "note", "The wind drops.")
    fight("resolve", "--yes", *again)
    assert "attack d20 (19)" in events("moderator", "dice")[0]
    kumite("verify", exported())


def test_the_commands_that_a_preview_offers_run_as_printed():
    set_up("ninpocho")
    edit("techniques/all.yaml", "{", "{reminders: Sparks fly., accuracy: 40, ")
    fight("start", "bridge", "Bo Lin", "vs", "Ren")
    post("Bo Lin", "Ember at Ren")
    offered = [line.partition("kumite ")[2] for line in refused("resolve", "--pass", "Ren").splitlines()]
    for line in filter(None, offered):
        kumite(*shlex.split(line, comments=True))
    assert 90_000 - pool("Ren") == 345  # 300, and the offered adjustment of 15%.


@pytest.mark.parametrize("ruleset", ["d20_rp", "pow_agl"])
def test_a_public_export_can_still_be_replayed(ruleset):
    posted(ruleset)
    fight("resolve", "--yes")
    fight("end")
    assert "Played again" in kumite("verify", exported("public")).stdout


def test_an_encounter_warns_of_each_once_and_a_simulation_leaves_them_out():
    write(
        "duel.yaml",
        "ruleset: ninpocho\nseed: 1\nabilities: {Calm: {reminders: Never startled.}}\n"
        "fighters: [{name: Aiko, rank: C, abilities: [Calm]}, {name: Ren, rank: C}]\nrounds: [{}, {}]\n",
    )
    played = kumite("resolve", "duel.yaml")
    assert "startled" not in played.stdout
    assert [line for line in played.stderr.splitlines() if "startled" in line] == [
        "warning: Round 1 at 0 s, reminder for Aiko's Calm (this round), not played: Never startled."
    ]
    assert kumite("simulate", "duel.yaml", "--fights", 2, "--jobs", 1).stderr.count("Reminders are not") == 1
