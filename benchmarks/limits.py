"""Tries each stated limit under a cap on memory and time, and measures how cost grows below the limits."""

import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

MEMORY_CAP = 512 * 2**20
SECONDS_CAP = 10
SHEET = "level: 10, rank: chuunin, mods: {str: 3}, max: {hp: 1000000}"
ECHO = "from kumite import hook\n@hook\ndef after_action(action):\n    return action\n"
CHATTER = "from kumite import hook\n@hook\ndef round_starts(fight):\n    while True: fight.tell('x', 'x')\n"


def encounter(fighters: int = 2, rounds: int = 1, techniques: int = 0, post: str = "attack F1") -> str:
    shelf = "".join(f"  T{n}: {{kind: ninjutsu, rank: C, seals: 4}}\n" for n in range(techniques))
    sheets = "".join(f"  - {{name: F{n}, {SHEET}}}\n" for n in range(fighters))
    posts = f'  - {{F0: "{post}"}}\n' * rounds
    return f"ruleset: d20_rp\ntechniques:\n{shelf}fighters:\n{sheets}rounds:\n{posts}"


def alias_bomb() -> str:
    return "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30))


def many_hits() -> str:
    technique = "T: {kind: ninjutsu, rank: C, cp: 1, damage: 1, hits: 101}"
    return f"ruleset: ninpocho\ntechniques: {{{technique}}}\nfighters: []"


# What the refusal must say, the file, and a house rule if one is needed.
FILES = [
    ("1 MB", "#" * 2_000_000, ""),
    ("50 deep", "[" * 900_000, ""),
    ("aliases", alias_bomb(), ""),
    ("100 fighters", encounter(fighters=5_000), ""),
    ("1,000 rounds", encounter(rounds=30_000), ""),
    ("50,000 characters", encounter(post="pass\\n" * 100_000), ""),
    ("500 characters", encounter(post="attack " + "F1 and " * 7_000), ""),
    ("100", many_hits(), ""),
    ("50 triggers", encounter(), ECHO),
    ("100,000 events", encounter(), CHATTER),
]
DICE = [
    ("500 characters", "1+" * 9_000 + "1"),
    ("1,000 dice", "999999999d6"),
    ("10,000 faces", "d99999999999"),
]
GROWTH: dict[str, Callable[[int], str]] = {
    "rounds": lambda scale: encounter(rounds=100 * scale),
    "fighters": lambda scale: encounter(fighters=10 * scale, rounds=20),
    "techniques": lambda scale: encounter(techniques=500 * scale),
    "notes": lambda scale: encounter(post="attack F1" + "\\n- a short note" * 300 * scale),
}


def _cap() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS_CAP, SECONDS_CAP))


def run(*arguments: object) -> tuple[int, str, float, float]:
    """Exit status, messages, processor seconds and peak megabytes."""
    command = [sys.executable, "-m", "kumite_app", *map(str, arguments), "--seed", "1"]
    child = subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, preexec_fn=_cap
    )
    assert child.stderr
    messages = child.stderr.read()
    _, status, used = os.wait4(child.pid, 0)
    return os.waitstatus_to_exitcode(status), messages, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024


def main(folder: Path) -> bool:
    def resolve(text: str, rule: str = "") -> tuple[int, str, float, float]:
        (folder / "fight.yaml").write_text(text)
        (folder / "rule.py").write_text(rule)
        return run("resolve", folder / "fight.yaml", "--house-rule", folder / "rule.py")

    usual = min(resolve(encounter())[2] for _ in range(3))
    results = [(words, resolve(text, rule)) for words, text, rule in FILES]
    results += [(words, run("roll", expression)) for words, expression in DICE]
    sound = True
    for words, (status, messages, seconds, _) in results:
        refused = status == 1 and words in messages and "Traceback" not in messages
        sound &= refused
        verdict = "refused" if refused else f"NOT REFUSED ({messages[-200:]})"
        print(f"{words}: {verdict}, in {seconds / usual:.1f} times a small fight's time")
    for what, make in GROWTH.items():
        small, large = (
            min((resolve(make(scale)) for _ in range(3)), key=lambda r: r[2]) for scale in (1, 10)
        )
        sound &= small[0] == large[0] == 0
        time, memory = large[2] / small[2], large[3] / small[3]
        print(f"10 times the {what}: {time:.1f} times the time, {memory:.1f} times the memory")
    return sound


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not main(Path(scratch)))
