"""A mutation fuzzer for the parsers that we wrote. Each input must give a result or a `Refusal`.

Run it for longer with: python -m tests.app.fuzzing dice|posts|sheets SECONDS
"""

import json
import random
import re
import signal
import sys
import time
from functools import cache
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from kumite import Refusal, read_dice
from kumite.engine.dice import Dice
from kumite.reports.record import write_up
from kumite.reports.views import view
from kumite.round_from_posts import OpenRound
from kumite.saving import restore, save
from kumite_app.files.document import Document
from kumite_app.files.encounter import read_encounter
from kumite_app.formats.by_name import FORMATS

ROOT = Path(__file__).parents[2]
FILES = sorted([*ROOT.glob("examples/*.yaml"), *ROOT.glob("plugins/*/*/demo.yaml")])
DICE = ["2D6 + 1", "4d6kh3! [fire]", "(1d4+1)*2", "d%ro<10", "-3d6 / 1,000.5", "10d10rr1dl2 × 3"]
ODDITIES = [
    *"()[]{}:,-#*&!|>@%'\"\\/.\n\t 0\u00a0\u0301\x1b²٣İß→",
    *[
        "-1",
        "0",
        "0.001",
        "999999999",
        "1e9",
        "9" * 40,
        "null",
        "true",
        "[]",
        "{}",
        "[b]",
        " and ",
        " at ",
        " with ",
    ],
]
_TOKEN = re.compile(r"\w+|\s+|\W")


def mutate(rng, text, vocabulary):
    tokens = _TOKEN.findall(text) or [""]
    for _ in range(rng.choice([1, 1, 1, 2, 3, 6])):
        place, word = rng.randrange(len(tokens)), rng.choice(rng.choice([vocabulary, ODDITIES]))
        tokens[place] = rng.choice(
            ["", word, word, f"{tokens[place]} {word}", tokens[place] * rng.choice([2, 90])]
        )
    return "".join(tokens)


@cache
def _words(text):
    return sorted(set(re.findall(r"\w+", text)))


@cache
def _encounter(path):
    return read_encounter(Document.load(path))


def _play(encounter, rounds, seed):
    fight = encounter.begin(Dice(seed))
    steps = [write_up(fight)]
    for posts in rounds:
        opened = OpenRound(fight, posts)
        while not opened.done:
            opened.step(fight)
        steps.append(write_up(fight))
        if fight.over:
            break
    saved = json.dumps(save(fight))
    try:
        restore(fight.rules, json.loads(saved), Dice(seed))
    except Refusal as refusal:
        raise AssertionError(f"a saved fight doesn't reopen: {refusal}") from refusal
    FORMATS["text"](view(fight.ruleset, steps[0].fighters, steps))


def dice(rng):
    text = mutate(rng, rng.choice(DICE), _words(" ".join(DICE)))
    return text, lambda: read_dice(text).roll(lambda sides: rng.randint(1, sides))


def posts(rng):
    encounter = _encounter(rng.choice([path for path in FILES if _encounter(path).rounds]))
    rules = encounter.setup.rules
    vocabulary = _words(
        encounter.document.text + " ".join(verb.pattern for verb in rules.verbs + rules.calls)
    )
    rounds = [dict(each) for each in encounter.rounds[: rng.randint(1, len(encounter.rounds))]]
    names = [sheet.name for sheet in encounter.setup.sheets]
    poster = rng.choice([*names, "moderator"])
    verb = rng.choice(rules.calls if poster == "moderator" else rules.verbs)

    def fill(slot):
        number = rng.choice(["1", "2", "10", "0", "-3", "2.5", "50%", "999999"])
        return (
            number
            if "#" in slot[0]
            else rng.choice([*names, f"{rng.choice(names)} {rng.choice(vocabulary)}", rng.choice(vocabulary)])
        )

    phrase = re.sub(r"\[([^\[\]]*)\]", lambda part: rng.choice(["", part[1]]), verb.pattern)
    phrase = re.sub(
        r"\{#?\w+\}", fill, re.sub(r"\w+(\|\w+)+", lambda words: rng.choice(words[0].split("|")), phrase)
    )
    original = rounds[-1].get(poster, "")
    rounds[-1][poster] = rng.choice(
        [phrase, f"{phrase}\n{original}", mutate(rng, original or phrase, vocabulary)]
    )
    seed = str(rng.randrange(1000))
    return f"{encounter.document.file} {seed} {len(rounds)} {poster}: {rounds[-1][poster]!r}", lambda: _play(
        encounter, rounds, seed
    )


def sheets(rng):
    original = _encounter(rng.choice(FILES)).document.text
    lines = [line for line in original.splitlines() if not line.lstrip().startswith("#")]
    place = rng.randrange(len(lines))
    lines[place] = mutate(rng, lines[place], _words(original))

    def run():
        encounter = read_encounter(Document("\n".join(lines), "fuzz.yaml"))
        encounter.review()
        _play(encounter, (encounter.rounds or [])[:2], "1")

    return f"{lines[0]} {place}: {lines[place]!r}", run


TARGETS = {"dice": dice, "posts": posts, "sheets": sheets}


def attempt(make, rng):
    """Try one input, and give any refusal. A rule's crash counts, though it is worded as a refusal."""
    shown, run = make(rng)
    try:
        run()
    except Exception as error:
        if isinstance(error, Refusal) and not (error.__cause__ and " raised " in str(error)):
            return str(error)
        error.add_note(shown[:600])
        raise
    return None


def check_mangled_inputs(make, examples):
    """Each gives a result or a reasoned refusal, and some get as far as a result."""
    refusals = []

    @settings(max_examples=examples)
    @given(st.randoms(use_true_random=False))
    def check(rng):
        refusals.append(attempt(make, rng))
        assert refusals[-1] != ""

    check()
    assert None in refusals
    return refusals


def _hang(*_):
    raise TimeoutError("no answer in 10 s")


def main(targets, target, seconds):
    signal.signal(signal.SIGALRM, _hang)
    deadline, seed, slowest, faults = time.monotonic() + float(seconds), 0, (0.0, 0), {}
    while time.monotonic() < deadline:
        seed, began = seed + 1, time.process_time()
        signal.alarm(10)
        try:
            attempt(targets[target], random.Random(seed))
        except Exception as error:
            if faults.setdefault(repr(error)[:40], seed) == seed:
                print(seed, repr(error)[:400], *error.__notes__, flush=True)
        slowest = max(slowest, (time.process_time() - began, seed))
    print(f"{target}: {seed:,} inputs, {len(faults)} faults, slowest {slowest[0]:.2f} s (seed {slowest[1]})")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(TARGETS, *sys.argv[1:]))
