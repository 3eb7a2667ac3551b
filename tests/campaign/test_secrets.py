import json

import pytest

from kumite_app.formats.by_name import FORMATS
from tests.campaign.table import RULESETS, begin, fight, play_round, post, set_up, status


def all_that_ren_can_get():
    shown = [
        fight("show", "--view", viewer, "--format", form, *rounds).stdout
        for viewer in ("public", "Ren")
        for form in FORMATS
        for rounds in ([], ["--round", "1"], ["--round", "last"])
    ]
    return shown + [fight(*words).stdout for words in (["status", "--format", "json"], ["list"], ["export"])]


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("call", [["note", "a canary"], ["modifier", "Aiko", "NUMBER", "2"]])
def test_a_secret_call_and_its_undo_change_no_byte_that_a_player_gets(ruleset, call):
    begin(ruleset)
    play_round()
    before = all_that_ren_can_get()
    number = {"ninpocho": "accuracy", "d20_rp": "damage", "pow_agl": "pow"}[ruleset]
    fight("call", *(word.replace("NUMBER", number) for word in call), "--secret")
    assert all_that_ren_can_get() == before
    fight("undo", "--why", "the canary flew")
    assert all_that_ren_can_get() == before


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("secret", ["note", "call", "kept call", "unplayed post"])
def test_no_secret_comes_out_after_an_undo_or_the_end(ruleset, secret):
    begin(ruleset)
    moment = ["--at", "4"] if ruleset == "ninpocho" else ["--before", "Ren"]
    if secret == "note":
        post("Aiko", "attack Ren\n- the canary sings")
        fight("resolve", "--pass", "Ren")
        fight("undo")
    elif secret == "unplayed post":
        post("Aiko", "# canary\nattack Ren")
    else:
        fight("call", "note", "a canary", *(moment if secret == "kept call" else ["--secret"]))
    fight("end")
    assert "canary" in fight("export", "--view", "moderator").stdout
    assert "canary" not in "".join(all_that_ren_can_get())


def test_the_public_export_never_has_private_sheets_and_has_the_seed_only_at_the_end():
    begin("ninpocho")
    play_round()
    before = "".join(all_that_ren_can_get())
    fight("end")
    assert status()["seed"] not in before
    assert status()["seed"] in fight("export").stdout
    assert "Ember" not in fight("export").stdout


def test_one_command_gives_every_players_view():
    begin("ninpocho")
    post("Aiko", "attack Ren\n- the canary sings")
    views = json.loads(fight("resolve", "--pass", "Ren", "--view", "all", "--format", "json").stdout)
    assert {name: "canary" in str(view) for name, view in views.items()} == {"Aiko": True, "Ren": False}
    assert fight("show", "--view", "all", "--format", "bbcode").stdout.count("Send to") == 2


def test_names_stay_text():
    names = ["@everyone", "[b]", "Red\x1b[31m'; DROP TABLE log; --"]
    set_up("d20_rp", names)
    said = fight("start", "\x1b[2J", names[0], "vs", *names[1:]).output
    said += post("[b]", "attack @everyone").output + fight("status").output + fight("list").output
    said += fight("call", "damage", "[b]", "1").output + fight("export").output
    assert "\x1b" not in said
    assert "Red\\x1b[31m" in said
    assert "@everyone" not in fight("show", "--format", "discord").stdout
    assert "[plain][b][/plain]" in fight("show", "--format", "bbcode").stdout


def test_a_stray_quote_cannot_make_a_secret_call_public():
    begin("d20_rp")
    fight("call", "note a pit --why 'tis deep", "--secret", "--why", "the twins' --why trap", status=1)
    fight("call", "note a pit, 'tis deep", "--secret", "--why", "the twins' trap")
    assert "pit" in fight("show", "--view", "moderator").stdout
    assert "pit" not in fight("show").stdout
