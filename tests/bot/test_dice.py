import re

import pytest

from kumite_app.bot.client import Bot
from tests.bot.campaigns import campaign_in


@pytest.fixture
def user(stand_in, run_bot, tmp_path):
    server = stand_in.server()
    store = campaign_in(server, tmp_path / "campaign")
    run_bot(lambda: Bot(store))
    return server.user("Ann")


def test_anyone_rolls_in_public_with_no_fight(user):
    rolled = user.run("roll", dice="3d1 + 2 stealth")
    assert not rolled.private
    assert "stealth" in rolled.text
    assert rolled.text.endswith("= **5**")
    assert user.run("roll", dice="d20", private=True).private
    rolled.send()
    assert len(user.channel.messages) == 1


def test_every_face_comes_up(user):
    faces = user.run("roll", dice="1000d6").text.removeprefix("1000d6").rpartition("=")[0]
    assert set(re.findall(r"\d+", faces)) == set("123456")


def test_a_label_stays_text_and_a_fault_stays_private(user):
    for command in ("roll", "odds"):
        shown = user.run(command, dice="d6 [@everyone **```]")
        assert not shown.private
        assert "@\u200beveryone \\*\\*\\`\\`\\`" in shown.text
        assert user.run(command, dice="2d").private


def test_odds_are_charted(user):
    shown = user.run("odds", dice="2d6", at_least=10)
    assert "2d6: mean 7" in shown.text
    assert re.search(r"```\n.*Total.*\n(.*\n){11}```", shown.text)
    assert shown.text.endswith("**At least 10: 16.67% (1/6)**")


def test_a_long_chart_closes_its_fence_in_each_message(user):
    messages = user.run("odds", dice="d42").messages
    assert len(messages) > 1
    assert all(each.text.count("```") in (0, 2) for each in messages)
