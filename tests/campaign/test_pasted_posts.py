"""Story, quotes and short names, through the commands."""

import pytest

from tests.campaign.table import RULESETS, begin, fight, post, refused, set_up, status


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_echo_shows_what_is_not_played(ruleset):
    begin(ruleset)
    echoed = post("Aiko", "> Ember at Ren\nShe still aches from round 7.\n\n**attack Ren**").stdout
    assert "quoted, so not played: 'Ember at Ren'" in echoed
    assert "not played: 'She still aches from round 7.'" in echoed


def test_commands_take_one_word_of_a_name():
    set_up("ninpocho", ("Sazanami Oriha", "Hibarino Yuzuka"))
    fight("start", "bridge", "Oriha", "vs", "Yuzuka")
    assert post("oriha", "attack Hibarino").stdout.startswith("Sazanami Oriha, round 1")
    fight("call", "damage", "Yuzuka", "5")
    fight("resolve", "--pass", "Yuzuka", "--view", "Oriha")
    assert status()["round"] == 2


def test_a_waiting_post_that_is_all_quote_is_not_a_pass(monkeypatch):
    """Release 0.1.0 took such a post, and played it."""
    begin("ninpocho")
    with monkeypatch.context() as released:
        released.setattr("kumite.posts.line_sorting.take_asides", lambda text, _: (text, []))
        post("Aiko", "[quote]attack Ren[/quote]")
    post("Ren", "pass")
    assert "no action outside a quote" in refused("resolve")


def test_a_public_export_has_the_actions_and_none_of_the_story():
    begin("d20_rp")
    for name, other in (("Aiko", "Ren"), ("Ren", "Aiko")):
        post(name, f"A private thought.\n1. attack\nTarget: {other}\n- a private note ((a private aside))")
    fight("resolve")
    fight("end")
    exported = fight("export").stdout
    assert "Target: Ren" in exported
    assert "private" not in exported
