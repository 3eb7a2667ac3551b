"""A run's results, named and put in order for a reader."""

from collections.abc import Iterator
from dataclasses import dataclass

from kumite import Amount, Fight
from kumite.hosting.rulebooks import tally_key
from kumite_app.simulate.entry_use import EntryUse, use_of
from kumite_app.simulate.noise import Shift, paired, win_shifts
from kumite_app.simulate.running import Run
from kumite_app.simulate.starts import Start
from kumite_app.simulate.totals import Totals


@dataclass(frozen=True)
class Dealt:
    fighter: str | None
    technique: str
    pool: str
    hits: int
    total: Amount


@dataclass(frozen=True)
class Followed:
    fighter: str
    condition: str
    post: str | None  # None is the ruleset's own tactics.
    times: int


@dataclass(frozen=True)
class Comparison:
    rule: str
    without: Totals
    wins: dict[str | None, Shift]
    rounds: Shift
    use: EntryUse | None  # If `rule` is an entry's name.


@dataclass(frozen=True)
class Summary:
    seed: str
    seconds: float
    stopped: bool
    teams: list[str]
    totals: Totals
    damage: list[Dealt]
    tactics: list[Followed]
    comparison: Comparison | None


def summarise(run: Run, opening: Fight, seed: str, start: Start, secrets: bool) -> Summary:
    """`opening` is any of the fights, unplayed. Techniques and tactics are named only with `secrets`."""
    results, totals = run.results, run.results.sides[0]
    standing = {fighter.team for fighter in opening.fighters.values() if not fighter.gone}
    teams = [*dict.fromkeys(f.team for f in opening.fighters.values() if f.team in standing)]
    teams += sorted({team for side in results.sides for team in side.wins if team} - standing)
    comparison = None
    if start.compared:
        shifts = win_shifts(results, teams)
        use = use_of(start.left_out, results, opening) if start.left_out else None
        comparison = Comparison(start.compared, results.sides[1], shifts, paired(results.longer_by), use)
    damage, tactics = (_damage(totals), [*_tactics(totals, opening)]) if secrets else ([], [])
    return Summary(seed, run.seconds, run.stopped, teams, totals, damage, tactics, comparison)


def _damage(totals: Totals) -> list[Dealt]:
    ranked = sorted(totals.damage.items(), key=lambda item: (-item[1], item[0]))
    return [
        Dealt(by or None, cause, pool, totals.hits[by, cause, pool], total)
        for (by, cause, pool), total in ranked
    ]


def _tactics(totals: Totals, opening: Fight) -> Iterator[Followed]:
    for name, fighter in opening.fighters.items():
        if fighter.sheet.tactics and not fighter.owner:
            listed = [(tactic.when, tactic.post) for tactic in fighter.sheet.tactics]
            for place, (condition, post) in enumerate([*listed, ("", None)]):
                yield Followed(name, condition, post, totals.tally[tally_key(name, place)])
