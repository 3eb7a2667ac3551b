"""A moderator's whole job on the catalogue: two against two for three rounds, from pasted text alone.

No file is edited. The seed is fixed by the tests' conftest, and every figure asserted is one that the
entries' texts give.
"""

import re
from pathlib import Path

from tests.campaign.table import events, fight, record
from tests.command_line import kumite

CATALOGUE = Path(__file__).parents[2] / "examples/forum"

# What the entries' texts leave out.
JUTSU_GAPS = (
    "Borrowed Face.kind=ninjutsu",
    "Cinder Spit.kind=ninjutsu",
    "Cinder Spit.rank=E",
    "Crowned Spindle.cp=2200",
    "Dusk Chorus.rank=A",
    "Dusk Chorus.subtype=audial",
    "Straw Double.kind=ninjutsu",
    "Understudy.cp=0",
)
ABILITY_GAPS = ("Paper Canopy.rank=A", "Paper Canopy.subtype=wind")

# Each of these gives an order in free prose. Left as it is, it is shown as not played.
REWORDED = {
    # "good boy" is the hound.
    "round-2-oriha": ("- good boy bites Yuzuka twice out of his own AP", "Hound: Bite at Yuzuka x2"),
    # Nothing says who bites.
    "round-3-oriha": ("- two more bites on Yuzuka if he's still alive", "Hound: Bite at Yuzuka x2"),
    # It shares its line with a greeting, and names neither jutsu.
    "round-3-yuzuka": (
        "Morning! Dropping the brambles and the wall",
        "Morning!\nDropping Bramble Cradle and Kiln Wall",
    ),
}

ORIHA, YUZUKA = "Sazanami Oriha", "Hibarino Yuzuka"
BITE = f"{ORIHA}'s Hound: Bite at {YUZUKA}"

MEANT = {
    "round-1-bunzaro": [
        "choose Veshiro for Sworn Rival",
        "equip Nightjar",
        "enter Crimson Form",
        "Falling Heron Cut at Veshiro",
        "basic strike at Veshiro",
        "basic strike (called shot: arms) at Veshiro",
        "Falling Heron Cut (low wing) at Veshiro",
        "if Yuzuka targets me with a jutsu, then Straw Double (with Kawarimi Target)",
    ],
    "round-1-oriha": [
        f"Reed Cutter at {YUZUKA}",
        f"Threshing Gale (focus) at {YUZUKA}",
        "Furnace Hound",
        "Cinder Spit at Veshiro",
        "Gutter Torrent at Veshiro",
        "if I am targeted by a melee taijutsu, then Straw Double",
    ],
    "round-1-veshiro": [
        "Static Mantle at Veshiro",
        "Hollow Applause at Bunzaro",
        "Treacle Hour (combo) at Bunzaro",
        "defensive stance 2",
        "if Bunzaro comes at me with a basic strike, then Straw Double",
    ],
    "round-1-yuzuka": [
        "equip Linen Wraps",
        "enter Bedside Manner",
        f"Three Bell Knuckle at {ORIHA}",
        f"Three Bell Knuckle at {ORIHA}",
        f"Gutter Torrent at {ORIHA}",
        f"basic strike at {ORIHA}",
        "Bramble Cradle at Bunzaro",
        "if Oriha aims a ninjutsu at me, then Straw Double",
    ],
    "round-2-bunzaro": [
        "Apply Ashlily Extract to Nightjar",
        "Falling Heron Cut (low wing) at Veshiro",
        "basic strike at Veshiro",
        "basic strike at Veshiro",
        "basic strike (called shot: legs) at Veshiro",
        "Sheathe Nightjar",
        "Kiln Wall at Bunzaro",
    ],
    "round-2-oriha": [
        "maintain Furnace Hound",
        BITE,
        BITE,
        "Hailglass Fan (closed fan) at Veshiro",
        f"Threshing Gale (special action 1) (focus) at {YUZUKA}",
        f"Cinder Spit at {YUZUKA}",
        f"Reed Cutter (special action 1) at Veshiro and {YUZUKA}",
        f"Gutter Torrent (overcharge) at {YUZUKA}",
        "if I dodge an attack, then Reed Cutter",
    ],
    "round-2-veshiro": [
        "maintain Static Mantle",
        "maintain Treacle Hour",
        "leave defensive stance",
        f"Skyfall Verdict at {ORIHA}",
        f"Hollow Applause at {ORIHA}",
        "if Bunzaro attacks me with a taijutsu, then River King's Coil (coiled guard)",
    ],
    "round-2-yuzuka": [
        "maintain Bramble Cradle",
        "Knitting Palm at Veshiro",
        "Knitting Palm (special action 1) at Veshiro",
        f"Clearwater Rinse at {YUZUKA}",
        f"Three Bell Knuckle at {ORIHA}",
        f"Three Bell Knuckle at {ORIHA}",
        f"if my HP falls under 40%, then Kiln Wall at {YUZUKA}",
    ],
    "round-3-bunzaro": [
        "don't maintain Kiln Wall",
        "equip Nightjar",
        "Falling Heron Cut at Veshiro",
        "basic strike at Veshiro",
        "basic strike at Veshiro",
        "Sheathe Nightjar",
        "Salt Pillar at Veshiro",
        "if Hibarino attacks me with a melee taijutsu, then Straw Double",
    ],
    "round-3-oriha": [
        "maintain Furnace Hound",
        BITE,
        BITE,
        "Kindred Effigy",
        f"Hailglass Fan (focus) at {YUZUKA}",
        f"Threshing Gale (special action 2) at {YUZUKA}",
        f"Gutter Torrent at {YUZUKA}",
        f"Cinder Spit (special action 1) at {YUZUKA}",
        "if Yuzuka targets me with a taijutsu, then Straw Double (with Kawarimi Target)",
    ],
    "round-3-veshiro": [
        "maintain Static Mantle",
        "don't maintain Treacle Hour",
        f"Skyfall Verdict (special action 1) (focus) at {ORIHA}",
        "River King's Coil (elver swarm) at Bunzaro",
        f"Hollow Applause at {ORIHA}",
        "if Bunzaro comes at me with a basic strike, then Straw Double",
    ],
    "round-3-yuzuka": [
        "don't maintain Bramble Cradle and Kiln Wall",
        f"Knitting Palm at {YUZUKA}",
        f"Three Bell Knuckle at {ORIHA}",
        f"basic strike (called shot: head) at {ORIHA}",
        f"Gutter Torrent at {ORIHA}",
        "defensive stance 3",  # Turtle Discipline allows a third step.
        f"Kiln Wall at {YUZUKA}",
        "if Oriha uses handseals at me before the wall is up, then Straw Double",
    ],
}

