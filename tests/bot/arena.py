"""A fight that lives in a channel, and is played from the command line while the bot looks on."""

from pathlib import Path

import pytest

from kumite_app.bot import announcer
from kumite_app.bot.client import Bot
from kumite_app.store import Store
from tests.campaign.table import attack, fight, post, set_up, status, write

SEND = r"POST /channels/\d+/messages"


class Arena:
    def __init__(self, stand_in, run_bot):
        self.stand_in, self._run_bot = stand_in, run_bot
        self.server = stand_in.server()
        self.channel = self.server.channel("arena")
        self.users = {name: self.server.user(name) for name in ("Aiko", "Ren", "moderator")}

    def begin(self, ruleset="ninpocho", *options, sides=("Aiko", "vs", "Ren"), run=True):
        set_up(ruleset)
        write("campaign.yaml", f"ruleset: {ruleset}\ndiscord: {{server: {self.server.id}}}\n")
        self.store = Store(Path.cwd())
        for name in ("Aiko", "Ren"):
            self.store.players.give(name, self.users[name].id)
        self.start("bridge", self.channel, *sides, *options)
        if run:
            self.run()
            self.settle()

    def start(self, name, channel, *words):
        fight("start", name, *words or ("Aiko", "vs", "Ren"))
        self.store.channels.place(self.store.fight(name).id, channel.id, self.users["moderator"].id)

    def run(self):
        self.bot = self._run_bot(lambda: Bot(self.store, []))

    def settle(self):
        """Waits until the bot has nothing left to do."""
        self.bot.call(self.bot.client.announcer.caught_up())

    def hear(self, *words):
        """Runs a command, and gives the messages that it adds to the story."""
        before = len(self.story)
        fight(*words)
        self.settle()
        return self.story[before:]

    def play_step(self):
        now = status()
        for name in now["missing"]:
            post(name, attack(name), "--round", now["round"])
        fight("resolve")

    @property
    def standings(self):
        (message,) = (each for each in self.channel.messages if "Standings of" in each.text)
        return message

    @property
    def story(self):
        """The channel's messages, but for the standings and those that say who is awaited."""
        texts = (each.text for each in self.channel.messages)
        return [text for text in texts if not text.startswith(("**Standings", "Round "))]

    @property
    def headings(self):
        return [text.splitlines()[0] for text in self.story[1:]]

    @property
    def pings(self):
        """The names mentioned, for each message that mentions any."""
        names = {user.id: name for name, user in self.users.items()}
        return [sorted(names[id] for id in each.pings) for each in self.channel.history if each.pings]


@pytest.fixture
def arena(stand_in, run_bot, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(announcer, "POLL_SECONDS", 600)  # The bot then moves only when it is settled.
    return Arena(stand_in, run_bot)


@pytest.fixture
def polling(arena, monkeypatch):
    """The bot looks at the store by itself, and often."""
    monkeypatch.setattr(announcer, "POLL_SECONDS", 0.02)
