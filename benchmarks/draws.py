"""Plays random pow_agl fights by the default tactics, and counts the draws.

It uses only what every release has, so another release's Python can run it on the same fights.
"""

import argparse
import random
from collections import Counter
from time import process_time

from ruamel.yaml import YAML

from kumite.testing import Table
from kumite_pow_agl.ruleset import PowAgl

STARTER = YAML(typ="safe").load(PowAgl.starter)["techniques"]
NAMES = ("Aiko", "Ren", "Bo", "Cho")


def random_sheets(rng: random.Random) -> dict[str, dict[str, object]]:
    """Two to four fighters on two teams, with six starter techniques each. Seven fights in ten have a map."""
    mapped = rng.randrange(10) < 7
    return {
        name: {
            "team": "AB"[place % 2],
            "stats": {stat: rng.randint(8, 24) for stat in ("pow", "agl", "sol")},
            "chakra": rng.randint(20, 150),
            "weapon": {"name": "Staff", "pow": 2},
            "at": [rng.randint(0, 12), rng.randint(0, 12)] if mapped else None,
            "techniques": rng.sample(sorted(STARTER), 6),
        }
        for place, name in enumerate(NAMES[: rng.randint(2, 4)])
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fights", type=int, default=100)
    fights, draws, rounds, began = Counter[int](), Counter[int](), 0, process_time()
    for number in range(parser.parse_args().fights):
        sheets = random_sheets(random.Random(number))
        fight = Table("pow_agl", sheets, techniques=STARTER, reload=False).finish(1000).fight
        fights[len(sheets)] += 1
        draws[len(sheets)] += fight.winner is None
        rounds += fight.round
    for size in sorted(fights):
        print(f"{size} fighters: {draws[size]} draws in {fights[size]} fights")
    total = fights.total()
    print(f"In all: {draws.total() / total:.0%} draws, {rounds / total:.1f} rounds a fight")
    print(f"{(process_time() - began) / total:.2f} CPU seconds a fight, with its record")


if __name__ == "__main__":
    main()
