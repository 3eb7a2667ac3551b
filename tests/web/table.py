"""A campaign with a web table, used as a browser without scripts would use it."""

import html
import json
import re
import subprocess
import sys
from contextlib import contextmanager

from kumite.loading.installed import load_ruleset
from kumite_app.files.document import as_yaml
from kumite_app.store import Store
from kumite_app.web.address import Address
from kumite_app.web.application import make_application

FIGHT = "bridge"
TECHNIQUES = {
    "ninpocho": {"kind": "ninjutsu", "rank": "C", "cp": 137, "damage": 300},
    "d20_rp": {"kind": "ninjutsu", "rank": "C", "seals": 2},
    "pow_agl": {"kind": "ninjutsu", "chakra": 5, "pow": 2},
}


def lay_out(folder, ruleset="ninpocho", names=("Aiko", "Ren")):
    """Everyone is too sturdy to fall by chance. The first fighter alone knows Wisp."""
    game = load_ruleset(ruleset)
    for part in ("characters", "techniques"):
        (folder / part).mkdir(parents=True)
    (folder / "campaign.yaml").write_text(f"name: Hollow Pine\nruleset: {ruleset}\n")
    if ruleset in TECHNIQUES:
        (folder / "techniques/all.yaml").write_text(as_yaml({"Wisp": TECHNIQUES[ruleset]}))
    for place, name in enumerate(names):
        sheet = {"name": name, **game.sample, "max": {game.gauges[0].name: 90_000}}
        if place == 0 and ruleset in TECHNIQUES:
            sheet["techniques"] = ["Wisp"]
        (folder / f"characters/{place}.yaml").write_text(json.dumps(sheet), encoding="utf-8")
    return Store(folder)


def words(response):
    """What a reader would see."""
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", response.text)).split())


def unkeyed(page):
    """A page with its forms' one random key masked. The field stays, and so does any other use of the key."""
    field = r'<input type="hidden" name="press" value="[\w-]{32}">'
    assert len(set(re.findall(field, page))) <= 1
    return re.sub(field, '<input type="hidden" name="press" value="KEY">', page)


class Table:
    def __init__(self, folder, ruleset="ninpocho", names=("Aiko", "Ren"), start=True, address=None):
        self.folder, self.store = folder, lay_out(folder, ruleset, names)
        self.client = make_application(folder, address or Address()).test_client()
        self.links = {name: f"/play/{self.store.links.issue(name)}/" for name in names}
        self.links |= {"moderator": f"/moderate/{self.store.links.issue('moderator')}/", "public": "/"}
        if start:
            self.fight = self.store.start(FIGHT, [[name] for name in names]).fight

    def open(self, who, path="", **options):
        return self.client.get(self.links[who] + path, **options)

    def send(self, who, path, headers=None, **fields):
        url = f"{self.links[who]}{path}?fight={FIGHT}"
        return self.client.post(url, data=fields, headers=headers, follow_redirects=True)

    def post(self, name, text):
        sent = self.send(name, "post", text=text, round=self.fight.progress().players[name].round)
        assert sent.status_code == 200, words(sent)
        return sent

    def moderate(self, action, **fields):
        done = self.send("moderator", action, step=self.fight.progress().step, **fields)
        assert done.status_code == 200, words(done)
        return done

    def play_round(self, **posts):
        number = self.fight.progress().round
        while (progress := self.fight.progress()).round == number:
            for name in progress.missing:
                self.fight.post(name, posts.get(name, "pass"), number)
            self.fight.resolve()


@contextmanager
def serving(folder, *options):
    """A real `kumite serve`, with the two links that it prints."""
    command = [sys.executable, "-m", "kumite_app", "-C", folder, "serve", *options, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            lines = [server.stdout.readline() for _ in range(2)]
            assert all(lines), server.stderr.read()
            yield server, *(line.split()[-1] for line in lines)
        finally:
            server.terminate()
