"""A server with a moderator, two players, and the bot running on a new campaign."""

from kumite_app.bot.client import Bot
from tests.bot.campaigns import campaign_in

SHEETS = {
    "ninpocho": (
        "rank: C\nstats: {agility: 100, stamina: 100, ninjutsu: 100, taijutsu: 100, genjutsu: 100,"
        " chakra_control: 100}\n"
    ),
    "d20_rp": "level: 5\nrank: genin\nmods: {str: 3, dex: 3, con: 2}\n",
    "pow_agl": "stats: {pow: 14, agl: 14, sol: 12}\nchakra: 80\n",
}


class Table:
    """Ann is to play Hana, and Ben Jiro. Their sheets are alike."""

    def __init__(self, stand_in, folder, ruleset="ninpocho"):
        self.server, self.ruleset = stand_in.server(), ruleset
        role = self.server.role("Moderators")
        self.mod = self.server.user("Mod", role)
        self.ann, self.ben = self.server.user("Ann"), self.server.user("Ben")
        self.channel = self.server.general
        self.store = campaign_in(self.server, folder, role, ruleset=ruleset)
        self.add_character("Hana")
        self.add_character("Jiro")

    def run(self, run_bot):
        self.bot = run_bot(lambda: Bot(self.store))
        return self

    def add_character(self, name, more=""):
        path = self.store.folder / "characters" / f"{name.lower().replace(' ', '_')}.yaml"
        path.write_text(f"name: {name}\n{SHEETS[self.ruleset]}{more}", encoding="utf-8")

    def start(self, fighters="Hana vs Jiro", name="bridge", **options):
        """The stored fight."""
        started = self.mod.run("fight start", name=name, fighters=fighters, **options)
        assert started.text.startswith("Started"), started.text
        self.mod.run("fight give", character="Hana", user=self.ann)
        self.mod.run("fight give", character="Jiro", user=self.ben)
        return self.store.fight(name)
