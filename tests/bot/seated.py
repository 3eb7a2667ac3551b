"""An arena whose bot takes commands. Its users bear the names of the fighters that they play."""

from kumite_app.bot.client import Bot
from tests.bot.arena import Arena
from tests.campaign.table import edit


class Seated(Arena):
    def __init__(self, stand_in, run_bot):
        super().__init__(stand_in, run_bot)
        self.aiko, self.ren, self.moderator = self.users.values()
        self.watcher = self.server.user("Watcher")
        for user in (*self.users.values(), self.watcher):
            user.channel = self.channel

    def run(self):
        edit("campaign.yaml", "}", f", moderators: [{self.moderator.id}]}}")
        self.restart()

    def restart(self):
        if hasattr(self, "bot"):
            self.bot.stop()
        self.bot = self._run_bot(lambda: Bot(self.store))

    def post(self, user, text, **options):
        return user.submit(user.run("post", **options), text)

    def posts(self, fight="bridge"):
        players = self.store.fight(fight).progress().players
        return {name: player.post for name, player in players.items() if player.post}


def press(user, answer, label):
    return user.press(answer.messages[-1], label)


def opens_with(opened):
    return opened.fields[0].get("value")
