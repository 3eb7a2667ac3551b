"""Four fighters with a bit of everything, and random legal posts for them."""

from ruamel.yaml import YAML

from kumite import Refusal
from kumite.loading.installed import load_ruleset
from kumite.posts.posts import check_post
from kumite.testing import Table

STARTERS = YAML(typ="safe").load(load_ruleset("d20_rp").starter)["techniques"]
_KIT = {
    "level": 32,
    "rank": "jounin",
    "bloodline": "strong",
    "chakra_control": 5,
    "weapons": ["Katana", "Tanto"],
    "imbue": 4,
    "feats": ["chakra focus speed", "master strength"],
    "widget": True,
    "extra_sets": 1,
    "tools": {"senbon": 3, "poison smoke bomb": 2, "ration pill": 2, "windmill shuriken": 1},
    "summon": {"name": "Toad", "hp": 15, "techniques": ["Heron Sweep"]},
}
_NAMES = list(STARTERS)
SHEETS = {
    "Aiko": _KIT | {"team": "Red", "techniques": _NAMES[::2], "mods": {"str": 9, "con": 5}},
    "Ren": _KIT | {"team": "Blue", "techniques": _NAMES[1::2], "sharingan": True, "crit_range": 18},
    "Bo": _KIT | {"team": "Red", "techniques": _NAMES[8:], "puppets": ["Crow", "Ant"], "at": [0, 0]},
    "Cho": _KIT | {"team": "Blue", "techniques": _NAMES, "puppets": 1, "blind": True},
}
_LINES = """attack {0}|attack {0} with Katana and Tanto|attack {0} with kunai|throw 2 kunai at {0}|pick up
use senbon at {0}|use smoke bomb at {0}|use poison smoke bomb at {0}
use windmill at {0}|use caltrops at {0}|hold|hold|throw|escape|stand
use explosive tag at {0} and {1}|set trap for {0}|detonate|eat pill|grapple {0}|grapple {0}
let go|release {0}|imbue|stop imbuing|focus speed|focus strength|shunshin|shunshin attack {0} from 40 feet
move to 1, 1|clone 1|clone 2 solid|clone replacement|summon Toad|summon Crow and Ant|summon puppet|cancel
defend by dodge|defend by substitution|defend by Cinder Dart|form seals for {2} at {0}|end {2}
{2}|{2}|{2} at {0}|{2} at {0}|{2} at {0}|{2} at {0}|{2} at {0} and {1}""".replace("\n", "|").split("|")
_CALLS = [
    *(
        "damage {0} 12",
        "damage {0} 99",
        "heal {0} 9",
        "set {0} chakra 1",
        "heal {0} 30 chakra",
        "trigger {0}",
    ),
    *(f"status {{0}} {status}" for status in ("held", "trapped", "stunned", "poisoned", "prone", "smoked")),
    *("lift {0} grappled", "forbid {0} dodge", "modifier {0} dex +50%"),
]


def random_post(table, name, random):
    fight, lines = table.fight, []
    voices = ["", "", "", *(f"{minion.name}: " for minion in fight.minions(table[name]))]
    for _ in range(6):
        technique = random.choice(table[name].sheet.techniques).name
        line = random.choice(voices) + random.choice(_LINES).format(
            *random.sample(list(fight.fighters), 2), technique
        )
        try:
            check_post(fight, table[name], "\n".join([*lines, line]))
        except Refusal:
            continue
        lines.append(line)
    return lines


def new_table(seed, reload=False):
    return Table("d20_rp", SHEETS, seed=seed, reload=reload, techniques=STARTERS)


def random_fight(seed, random, rounds=8):
    """The table, and each round's posts. Calls wait for a turn, so they never make a post illegal."""
    table, played = new_table(seed), []
    while not table.fight.over and table.fight.round <= rounds:
        posts = {name: random_post(table, name, random) for name in SHEETS}
        call = random.choice(_CALLS).format(random.choice(list(table.fight.fighters)))
        played.append(posts | {"moderator": f"{call} --before {random.choice(list(SHEETS))}"})
        table.play(played[-1])
    return table, played
