"""Two campaigns that differ only in a secret give the same bytes to the channel, the log, Ren and a watcher.

Commands, their options and buttons are taken from what the bot offers, so a new one is covered at once.
"""

import logging
import re
from itertools import count
from types import SimpleNamespace

import pytest

from kumite_app.bot import announcer, dice
from kumite_app.bot.logs import SecretFreeFormatter
from kumite_app.store import Store, StoredFight, service
from tests.bot.seated import Seated, press
from tests.bot.stand_in.users import ATTACHMENT, BOOLEAN, INTEGER, STRING, USER, File
from tests.campaign import test_secret_twins as stories
from tests.campaign.table import write

SUBCOMMAND = 1
TYPED = {"dice": "2d6", "action": "attack", "target": "Aiko", "entry": "Canary", "round": 1}


def declared(table):
    """Each command, with its options."""
    for command in table.stand_in.commands[table.server.id]:
        options = command.get("options", [])
        if any(each["type"] == SUBCOMMAND for each in options):
            yield from ((f"{command['name']} {each['name']}", each.get("options", [])) for each in options)
        else:
            yield command["name"], options


def a_value(option, user):
    if option.get("choices"):
        return option["choices"][0]["value"]
    by_type = {STRING: "Aiko", INTEGER: 1, BOOLEAN: True, USER: user, ATTACHMENT: File("a.txt", b"Canary")}
    return TYPED.get(option["name"], by_type[option["type"]])


def try_everything(table, user, commands):
    """Yields all that the user is told. Names are Aiko's, or those of her secrets."""
    for name, options in commands:
        required = {each["name"]: a_value(each, user) for each in options if each.get("required")}
        yield from follow(table, user, user.run(name, **required))
        for option in options:
            if not option.get("required") and option["type"] in (STRING, INTEGER):
                yield told(user.run(name, **required | {option["name"]: a_value(option, user)}))
            if option.get("autocomplete"):
                yield user.autocomplete(name, option["name"])
                if option["name"] != "fighter" and any(each["name"] == "fighter" for each in options):
                    yield user.autocomplete(name, option["name"], fighter="Aiko")


def every_command(table):
    for user in (table.ren, table.watcher):
        yield from try_everything(table, user, list(declared(table)))
        yield from (told(user.press(table.standings, label)) for label in list(table.standings.buttons))


def fight_commands(table):
    """Only those that show Ren something of a fight, which is quicker."""
    commands = [each for each in declared(table) if each[0] in ("post", "sheet", "incoming", "view")]
    return try_everything(table, table.ren, commands)


def follow(table, user, answer):
    yield told(answer)
    for text in ("Canary at Aiko", "attack Aiko") if answer.box else ():
        yield told(user.submit(answer, text))
        table.settle()


def told(answer):
    return answer.box, [(each.body, each.private) for each in answer.messages]


class Twins:
    def __init__(self, stand_in, run_bot, tmp_path, monkeypatch, caplog):
        monkeypatch.setattr(service, "secrets", SimpleNamespace(token_hex=lambda size: "c0ffee00" * 4))
        monkeypatch.setattr(dice, "secrets", SimpleNamespace(randbelow=lambda sides: 0))
        monkeypatch.setattr(announcer, "POLL_SECONDS", 600)  # A poll could catch a passing state.
        caplog.set_level(logging.INFO, "kumite.bot")
        self._stand_in, self._run_bot, self._log = stand_in, run_bot, caplog
        self._folders = (tmp_path / str(number) / "pine" for number in count())
        self._enter = monkeypatch.chdir

    def __call__(self, story, one, other):
        """For a story that is played from the command line, before the bot starts."""

        def played_before(table, secret):
            story(secret)
            table.store = Store(self._folder)
            text = (self._folder / "campaign.yaml").read_text("utf-8")
            write("campaign.yaml", f"{text}discord: {{server: {table.server.id}}}\n")
            for name in ("Aiko", "Ren"):
                table.store.players.give(name, table.users[name].id)
            table.store.channels.place(table.store.fight().id, table.channel.id, table.moderator.id)
            table.run()

        first, second = (self.heard(played_before, secret, fight_commands) for secret in (one, other))
        assert first == second

    def heard(self, story, secret, tries=lambda table: []):
        self._folder = next(self._folders)
        self._folder.mkdir(parents=True)
        self._enter(self._folder)
        self._log.clear()
        table = Seated(self._stand_in, self._run_bot)
        story(table, secret)
        table.settle()
        got = list(tries(table))
        table.settle()
        table.bot.stop()
        names = {str(user.id): user.name for user in (*table.users.values(), table.watcher)}
        for each in table.channel.history:
            if not each.private:
                got.append(
                    (each.versions, each.buttons, sorted(names[str(id)] for id in each.pings), each.deleted)
                )
        formatter = SecretFreeFormatter(self._stand_in.token)
        got += [formatter.format(record).split(" ", 2)[2] for record in self._log.records]
        return [re.sub(r"\b\d{18,20}\b", lambda id: names.get(id[0], "ID"), repr(each)) for each in got]


@pytest.fixture
def twins(stand_in, run_bot, tmp_path, monkeypatch, caplog):
    return Twins(stand_in, run_bot, tmp_path, monkeypatch, caplog)


# The secrets that the command line and the web table keep.
test_secret_calls_of_every_kind = stories.test_secret_calls_of_every_kind
test_a_private_sheet = stories.test_a_private_sheet
test_which_genjutsu_was_used = stories.test_which_genjutsu_was_used
test_whom_a_genjutsu_was_for = stories.test_whom_a_genjutsu_was_for
test_a_hidden_fighters_place = stories.test_a_hidden_fighters_place
test_which_trap_or_poison_was_used_while_hidden = stories.test_which_trap_or_poison_was_used_while_hidden


def test_twins_that_differ_in_public_are_told_apart(twins):
    def story(table, damage):
        table.begin()
        table.hear("call", "damage", "Aiko", damage)

    assert twins.heard(story, "3") != twins.heard(story, "4")


def test_all_that_aiko_and_the_moderator_do_in_private(twins):
    def story(table, text):
        table.begin()
        aiko, moderator = table.aiko, table.moderator
        table.post(aiko, f"{text} and nonsense")
        assert "is in" in press(aiko, aiko.submit(aiko.run("check"), text), "Send it").text
        table.settle()
        aiko.run("roll", dice=f"d6 [{text.split()[0]}]", private=True)
        for command in ("sheet", "incoming", "view"):
            aiko.run(command)
            moderator.run(command, fighter="Aiko")
        if "Ember" in text:
            assert "Ember" in moderator.run("fight status").text
            assert "Ember" in moderator.run("fight preview", passing="Ren").text
            for call in ("modifier Aiko accuracy +2", "note a canary"):
                moderator.run("fight call", call=call, secret=True)
                table.settle()
            assert "canary" in moderator.run("fight undo").text

    first, second = (twins.heard(story, text, every_command) for text in ("attack Ren", "Ember at Ren"))
    assert first == second


def test_a_fault_logs_nothing_of_the_post_that_met_it(twins, monkeypatch):
    def fail(self, name, text, round):
        raise ValueError(text)

    def story(table, text):
        table.begin()
        with monkeypatch.context() as broken:
            broken.setattr(StoredFight, "post", fail)
            table.post(table.aiko, text)

    first, second = (twins.heard(story, text) for text in ("Canary at Ren", "Linnet at Ren"))
    assert any("ValueError" in line for line in first)
    assert first == second
