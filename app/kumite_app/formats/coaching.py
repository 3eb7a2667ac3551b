"""The coach's tactics as a sheet's YAML, and its figures as sentences."""

from collections import Counter

from kumite_app.coach.plans import Plan
from kumite_app.coach.sparring import Record
from kumite_app.files.document import as_exact_yaml
from kumite_app.simulate.noise import paired, wilson

_RESULTS = {1: "wins", 0: "draws", -1: "loses"}


def tactics_as_yaml(plan: Plan) -> str:
    return as_exact_yaml({"tactics": [choice.written() for choice in plan]})


def coaching_figures(team: str, before: Record, after: Record) -> list[str]:
    rolled, fights = before.rolled or after.rolled, len(after.bouts)
    lines = [
        f"Measured in {fights:,} fight{'s' * (fights != 1)}, on dice that the search never saw."
        if rolled
        else "No die is rolled, so every fight goes the same way.",
        f"Before: {_outcome(team, before, rolled)}.",
        f"After:  {_outcome(team, after, rolled)}.",
    ]
    if rolled and before.plan != after.plan and not paired(Counter(after.wins_over(before))).beyond_noise:
        lines.append("The change is within the noise.")
    return lines


def written_out(team: str, written: Record, advised: Record) -> list[str]:
    """The best written-out list, and how it compares with the tactics advised."""
    rolled, shift = written.rolled or advised.rolled, paired(Counter(written.wins_over(advised)))
    others = "the first list" if advised.plan else "the default tactics"
    verb = "better than" if shift.difference > 0 else "worse than" if shift.difference else "as well as"
    doubt = ", but within the noise" if rolled and shift.difference and not shift.beyond_noise else ""
    return [
        "",
        f"This is the best written-out list found. It makes {written.share_of_posts:.0%} of the posts:",
        *tactics_as_yaml(written.plan).splitlines(),
        f"With it, {_outcome(team, written, rolled)}.",
        f"It did {verb} {others}{doubt}.",
    ]


def _outcome(team: str, record: Record, rolled: bool) -> str:
    if not rolled:
        result, _, rounds = record.bouts[0]
        return f"{team} {_RESULTS[result]} after {rounds:,} round{'s' * (rounds != 1)}"
    fights, draws = len(record.bouts), sum(bout.result == 0 for bout in record.bouts)
    low, high = wilson(record.wins, fights)
    drawn = f", and draws {draws / fights:.1%}" if draws else ""
    return f"{team} wins {record.wins / fights:.1%} (95% interval {low:.1%} to {high:.1%}){drawn}"
