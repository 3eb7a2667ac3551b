"""How much longer each command takes at round 500 than at round 5.

Commands are timed inside one process, since Python's start-up would hide any growth. The two fights take
turns, so that both meet the same load on the machine.
"""

import shutil
import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from click.testing import CliRunner

from kumite_app.cli import main
from kumite_app.store import Store
from kumite_app.store.new_campaign import make_campaign

ROUNDS = (5, 500)
REPEATS = 21
MOST = 2.0
SHEET = """\
name: {name}
rank: C
stats: {{agility: 100, stamina: 100, ninjutsu: 100, taijutsu: 100, genjutsu: 100, chakra_control: 100}}
max: {{hp: 100000000}}
"""
# One pass through these leaves the fight in the round where it was.
COMMANDS = {
    "post": ["post", "Ash"],
    "status": ["status"],
    "resolve": ["resolve", "--pass", "Birch"],
    "show --round last": ["show", "--round", "last"],
    "undo": ["undo"],
    "call": ["call", "damage", "Birch", "1"],
    "list": ["list"],
}


def play_to(folder: Path, round: int) -> None:
    fight = Store(folder).fight()
    while fight.progress().round < round:
        fight.post("Ash", "attack Birch")
        fight.post("Birch", "attack Ash")
        fight.resolve()


def seconds(folder: Path, words: list[str]) -> float:
    began = time.perf_counter()
    result = CliRunner().invoke(main, ["-C", str(folder), "fight", *words], input="attack Birch")
    if result.exit_code:
        sys.exit(result.output)
    return time.perf_counter() - began


def measure(root: Path) -> dict[str, list[float]]:
    short, long = root / "short", root / "long"
    make_campaign(short, "ninpocho")
    shutil.rmtree(short / "characters")
    (short / "characters").mkdir()
    for name in ("Ash", "Birch"):
        (short / "characters" / f"{name}.yaml").write_text(SHEET.format(name=name), encoding="utf-8")
    Store(short).start("siege", [["Ash"], ["Birch"]])
    play_to(short, ROUNDS[0])
    shutil.copytree(short, long)
    play_to(long, ROUNDS[1])
    times: dict[str, tuple[list[float], list[float]]] = {name: ([], []) for name in COMMANDS}
    for _ in range(REPEATS):
        for name, words in COMMANDS.items():
            for folder, taken in zip((short, long), times[name], strict=True):
                taken.append(seconds(folder, words))
        for folder in (short, long):
            Store(folder).fight().undo()
    return {name: [statistics.median(taken) for taken in both] for name, both in times.items()}


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        medians = measure(Path(scratch))
    print(f"{'':<18} {'round 5':>10} {'round 500':>10}  ratio")
    for command, (early, late) in medians.items():
        print(f"{command:<18} {early * 1000:>7.1f} ms {late * 1000:>7.1f} ms  {late / early:.2f}")
    sys.exit(any(late / early > MOST for early, late in medians.values()))
