"""Makes the fixtures of a new store format: python -m tests.campaign.make_format 4

Every later release must open them as they are, so it won't write to a folder that exists.
"""

import sqlite3
import sys
from contextlib import chdir, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from kumite_app.store import Store
from tests.campaign.table import RULESETS, attack, begin, fight, play_round, post, status


def fixtures(format):
    return Path(__file__).resolve().with_name(f"format_{format}")


def make(ruleset, folder):
    begin(ruleset)
    play_round()
    fight("join", "Bo Lin", "--team", "Aiko")
    fight("call", "damage", "Ren", "3", "--why", "a falling tile")
    play_round()
    fight("undo")
    fight("resolve")
    fight("call", "note", "Someone is watching.", "--secret")
    waiting = status()["missing"][0]
    post(waiting, attack(waiting))
    store = Store(Path())
    store.links.issue("Aiko")
    store.players.give("Aiko", 7)
    store.channels.place(1, 99)
    with closing(sqlite3.connect("kumite.db")) as connection:
        stamps = [
            f"PRAGMA {name} = {connection.execute(f'PRAGMA {name}').fetchone()[0]};"
            for name in ("application_id", "user_version")
        ]
        (folder / f"{ruleset}.sql").write_text(
            "\n".join([*stamps, *connection.iterdump(), ""]), encoding="utf-8"
        )
    (folder / f"{ruleset}.yaml").write_text(fight("export", "--view", "moderator").stdout, encoding="utf-8")


if __name__ == "__main__":
    fixtures(sys.argv[1]).mkdir()
    for each in RULESETS:
        with TemporaryDirectory() as scratch, chdir(scratch):
            make(each, fixtures(sys.argv[1]))
