"""Makes the files in format_1/: python -m tests.campaign.make_format_1

Every later release must open them as they are. Once format version 1 is released, don't run this again.
"""

import sqlite3
from contextlib import chdir, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from kumite_app.store import Store
from tests.campaign.table import RULESETS, attack, begin, fight, play_round, post, status

FOLDER = Path(__file__).resolve().parent / "format_1"


def make(ruleset):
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
    Store(Path()).links.issue("Aiko")
    with closing(sqlite3.connect("kumite.db")) as connection:
        stamps = [
            f"PRAGMA {name} = {connection.execute(f'PRAGMA {name}').fetchone()[0]};"
            for name in ("application_id", "user_version")
        ]
        (FOLDER / f"{ruleset}.sql").write_text(
            "\n".join([*stamps, *connection.iterdump(), ""]), encoding="utf-8"
        )
    (FOLDER / f"{ruleset}.yaml").write_text(fight("export", "--view", "moderator").stdout, encoding="utf-8")


if __name__ == "__main__":
    for each in RULESETS:
        with TemporaryDirectory() as scratch, chdir(scratch):
            make(each)
