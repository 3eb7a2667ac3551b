import pytest

from tests.bot.seated import press
from tests.campaign.table import RULESETS, edit, events, fight, pool, post, status

SURE_HIT = "modifier Aiko accuracy +100"


def begin_with(seated, keys, ruleset="ninpocho"):
    """A fight in which Ember has these keys too."""
    seated.begin(ruleset)
    edit("techniques/all.yaml", "{", f"{{{keys}, ")
    fight("amend", "Ember")


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_reminder_is_shown_privately_and_the_button_publishes_after_a_restart(seated, ruleset):
    begin_with(seated, "reminders: [The grass catches., Smoke rises.]", ruleset)
    for name in status()["missing"]:
        post(name, f"Ember at {'Ren' if name == 'Aiko' else 'Aiko'}")
    before = events()
    shown = seated.moderator.run("fight resolve")
    assert shown.private
    assert "nothing was published" in shown.text
    assert "The grass catches." in shown.text
    assert "Smoke rises." in shown.text
    assert events() == before
    seated.restart()
    press(seated.moderator, shown, "Publish")
    published = events()
    assert published != before
    assert "The fight has moved on" in press(seated.moderator, shown, "Publish").text
    assert events() == published
    seated.settle()
    assert "Ember" in seated.channel.text
    assert "grass" not in seated.channel.text


def test_a_preview_changes_nothing_in_the_channel(seated):
    seated.begin()
    post("Aiko", "Ember at Ren")
    seated.settle()
    before = seated.channel.text
    shown = seated.moderator.run("fight preview", passing="Ren")
    assert "Preview, not published." in shown.text
    assert r"1\. Ember at Ren" in shown.text
    seated.settle()
    assert seated.channel.text == before
    press(seated.moderator, shown, "Publish")
    assert events(kind="pass") == ["Ren sent no post, and passes."]


def test_a_post_changed_since_is_not_published_although_someone_else_has_previewed_it(seated):
    seated.begin()
    post("Aiko", "Ember at Ren")
    shown = seated.moderator.run("fight preview", passing="Ren")
    post("Aiko", "attack Ren")
    fight("resolve", "--dry-run", "--pass", "Ren")
    again = press(seated.moderator, shown, "Publish")
    assert "The round has changed since that preview" in again.text
    assert status()["round"] == 1
    press(seated.moderator, again, "Publish")
    assert status()["round"] == 2


def test_one_who_is_no_longer_a_moderator_cannot_publish(seated):
    seated.begin()
    shown = seated.moderator.run("fight preview", passing="all")
    edit("campaign.yaml", str(seated.moderator.id), str(seated.watcher.id))
    assert "Only a moderator" in press(seated.moderator, shown, "Publish").text
    assert status()["round"] == 1


def test_a_reminders_figure_and_a_call_each_show_the_preview_again(seated):
    begin_with(seated, "reminders: [In the wind it has +10% damage.]")
    fight("call", SURE_HIT)
    post("Aiko", "Ember at Ren")
    shown = seated.moderator.run("fight pass", fighters="Ren")
    offer = "+10% damage for Aiko's action 1 (Ember)"
    assert list(shown.messages[-1].buttons) == ["Publish", offer]
    adjusted = press(seated.moderator, shown, offer)
    assert list(adjusted.messages[-1].buttons) == ["Publish"]
    called = seated.moderator.run("fight call", call="adjust Aiko 1 +1 accuracy")
    press(seated.moderator, called, "Publish")
    assert "Ren takes 330 damage" in " ".join(events())


def test_a_claim_is_accepted_by_its_button(seated):
    seated.begin()
    post("Aiko", "Ember at Ren (+2 accuracy from Grudge)")
    shown = seated.moderator.run("fight pass", fighters="Ren")
    assert "1 claim." in shown.text
    assert "Grudge" in shown.text
    assert "No reminder or claim." in press(seated.moderator, shown, "Accept Aiko 1").text


def test_a_manual_technique_is_called_in_a_box_before_the_round_can_be_published(seated):
    begin_with(seated, "manual: true")
    fight("call", SURE_HIT)
    post("Aiko", "Ember at Ren")
    shown = seated.moderator.run("fight pass", fighters="Ren")
    assert list(shown.messages[-1].buttons) == ["Call Ember on Ren"]
    opened = press(seated.moderator, shown, "Call Ember on Ren")
    called = seated.moderator.submit(opened, "damage Aiko 77 --secret")
    press(seated.moderator, called, "Publish")
    assert pool("Aiko") == 90_000 - 77
    assert not any("77" in text for text in events())


def test_an_auto_fight_that_stops_for_a_reminder_calls_its_moderator(seated):
    seated.begin("ninpocho", "--auto")
    edit("techniques/all.yaml", "{", "{reminders: [Smoke rises.], ")
    seated.moderator.run("fight amend", name="Ember")
    seated.post(seated.aiko, "Ember at Ren")
    seated.post(seated.ren, "pass")
    seated.settle()
    assert seated.pings[-1] == ["moderator"]
    press(seated.moderator, seated.moderator.run("fight resolve"), "Publish")
    assert (status()["round"], status()["held"]) == (2, None)
