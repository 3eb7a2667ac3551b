"""A fuzzer for the importers and for conditionals, with long runs of one token.

Run it for longer with: python -m tests.ninpocho.pasting sheet|technique|trigger SECONDS
"""

import json
import re
import sys
from functools import partial

from kumite_ninpocho.ruleset import Ninpocho
from tests.app.fuzzing import ODDITIES, main, mutate
from tests.ninpocho.dojo import armed, dojo

SAMPLES = {
    "sheet": [
        "Name: Aiko\nB Rank\n315/525 Agility\nStam: 300\nLevel 8\n"
        "[u]Dancer[/u]\nHP: (40+lvl) x stamina = 5,300\n"
        "CP: (40+3) x 100\nClass Bonus:\n"
        "+5% Damage to Fire Ninjutsu\n-5% CP cost\nHigh- Nin Acc\nLow: Melee & DC",
        "Rookie HP: (38+lvl) x Stamina CP: 38 + 5 x CC Class Feature: "
        "Fire Jutsu gain +1 Accuracy/DC and +5% Damage;",
    ],
    "technique": [
        "Ash (E-Rank Fire Ninjutsu)\nPrerequisites: E-Rank, Wind\n"
        "Rank 1: Deals 3 x 95 damage at -1 accuracy with a "
        "4% chance to cause bleeding.\nMaster: 120 damage\n"
        "Special Action: +20% CP to hit 2 targets\nCost:\nRank 1: 9",
        "Name: Ash\nRank: A\nDamage: 4,400/5,500\nCP: 2200/2750\n"
        "Maintenance:\n80 CP\nOn the user:\n15 damage\nNotes: x",
    ],
    "trigger": [
        "If Aiko attacks me with a melee or ranged taijutsu (no handseals), then use 1ap Log to avoid it",
        "if I am targeted by a ninjutsu that takes between 1 and 4 seconds to go off, then attack him",
        "Wall if my health is 50 percent or lower",
        "when I have 5 AP left: Mastered Ember at Aiko",
        "if Aiko or Bo draws his slashing weapon, then Ember and Gust",
        "At the 5 second mark, then rest 5",
        "if Bo is hit by Aiko's ninjutsu/genjutsu, then Knit at Bo",
        "if my arms are sprained -> retreat",
    ],
}


def mangled(target, rng):
    text = rng.choice(SAMPLES[target])
    words = re.findall(r"\w+|\W", " ".join(SAMPLES[target]))
    if rng.randrange(10) < 7:
        return mutate(rng, text, words)
    run = "".join(rng.choices(rng.choice([words, ODDITIES]), k=rng.choice([1, 2]))) + rng.choice(["", " "])
    length = 480 - len(text) if target == "trigger" else rng.choice([900, 20_000])
    place = rng.randrange(len(text))
    return text[:place] + run * (length // len(run)) + text[place:]


def paste(target, rng):
    text = mangled(target, rng)

    def run():
        if target == "trigger":
            dojo(armed(equipped=False), bo={}).play(Aiko=["attack Ren", "Ember at Bo"], Ren=text)
        else:
            json.dumps(Ninpocho().import_pasted(target, text))

    return repr(text), run


TARGETS = {target: partial(paste, target) for target in SAMPLES}

if __name__ == "__main__":
    sys.exit(main(TARGETS, *sys.argv[1:]))
