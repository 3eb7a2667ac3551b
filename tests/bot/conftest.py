import json
import os
from contextlib import ExitStack

import pytest

from tests.bot.launcher import point_at
from tests.bot.seated import Seated
from tests.bot.stand_in import StandIn
from tests.bot.stand_in.running import BotProcess, BotThread


@pytest.fixture(autouse=True)
def stand_in(monkeypatch):
    """Every test here has discord.py pointed at a stand-in, and fails if its bot broke Discord's rules."""
    with StandIn() as stand_in:
        point_at(stand_in.port, monkeypatch.setattr)
        monkeypatch.setenv("DISCORD_TOKEN", stand_in.token)
        yield stand_in
    if record := os.environ.get("KUMITE_TEST_REQUESTS"):
        with open(record, "a", encoding="utf-8") as file:
            file.writelines(json.dumps(vars(request)) + "\n" for request in stand_in.requests)
    assert stand_in.faults == []


@pytest.fixture
def run_bot(stand_in):
    """Runs the client that `make_client()` returns in a thread, until the test ends."""
    with ExitStack() as running:

        def run(make_client, *, token=stand_in.token, wait=True):
            bot = BotThread(stand_in, make_client, token)
            running.callback(bot.stop)
            return bot.ready() if wait else bot

        yield run


@pytest.fixture
def launch_bot(stand_in, tmp_path_factory):
    """Runs `kumite discord` in a campaign as a process of its own, until the test ends."""
    with ExitStack() as running:

        def launch(campaign, *options, token=stand_in.token, wait=True):
            log = tmp_path_factory.mktemp("bot") / "output.txt"
            bot = BotProcess(stand_in, campaign, options, token, log)
            running.callback(bot.kill)
            return bot.ready() if wait else bot

        yield launch


@pytest.fixture
def seated(stand_in, run_bot, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Seated(stand_in, run_bot)
