"""How `check` and `fight start` grow with a campaign's files, as ratios to a campaign of just those used."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

CHARACTERS, TECHNIQUES, FIGHTERS = 500, 1500, 20
KNOWN = 3  # Techniques on a sheet.

TECHNIQUE = """\
name: Art {0}
kind: ninjutsu
rank: C
cp: 400
damage: 900
effects: [{{chance: 25%, modifier: dodge, value: -2, lasts: 20s}}]
master: {{cp: 500, damage: 1100}}
specials:
  split: {{cp: +20%, targets: 2}}
"""
SHEET = """\
name: Ninja{0}
rank: C
stats: {{agility: 100, stamina: 100, ninjutsu: 100, taijutsu: 100, genjutsu: 100, chakra_control: 100}}
techniques: [{1}]
"""


def seconds(*words: object) -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "kumite_app", *map(str, words)], check=True, capture_output=True)
    return time.perf_counter() - began


def measure(folder: Path, characters: int, techniques: int) -> tuple[float, float]:
    seconds("new", folder, "--ruleset", "ninpocho")
    for number in range(techniques):
        (folder / "techniques" / f"art_{number}.yaml").write_text(TECHNIQUE.format(number))
    for number in range(characters):
        known = ", ".join(f"Art {number * KNOWN + each}" for each in range(KNOWN))
        (folder / "characters" / f"ninja{number}.yaml").write_text(SHEET.format(number, known))
    names = [f"Ninja{number}" for number in range(FIGHTERS)]
    sides = [*names[: FIGHTERS // 2], "vs", *names[FIGHTERS // 2 :]]
    starts = [seconds("-C", folder, "fight", "start", f"war{run}", *sides) for run in range(3)]
    return min(seconds("-C", folder, "check") for _ in range(3)), min(starts)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        small = measure(Path(scratch, "small"), FIGHTERS, FIGHTERS * KNOWN)
        large = measure(Path(scratch, "large"), CHARACTERS, TECHNIQUES)
    for name, few, many in zip(("check", "start"), small, large, strict=True):
        print(f"{name}: {many:.2f} s against {few:.2f} s, or {many / few:.1f} times, for 25 times the files")
