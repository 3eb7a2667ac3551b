"""Flip one random bit of a store at a time, and see that each result is either unchanged or refused."""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from kumite import Refusal
from kumite_app.store import Store
from kumite_app.store.backups import check
from kumite_app.store.new_campaign import make_campaign

FAILURES = ("silently changed", "traceback", "missed by check")


def play(folder: Path) -> str:
    """Make a campaign with some rounds, an undo and a waiting post, and give a link's token."""
    first, second = make_campaign(folder, "ninpocho")[:2]
    store = Store(folder)
    fight = store.start("bridge", [[first], [second]]).fight
    for _ in range(3):
        fight.post(first, f"attack {second}")
        fight.resolve(passing=[second], publish=True)
    fight.undo()
    return store.links.issue(first)


def results(folder: Path, token: str) -> list[object]:
    """What each use of the store gives, or the exception that it raises."""
    store = Store(folder)
    uses: list[Callable[[], object]] = [
        store.fights,
        lambda: store.links.holder(token),
        lambda: store.fight().report("moderator"),
        lambda: store.fight().report("public", -1),
        lambda: store.fight().export("moderator"),
        lambda: store.fight().resolve(store.fight().progress().missing, publish=True).steps[-1][1],
    ]
    return [attempt(use) for use in (lambda: check(folder), *uses)]


def attempt(use: Callable[[], object]) -> object:
    try:
        return use()
    except Exception as error:
        return error


def verdict(found: list[object], right: list[object]) -> str:
    errors = [each for each in found if isinstance(each, Exception)]
    if not all(isinstance(error, Refusal) for error in errors):
        return "traceback"
    if any(each != due and each not in errors for each, due in zip(found, right, strict=True)):
        return "silently changed"
    if not errors:
        return "harmless"
    return "found" if found[0] in errors else "missed by check"


def flip(folder: Path, flips: int, chance: random.Random) -> Counter[str]:
    token, file, tally = play(folder), folder / "kumite.db", Counter[str]()
    whole = file.read_bytes()
    right = results(folder, token)
    assert verdict(right, right) == "harmless"
    used = [place for place, byte in enumerate(whole) if byte]  # Most zeros are spare room.
    for _ in range(flips):
        spoiled = bytearray(whole)
        spoiled[chance.choice(used)] ^= 1 << chance.randrange(8)
        file.write_bytes(spoiled)
        tally[verdict(results(folder, token), right)] += 1
    return tally


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--flips", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        counts = flip(Path(scratch) / "campaign", options.flips, random.Random(options.seed))
    for what in ("found", "harmless", *FAILURES):
        print(f"{what}: {counts[what]}")
    sys.exit(any(counts[what] for what in FAILURES))
