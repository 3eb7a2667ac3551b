"""A simulation's summary, as tables and charts or as JSON."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict

from click import style

from kumite_app.formats.charts import bands, bar, percent, table
from kumite_app.formats.data import dumps
from kumite_app.formats.wording import printable
from kumite_app.formats.worth import describe_worth
from kumite_app.simulate.noise import Shift, wilson
from kumite_app.simulate.summary import Comparison, Dealt, Followed, Summary
from kumite_app.simulate.totals import Totals

_MOST_LENGTHS = 16
_MOST_DAMAGE = 20
_LONGEST_TACTIC = 70


def summary_as_json(summary: Summary) -> str:
    data = _figures(summary.totals, summary.teams) | {
        "seconds": summary.seconds,
        "seed": summary.seed,
        "stopped": summary.stopped,
        "damage": [asdict(row) for row in summary.damage],
        "tactics": [asdict(row) for row in summary.tactics],
    }
    if comparison := summary.comparison:
        exact = summary.totals.no_dice and comparison.without.no_dice
        compare: dict[str, object] = {
            "rule": comparison.rule,
            "without": _figures(comparison.without, summary.teams),
            "wins": {team: _shift(comparison.wins[team], exact) for team in summary.teams},
            "draws": _shift(comparison.wins[None], exact),
            "rounds": _shift(comparison.rounds, exact),
        }
        if use := comparison.use:
            compare |= {"posted_in": use.posted_in, "never_used": use.never_used}
        data["compare"] = compare
    return dumps(data)


def _figures(totals: Totals, teams: Sequence[str]) -> dict[str, object]:
    intervals = {team: wilson(totals.wins[team], totals.fights) for team in teams}
    return {
        "fights": totals.fights,
        "wins": {team: totals.wins[team] for team in teams},
        "draws": totals.wins[None],
        "attacks": totals.tally["attacks"],
        "no_dice": totals.no_dice,
        "intervals": None if totals.no_dice else intervals,
        "lengths": dict(sorted(totals.lengths.items())),
    }


def _shift(shift: Shift, exact: bool) -> dict[str, object]:
    if exact:
        return dict.fromkeys(asdict(shift)) | {
            "difference": shift.difference,
            "beyond_noise": bool(shift.difference),
        }
    return asdict(shift) | {"beyond_noise": shift.beyond_noise}


def summary_as_text(summary: Summary) -> str:
    totals, comparison = summary.totals, summary.comparison
    title = f"{totals.fights:,} fight{'s' * (totals.fights != 1)}"
    sections = [
        _section(f"{title} with {comparison.rule}" if comparison else title, _wins(summary)),
        _section(f"Length: {totals.mean_rounds:.1f} rounds on average", _lengths(totals)),
    ]
    if totals.no_dice:
        rule = f" with {comparison.rule}" if comparison else ""
        sections = [
            _section(f"No die is rolled{rule}, so every fight goes the same way", [f"  {_end(totals)}"])
        ]
    if summary.damage:
        sections.append(_section("Damage by technique", _damage(summary.damage, totals.fights)))
    if summary.tactics:
        sections.append(_section("Tactics played", _tactics(summary.tactics)))
    if comparison and not (comparison.use and comparison.use.never_used):
        sections.append(_with_and_without(totals, comparison))
    if comparison and comparison.use:
        lines = (f"  {printable(line)}" for line in describe_worth(totals, comparison, comparison.use))
        sections.append(_section(f"What {comparison.rule} is worth", lines))
    return "\n\n".join(sections)


def _with_and_without(totals: Totals, comparison: Comparison) -> str:
    if totals.no_dice and comparison.without.no_dice:
        return _section(f"With and without {comparison.rule}", _both_ends(totals, comparison.without))
    return _section(f"The same seeds, with and without {comparison.rule}", _comparison(totals, comparison))


def _section(title: str, lines: Iterable[str]) -> str:
    return "\n".join([style(printable(title), bold=True), *lines])


def _end(totals: Totals) -> str:
    """How a fight with no dice ends."""
    (winner,), (rounds,) = totals.wins, totals.lengths
    return printable(f"{f'{winner} wins' if winner else 'It is a draw'} in round {rounds:,}.")


def _both_ends(totals: Totals, without: Totals) -> Iterator[str]:
    yield from (f"  Without: {_end(without)}", f"  With:    {_end(totals)}", "")
    for what, changes in (
        ("who wins", totals.wins != without.wins),
        ("the length", totals.lengths != without.lengths),
    ):
        yield style(f"It {'changes' if changes else 'does not change'} {what}.", bold=changes)


def _wins(summary: Summary) -> Iterator[str]:
    totals = summary.totals
    rows = [("Winner", "Fights", "Rate", "95% interval", "")]
    for team in (*summary.teams, None):
        wins = totals.wins[team]
        rate = wins / totals.fights
        interval = " to ".join(f"{end:.1%}" for end in wilson(wins, totals.fights))
        rows.append((team or "(draw)", f"{wins:,}", percent(rate), interval, bar(rate, 30)))
    return table(rows, "<>>><")


def _lengths(totals: Totals) -> Iterator[str]:
    chart = bands(totals.lengths, _MOST_LENGTHS)
    tallest = max(weight for _, weight in chart)
    rows = [(label, percent(weight / totals.fights), bar(weight / tallest)) for label, weight in chart]
    return table([("Rounds", "Fights", ""), *rows], ">><")


def _damage(damage: Sequence[Dealt], fights: int) -> Iterator[str]:
    rows = [("Fighter", "Technique", "Pool", "Hits a fight", "Per hit", "Per fight")]
    for row in damage[:_MOST_DAMAGE]:
        figures = f"{row.hits / fights:,.2f}", f"{row.total / row.hits:,.1f}", f"{row.total / fights:,.1f}"
        rows.append((row.fighter or "-", row.technique or "-", row.pool, *figures))
    yield from table(rows, "<<<>>>")
    if len(damage) > _MOST_DAMAGE:
        yield f"  ... and {len(damage) - _MOST_DAMAGE:,} more, which --format json lists."


def _tactics(tactics: Sequence[Followed]) -> Iterator[str]:
    rows = [("Fighter", "Posts", "Tactic")]
    for row in tactics:
        posts = sum(other.times for other in tactics if other.fighter == row.fighter)
        text = "(the ruleset's own)" if row.post is None else "; ".join(row.post.splitlines())
        text = f"if {row.condition}: {text}" if row.condition else text
        shown = text if len(text) <= _LONGEST_TACTIC else f"{text[: _LONGEST_TACTIC - 3]}..."
        rows.append((row.fighter, percent(row.times / posts) if row.times else "never", shown))
    return table(rows, "<><")


def _comparison(totals: Totals, comparison: Comparison) -> Iterator[str]:
    sides = (comparison.without, totals)
    rows = [("", "Without", "With", "Change", "Noise")]
    for team, shift in comparison.wins.items():
        before, after = (percent(side.wins[team] / side.fights) for side in sides)
        label = f"{team} wins" if team else "Draws"
        rows.append((label, before, after, f"{shift.difference * 100:+.1f}", f"±{shift.margin * 100:.1f}"))
    rounds = comparison.rounds
    before, after = (f"{side.mean_rounds:.2f}" for side in sides)
    rows.append(("Rounds", before, after, f"{rounds.difference:+.2f}", f"±{rounds.margin:.2f}"))
    yield from (*table(rows, "<>>>>"), "")
    who_wins = any(shift.beyond_noise for shift in comparison.wins.values())
    for what, real in (("who wins", who_wins), ("length", rounds.beyond_noise)):
        yield style(f"The change in {what} is {'more than' if real else 'within the'} noise.", bold=real)
