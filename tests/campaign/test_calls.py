"""Each landing's own call, mistyped options, and which fight a command means."""

import shlex

import pytest

from tests.campaign.table import begin, edit, events, exported, fight, pool, post, refused, set_up, status
from tests.command_line import kumite


def manual_round(**posts):
    set_up("ninpocho")
    edit("techniques/all.yaml", "damage: 300", "manual: true")
    fight("start", "bridge", "Aiko", "Bo Lin", "vs", "Ren")
    for name in ("Aiko", "Bo Lin", "Ren"):
        if name != "Ren":
            fight("call", "modifier", name, "accuracy", "+100")
        post(name, posts.get(name.split()[0], "pass"))


def test_every_landing_is_shown_at_once_and_takes_its_own_call():
    manual_round(Aiko="Ember at Ren\nEmber at Ren", Bo="Ember at Ren")
    fight("call", "damage", "Ren", "5", "--why", "a thorn")
    shown = refused("resolve", "--yes")
    ready = [shlex.split(line)[5:] for line in shown.splitlines() if "Call its effect:" in line]
    assert len(ready) == 3
    fight(*ready[0])
    fight(*ready[0])
    fight(*ready[1])
    assert refused("resolve", "--yes").count("Call its effect:") == 1
    fight("call", "no", "effect", *ready[2][4:])
    fight("resolve", "--yes")
    assert pool("Ren") == 90_000 - 5 - 3 * 10
    kumite("verify", exported())


@pytest.mark.parametrize("spared", ["Aiko", "Bo Lin"])
def test_a_call_about_someone_it_did_not_land_on_lapses(spared):
    manual_round(Aiko="Ember at Ren")
    fight("call", "damage", spared, "50", "--for", "Ember")
    assert "lands on Ren" in refused("resolve")
    fight("call", "damage", "Ren", "7", "--for", "Ember")
    assert f"never needed: damage {spared} 50" in fight("resolve", "--yes").stderr
    assert (pool(spared), pool("Ren")) == (90_000, 90_000 - 7)
    assert any("never needed" in text for text in events("moderator"))


@pytest.mark.parametrize(
    "option",
    ["—secret", "–secret", "-s", "-S", "-secret", "--secert", "—secert", "— secret", "—why x", "-private"],
)
def test_a_mistyped_option_is_never_published(option):
    begin("pow_agl")
    refused("call", "note", "a", "pit", *option.split())
    refused(
        "call", "damage", "Ren", "1", "--why", f"a pit {option}" if option != "--secert" else "a pit --secret"
    )
    assert not any("pit" in text for text in events())


def test_dashes_in_prose_are_text():
    begin("pow_agl")
    fight("call", "note", "A top-secret door - for now - opens at -2 degrees")
    assert any("top-secret" in text for text in events())


@pytest.mark.parametrize(
    "command", ["end", "undo", "export --view moderator", "show --view Ren", "status --view moderator"]
)
def test_the_fight_is_not_guessed_where_a_wrong_guess_does_harm(command):
    begin("pow_agl")
    fight("start", "gate", "Aiko", "vs", "Ren")
    fight("end", "--fight", "bridge")
    assert "gate (open) or bridge (ended)" in refused(*command.split())
    assert "Fight: gate" in fight("export").stderr
    assert fight("list").stdout.count("ended") == 1


def test_a_kept_call_lapses_aloud_when_the_fight_ends_first():
    manual_round()
    fight("call", "damage", "Ren", "7", "--for", "Ember")
    fight("call", "damage", "Ren", "900000", "--at", "1")
    fight("resolve", "--yes")
    assert any("never needed: damage Ren 7" in text for text in events("moderator"))


def test_a_later_rounds_landing_is_asked_for_only_in_that_round():
    set_up("pow_agl")
    edit("techniques/all.yaml", "pow: 2", "pow: 2, manual: true")
    fight("start", "bridge", "Aiko", "vs", "Ren")
    post("Aiko", "Ember at Ren")
    fight("resolve")
    post("Ren", "take\nEmber at Aiko")
    post("Aiko", "take", "--round", 2)
    for user, target in (("Aiko", "Ren"), ("Ren", "Aiko")):
        shown = refused("resolve", "--yes")
        assert shown.count("Call its effect:") == 1
        assert f"--by {user} --on {target}" in shown
        fight("call", "damage", target, "3", "--for", "Ember")
        fight("resolve", "--yes")
    assert (pool("Aiko", "injury"), pool("Ren", "injury")) == (3, 3)


def test_a_warning_of_a_lost_target_clears_when_they_rejoin():
    set_up("ninpocho")
    fight("start", "bridge", "Aiko", "vs", "Ren", "Bo Lin")
    post("Aiko", "Ember at Ren")
    fight("leave", "Ren")
    assert "now out of the fight" in fight("status", "--view", "moderator").stdout
    fight("join", "Ren")
    assert "now out of the fight" not in fight("status", "--view", "moderator").stdout


def test_a_secret_call_warns_only_if_it_makes_the_published_advice_wrong():
    begin("pow_agl")
    first = status()["missing"][0]
    other = "Ren" if first == "Aiko" else "Aiko"
    post(first, f"attack {other}")
    fight("resolve", "--yes")
    assert "now wrong" not in fight("call", "damage", first, "1", "--secret").stderr
    assert "now wrong" in fight("call", "modifier", other, "agl", "-3", "--secret").stderr


def test_hints_name_the_fight_when_there_are_two():
    begin("ninpocho")
    fight("start", "tower", "Aiko", "vs", "Ren")
    post("Aiko", "pass", "--fight", "tower")
    assert "'kumite fight --fight tower status" in fight("end", "--fight", "tower").stderr
    fight("call", "damage", "Ren", "900000", "--fight", "bridge")
    assert "'kumite fight --fight bridge undo'" in refused("resolve", "--fight", "bridge")