MOST_REMINDERS = 32  # In the three previews together.
WHOLLY_READ = {
    *("Sworn Rival", "Cornered Beast", "Turtle Discipline", "Thrifty Casting", "Early Bird", "Tumbler"),
    *("Bedside Manner", "Seen It Before", "Cinder Spit", "Reed Cutter", "Furnace Hound"),
    *("Straw Double", "Snap Riposte", "Hailglass Fan", "Salt Pillar", "Ashlily Extract"),
}

COSTS = {
    # Heavy Armor adds 15%: 650 x 1.15 = 748, and with Low Wing's 15% as well, 650 x 1.3 = 845.
    "round-1-bunzaro": "7 of 10 AP and 1,593 CP",
    # Her class and Thrifty Casting take 17% off 130, 665, 820, 95 and 305: 108 + 552 + 681 + 79 + 253.
    "round-1-oriha": "8.5 of 10 AP and 1,673 CP",
    # Thrifty Casting takes 12% off 500, 615 and 580: 440 + 541 + 510.
    "round-1-veshiro": "7.5 of 10 AP and 1,491 CP",
    # 215 + 215 + 245 + 480.
    "round-1-yuzuka": "7.75 of 10 AP and 1,155 CP",
}


def pasted(name):
    text = (CATALOGUE / "posts" / f"{name}.txt").read_text(encoding="utf-8")
    old, new = REWORDED.get(name, ("", ""))
    assert old in text
    return text.replace(old, new)


def play_round(number):
    """Each post's echo, the moderator's preview, and the result as the forum gets it."""
    echoes = {}
    for player in ("bunzaro", "oriha", "veshiro", "yuzuka"):
        name = f"round-{number}-{player}"
        echoes[name] = fight("post", player, input=pasted(name)).stdout
    assert "Reminder" in fight("resolve", status=1).stderr
    preview = fight("resolve", "--dry-run").stdout
    return echoes, preview, fight("resolve", "--yes", "--format", "bbcode").stdout


def test_the_catalogues_fight_is_played_from_pasted_text(monkeypatch):
    kumite("new", "dojo", "--ruleset", "ninpocho")
    monkeypatch.chdir("dojo")
    kumite("import", "technique", CATALOGUE / "jutsu", *(f"--set={gap}" for gap in JUTSU_GAPS))
    kumite("import", "ability", CATALOGUE / "abilities", *(f"--set={gap}" for gap in ABILITY_GAPS))
    kumite("import", "sheet", CATALOGUE / "sheets")
    assert not [path for path in Path().rglob("*.yaml") if "to fill in" in path.read_text(encoding="utf-8")]
    fight("start", "bridge", "Bunzaro", "Oriha", "vs", "Veshiro", "Yuzuka")

    reminded = []
    for number in (1, 2, 3):
        echoes, preview, result = play_round(number)
        reminded += re.findall(r"Reminder for [^,]+, (.+?) \(", preview)
        for name, echo in echoes.items():
            assert re.findall(r"(?m)^ +\d+\. (.+)$", echo) == MEANT[name], name
            assert COSTS.get(name, "AP") in echo.splitlines()[0], name
        assert f"Round {number}" in result
        assert not re.search("Hollow Applause|Treacle Hour|Ashlily|Reminder", result)
    assert len(record()["rounds"]) == 3
    assert len(reminded) <= MOST_REMINDERS
    assert not WHOLLY_READ.intersection(reminded)
    upkeep = [text for text in events("moderator") if "to maintain" in text]
    assert f"{ORIHA} pays 340 CP to maintain Furnace Hound." in upkeep  # 410, less 17%.
    assert upkeep.count("Veshiro pays 220 CP to maintain Static Mantle.") == 2  # 250, less 12%.
    assert not [text for text in upkeep if "Kiln Wall" in text]  # Bunzaro let it drop.
