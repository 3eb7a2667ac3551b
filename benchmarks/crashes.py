"""Kill `fight post` and `fight resolve` at random moments, and see that the store is as before or as after.

Each command is forked from a process that has already imported everything, so that the kills land in the
command's own work and not in Python's start-up. It needs a system with fork.
"""

import argparse
import os
import random
import re
import shutil
import signal
import sqlite3
import sys
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from kumite_app.cli import main
from kumite_app.store import Store
from kumite_app.store.backups import check
from kumite_app.store.new_campaign import make_campaign
from kumite_app.store.schema import TABLES


def run(folder: Path, words: list[str], kill_after: float | None = None) -> float:
    """Run a command in a child process, and say how many seconds it lived."""
    began = time.perf_counter()
    if not (child := os.fork()):
        try:
            for stream in (1, 2):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
            os._exit(main(["-C", str(folder), "fight", *words], standalone_mode=False) or 0)
        finally:
            os._exit(1)
    if kill_after is not None:
        time.sleep(kill_after)
        os.kill(child, signal.SIGKILL)
    if os.waitpid(child, 0)[1] and kill_after is None:
        sys.exit(f"fight {' '.join(words)} failed.")
    return time.perf_counter() - began


def contents(folder: Path) -> str:
    """Every row, less the times of day. Kumite checks the store first, which rolls back any journal."""
    check(folder)
    with closing(sqlite3.connect(folder / "kumite.db")) as connection:
        rows = [list(table.rows(connection)) for table in TABLES]
    return re.sub(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d", "", repr(rows))


def next_command(store: Store, names: list[str], post: Path) -> list[str]:
    progress = store.fight().progress()
    if progress.state != "ongoing":
        store.fight().end()
        progress = store.start(f"bout {len(store.fights())}", [[name] for name in names]).fight.progress()
    if not progress.missing:
        return ["resolve"]
    name = progress.missing[0]
    post.write_text(f"attack {names[name == names[0]]}", encoding="utf-8")
    return ["post", name, str(post)]


def crash(root: Path, kills: int, chance: random.Random) -> Counter[str]:
    folder, twin, tally = root / "campaign", root / "twin", Counter[str]()
    names = make_campaign(folder, "ninpocho")[:2]
    store = Store(folder)
    store.start("first", [[name] for name in names])
    main.get_command(main.make_context("kumite", ["fight"]), "fight")
    for _ in range(kills):
        words, before = next_command(store, names, root / "post.txt"), contents(folder)
        shutil.copytree(folder, twin, dirs_exist_ok=True)
        seconds = run(twin, words)
        run(folder, words, chance.uniform(0, 1.1 * seconds))
        tally[f"kills of {words[0]}"] += 1
        tally["in the middle of writing"] += (folder / "kumite.db-journal").exists()
        tally[{before: "as before", contents(twin): "as after"}.get(contents(folder), "neither")] += 1
        if contents(folder) == before:
            run(folder, words)
    return tally


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        found = crash(Path(scratch), options.kills, random.Random(options.seed))
    for what in sorted({*found, "neither"}):
        print(f"{what}: {found[what]}")
    sys.exit(bool(found["neither"]))
