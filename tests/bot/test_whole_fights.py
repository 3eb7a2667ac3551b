"""Fights from start to end, with `kumite discord` as a process of its own."""

import re
from functools import cached_property

import pytest

from kumite_app.web.address import Address
from kumite_app.web.application import make_application
from tests.bot.tables import Table
from tests.campaign.table import RULESETS
from tests.command_line import kumite

# The dice are the fight's own, so the length of a fight is kept short by how much its fighters can take.
STURDY = {"ninpocho": "max: {hp: 9000}", "d20_rp": "max: {hp: 900}", "pow_agl": "max: {injury: 90}"}
FRAIL = {"ninpocho": "max: {hp: 200}", "d20_rp": "max: {hp: 5}", "pow_agl": "max: {injury: 4}"}
AT_THE_BRINK = {"ninpocho": "hp 1", "d20_rp": "hp 1", "pow_agl": "injury 89"}
MOST_STEPS = 200


class Duel:
    """Hana against Jiro in one channel, and each front end's way to post and to resolve."""

    def __init__(self, table, name, channel, **options):
        self.table, self.name, self.channel = table, name, channel
        self.fight = table.start(name=name, where=channel, **options)
        self.users = {"Hana": table.ann, "Jiro": table.ben}

    @cached_property
    def browser(self):
        return make_application(self.table.store.folder, Address()).test_client()

    def attack(self, name):
        statuses = self.fight.report(name, -1).rounds[-1].fighters[name].statuses
        answers = ["take" for each in statuses if each.name.startswith("incoming")]
        blows = [f"attack {'Hana' if name == 'Jiro' else 'Jiro'}"]
        return "\n".join([*answers, *blows * (3 if self.table.ruleset == "ninpocho" else 1)])

    def post_by_button(self, name):
        user = self.users[name]
        sent = user.submit(user.press(self.channel.wait_for("Standings of"), "Post"), self.attack(name))
        assert " is in." in sent.text, sent.text

    def post_at_terminal(self, name):
        self.command("post", name, input=self.attack(name))

    def post_on_web(self, name):
        round = self.fight.progress().players[name].round
        self.send_form(name, "post", text=self.attack(name), round=round)

    def resolve_in_discord(self):
        assert "esolved." in self.moderate("resolve")

    def resolve_at_terminal(self):
        self.command("resolve")

    def resolve_on_web(self):
        self.send_form("moderator", "resolve", step=self.fight.progress().step)

    def moderate(self, command, **options):
        return self.table.mod.run(f"fight {command}", where=self.channel, **options).text

    def command(self, *words, **options):
        return kumite("-C", self.table.store.folder, "fight", "--fight", self.name, *words, **options).stdout

    def send_form(self, who, action, **fields):
        store = self.table.store
        page = f"/{'moderate' if who == 'moderator' else 'play'}/{store.links.issue(who)}"
        assert self.browser.post(f"{page}/{action}?fight={self.name}", data=fields).status_code == 303

    def ongoing(self):
        return self.fight.progress().state == "ongoing"

    def told_and_recorded(self):
        """The lines of play in the channel, and in the public record, since the last undo."""
        self.channel.wait_for("has ended")
        steps = (each.text for each in self.channel.messages if "Standings of" not in each.text)
        texts = "\n## \n".join(steps), self.command("show", "--format", "discord")
        return [lines_of_play(text.rpartition("a second look")[2]) for text in texts]


def lines_of_play(text):
    """Those in which a fighter does or suffers something."""
    without_standings = re.sub(r"(?s)\*\*Standing\*\*.*?(?=\n## |\Z)", "", text)
    return re.findall(r"(?m)^ *- (?:[\d.]+s )?\*\*(?:Hana|Jiro)\*\*.*", without_standings)


def lay_out(stand_in, folder, ruleset, pools):
    table = Table(stand_in, folder, ruleset)
    for name in ("Hana", "Jiro"):
        table.add_character(name, pools[ruleset])
    return table


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_fight_is_played_from_all_three_front_ends_and_through_a_crash(
    stand_in, launch_bot, tmp_path, ruleset
):
    table = lay_out(stand_in, tmp_path / "valley", ruleset, STURDY)
    bots = [launch_bot(table.store.folder)]
    duel = Duel(table, "bridge", table.channel)
    posters = [duel.post_by_button, duel.post_at_terminal, duel.post_on_web]
    resolvers = [duel.resolve_on_web, duel.resolve_in_discord, duel.resolve_at_terminal]

    duel.moderate("pass", fighters="all")
    duel.moderate("undo", why="a second look")
    duel.command("call", "note", "the rope is frayed", "--secret")
    for step in range(MOST_STEPS):
        if not duel.ongoing():
            break
        for place, name in enumerate(duel.fight.progress().missing):
            posters[(step + place) % 3](name)
        if step == 2:
            bots[0].kill()
        resolvers[step % 3]()
        if step == 2:
            bots.append(launch_bot(table.store.folder))
            for name in duel.users:
                duel.moderate("call", call=f"set {name} {AT_THE_BRINK[ruleset]}")
    assert not duel.ongoing()
    assert ", and ended" in duel.moderate("end")

    told, recorded = duel.told_and_recorded()
    assert told == recorded
    assert len(told) >= 3
    progress = duel.fight.progress()
    assert progress.seed in table.channel.wait_for("has ended").text
    assert progress.seed_hash in table.channel.messages[0].text
    duel.command("export", "--view", "moderator", "--output", tmp_path / "bridge.yaml")
    kumite("verify", tmp_path / "bridge.yaml")

    assert bots[1].interrupt().process.returncode == 0
    logs = bots[0].output + bots[1].output
    assert "frayed" not in table.channel.text + logs
    assert stand_in.token not in logs
    assert "fault" not in logs


@pytest.mark.parametrize("ruleset", RULESETS)
def test_two_players_finish_two_auto_fights_at_once_with_no_moderator(
    stand_in, launch_bot, tmp_path, ruleset
):
    table = lay_out(stand_in, tmp_path / "valley", ruleset, FRAIL)
    launch_bot(table.store.folder)
    places = {"bridge": table.channel, "quay": table.server.channel("docks").thread("quay")}
    duels = [Duel(table, name, channel, auto=True) for name, channel in places.items()]
    for _ in range(MOST_STEPS):
        duels_left = [duel for duel in duels if duel.ongoing()]
        if not duels_left:
            break
        for duel in duels_left:
            duel.post_by_button(duel.fight.progress().missing[0])

    for duel in duels:
        assert not duel.ongoing()
        winner = duel.fight.progress().winner
        duel.channel.wait_for(f"{winner} wins" if winner else "draw")
        duel.moderate("end")
        told, recorded = duel.told_and_recorded()
        assert told == recorded != []
