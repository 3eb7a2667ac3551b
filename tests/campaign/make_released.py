"""Makes the files in released/, when run by Kumite 0.1.0 in its own tree: python PATH/make_released.py

Every later release must open them as they are, so none is ever made again.
"""

import json
import lzma
import sqlite3
from contextlib import chdir, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.campaign.table import RULESETS, SHEETS, attack, exported, fight, play_round, post, status, write

FOLDER = Path(__file__).resolve().parent / "released"
OMEN = '''"""Each round opens with an omen."""

import kumite as k

PURPOSES = ("omen",)


@k.hook
def round_starts(fight):
    for fighter in fight.fighters.values():
        fight.tell("omen", "{actor} draws {face}.", fighter, face=fight.die(fighter, 12, "omen"))
'''
TECHNIQUES = {
    "ninpocho": """
Ember: {kind: ninjutsu, rank: C, cp: 100, damage: 300, specials: {Flare: {cp: 50, damage: 400}}}
Riddle: {kind: ninjutsu, rank: C, cp: 100, manual: true}
""",
    "d20_rp": """
Ember: {kind: ninjutsu, rank: C, seals: 2, effects: [{status: stunned, lasts: 1 round}]}
Riddle: {kind: ninjutsu, rank: C, seals: 2, manual: true}
""",
    "pow_agl": """
Ember: {kind: ninjutsu, chakra: 5, pow: 2}
Riddle: {kind: ninjutsu, chakra: 5, manual: true}
""",
}


def begin(ruleset, house_rules="[]"):
    write("campaign.yaml", f"ruleset: {ruleset}\nhouse_rules: {house_rules}\n")
    write("techniques/all.yaml", TECHNIQUES[ruleset])
    for place, name in enumerate(("Aiko", "Ren", "Bo Lin")):
        write(f"characters/{place}.yaml", f"name: {name}\n{SHEETS[ruleset]}techniques: [Ember, Riddle]\n")
    fight("start", "bridge", "Aiko", "vs", "Ren")
    play_round()


def play(aiko):
    """A round in which Aiko posts this in place of her attack."""
    number = status()["round"]
    while (now := status())["round"] == number:
        for name in now["missing"]:
            text = attack(name)
            post(name, text.replace("attack Ren", aiko) if name == "Aiko" else text, "--round", number)
        fight("resolve")


def quoted(ruleset):
    begin(ruleset)
    play("> attack Ren")


def noted(ruleset):
    begin(ruleset)
    play("Ember at Ren (7 CP)\n- Overcharge" if ruleset == "ninpocho" else "Ember at Ren\n- with a kunai")
    play("Ember at Ren with Flare" if ruleset == "ninpocho" else "attack Ren")


def manual(ruleset):
    begin(ruleset)
    fight("call", "damage", "Ren", "5")
    play("Riddle at Ren")


def crowded(ruleset):
    write("house_rules/omen.py", OMEN)
    begin(ruleset, "[omen]")
    fight("join", "Bo Lin", "--team", "Aiko")
    fight("call", "damage", "Ren", "3", "--secret")
    play_round()
    fight("undo")
    fight("resolve")
    fight("leave", "Bo Lin")


def drained(ruleset):
    begin(ruleset)
    for name in ("Aiko", "Ren"):
        fight("call", "status", name, "bleeding", "3")
    play_round()


def chancy(ruleset):
    begin(ruleset)
    jinx = "{kind: ninjutsu, rank: C, cp: 9, damage: 9, effects: [{chance: 50%, modifier: dodge, value: -2}]}"
    write("techniques/all.yaml", f"Ember: {jinx}\nRiddle: {jinx}")
    fight("amend", "Aiko")
    for _ in range(4):
        play("Ember at Ren\nRiddle at Ren")


def keep(name):
    """The campaign with a post waiting, and its exports then and once Ren is out."""
    waiting = status()["missing"][0]
    post(waiting, attack(waiting))
    files = {str(p): p.read_text() for p in Path().rglob("*") if p.suffix in (".yaml", ".py")}
    with closing(sqlite3.connect("kumite.db")) as connection:
        stamps = [
            f"PRAGMA {each} = {connection.execute(f'PRAGMA {each}').fetchone()[0]};"
            for each in ("application_id", "user_version")
        ]
        files["store.sql"] = "\n".join([*stamps, *connection.iterdump()])
    if name.startswith("drained"):
        for each in ("Aiko", "Ren"):
            fight("call", "set", each, "hp", "1")
        fight("resolve", "--pass", "all")
    if status()["state"] == "ongoing":
        fight("call", "damage", "Ren", "99999")
    fight("end")
    files |= {path: Path(path).read_text() for path in map(exported, ("public", "moderator"))}
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / f"{name}.json.xz").write_bytes(lzma.compress(json.dumps(files).encode()))


if __name__ == "__main__":
    stories = [(story, rules) for story in (quoted, noted, manual, crowded) for rules in RULESETS]
    for story, rules in [*stories, (drained, "ninpocho"), (chancy, "ninpocho")]:
        with TemporaryDirectory() as scratch, chdir(scratch):
            story(rules)
            keep(f"{story.__name__}-{rules}")
