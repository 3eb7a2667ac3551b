from pathlib import Path

import pytest

from kumite_app.files.document import Document
from kumite_app.store.export_file import export_text
from tests.campaign.table import (
    RULESETS,
    attack,
    begin,
    edit,
    exported,
    fault_in,
    fight,
    play_round,
    post,
    status,
    write,
)
from tests.command_line import kumite, refusal


def eventful_fight(ruleset):
    begin(ruleset)
    play_round()
    fight("join", "Bo Lin", "--team", "Aiko")
    fight("call", "damage", "Ren", "3", "--why", "a falling tile")
    play_round()
    fight("undo")
    edit("characters/0.yaml", "[Ember]", "[]")
    fight("amend", "Aiko")
    fight("resolve", "--ask-dice", input="2\n\n" * 50)
    fight("leave", "Bo Lin")
    for name in status()["missing"]:
        post(name, attack(name) + "\n- quietly")
    fight("resolve")
    fight("end")


def forge(path, old, new):
    """Change an export as someone would who knows to mend its checksum."""
    edit(path, old, new)
    write(path, export_text(Document.load(Path(path)).data))


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_moderators_export_replays_to_the_same_record_and_both_verify(ruleset):
    eventful_fight(ruleset)
    for viewer in ("public", "moderator", "Bo Lin"):
        options = ["--view", viewer, "--format", "json"]
        replayed = kumite("resolve", exported(), *options)
        assert (replayed.stdout, replayed.stderr) == (fight("show", *options).stdout, "")
    assert "gives the recorded results" in kumite("verify", exported()).stdout
    assert "Undo: the moderator takes back" in kumite("verify", exported("public")).stdout


def test_typed_dice_are_shown():
    eventful_fight("ninpocho")
    assert "Round 2: Real dice were typed in." in kumite("verify", exported("public")).stdout


@pytest.mark.parametrize("viewer", ["public", "moderator"])
@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("seed: 0", "seed: 1", "seed does not match"),
        ("text: attack Ren", "text: pass", "but the replay gives"),
        ("before: 900", "before: 901", "but the replay gives"),
        ("state: drawn", "state: won", "outcome"),
    ],
)
def test_a_changed_seed_post_or_result_is_caught_whatever_the_checksum(viewer, old, new, cause):
    begin("d20_rp")
    play_round()
    fight("end")
    forge(exported(viewer), old, new)
    assert cause in fault_in(f"{viewer}.yaml")


def test_an_export_that_cannot_be_replayed_says_so_and_still_shows_an_edit():
    begin("ninpocho")
    play_round()
    said = kumite("verify", exported("public")).stdout.partition("Not checked")[2]
    assert "seed is secret" in said
    assert "not replayed" in said
    assert "--view moderator" in refusal("resolve", "public.yaml")
    edit("public.yaml", "Aiko", "Ren")
    assert "has been changed" in fault_in("public.yaml")


def test_an_edited_export_never_replays_differently_in_silence():
    begin("d20_rp")
    play_round()
    edit(exported(), "text: attack Ren", "text: pass")
    assert "but the replay gives" in kumite("resolve", "moderator.yaml").stderr


def test_an_export_can_be_played_on_by_tactics():
    begin("d20_rp")
    fight("call", "set", "Ren", "hp", "1")
    assert kumite("resolve", exported(), "--finish").stdout.endswith("Aiko wins.\n")


def test_odd_text_and_more_than_a_megabyte_reload_exactly():
    begin("ninpocho")
    for _ in range(25):
        post("Aiko", "attack Ren\r\n- “true” #1 \u00a0\u200b\x85\u2028\x7f🔥 " + "x" * 49_000)
    fight("resolve", "--pass", "Ren")
    assert Path(exported()).stat().st_size > 1_200_000
    assert "no fault found" in kumite("verify", "moderator.yaml").stdout


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("kumite_export: 2", "kumite_export: 3", "format version 3"),
        ("kumite_export: 2\n", "", "not a Kumite export"),
        ("checksum:", "# ", "'checksum' is not as Kumite writes it"),
        ("do: start", "do: step", "doesn't open with the fight's start"),
        ("fighter: Aiko", "fighter: Nobody", "no fighter 'Nobody'"),
        ("house_rules: []", 'house_rules: ["../evil.py"]', "is a path"),
    ],
)
def test_a_broken_export_is_refused_plainly(old, new, cause):
    begin("ninpocho")
    play_round()
    edit(exported(), old, new)
    assert cause in fault_in("moderator.yaml")


def test_output_is_utf_8_and_replaces_only_an_export():
    begin("d20_rp")
    for note in ("バン", "राम"):
        fight("call", "note", note)
        assert not fight("export", "--output", "out.yaml").stdout
        assert Path("out.yaml").read_text(encoding="utf-8") == fight("export").stdout
    assert "राम".encode() in Path("out.yaml").read_bytes()
    for other in ("kumite.db", "campaign.yaml", "characters"):
        assert "is not an export" in refusal("fight", "export", "--output", other)
    kumite("verify", "out.yaml")


@pytest.mark.parametrize("then", ["lapsed", "undone", "ended"])
def test_the_public_export_has_no_adjustment_that_was_never_played(then):
    begin("pow_agl")
    fight("call", "adjust", "Aiko", "2", "chakra", "1", "--secret", "--why", "a bribe")
    if then == "lapsed":
        post("Aiko", "Ember at Ren")
        fight("resolve", "--yes")
    elif then == "undone":
        fight("undo")
    fight("end")
    assert "bribe" in fight("export", "--view", "moderator").stdout
    assert "bribe" not in fight("export").stdout
