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
    if not (before.rolled or after.rolled):
        lines = ["No die is rolled, so every fight goes the same way."]
        for label, record in (("Before:", before), ("After: ", after)):
            result, _, rounds = record.bouts[0]
            lines.append(f"{label} {team} {_RESULTS[result]} after {rounds:,} round{'s' * (rounds != 1)}.")
        return lines
    fights = len(after.bouts)
    lines = [f"Measured in {fights:,} fight{'s' * (fights != 1)}, on dice that the search never saw."]
    for label, record in (("Before:", before), ("After: ", after)):
        low, high = wilson(record.wins, fights)
        draws = sum(bout.result == 0 for bout in record.bouts)
        drawn = f", and draws {draws / fights:.1%}" if draws else ""
        interval = f"95% interval {low:.1%} to {high:.1%}"
        lines.append(f"{label} {team} wins {record.wins / fights:.1%} ({interval}){drawn}.")
    pairs = zip(before.bouts, after.bouts, strict=True)
    shift = paired(Counter((new.result == 1) - (old.result == 1) for old, new in pairs))
    if before.plan != after.plan and not shift.beyond_noise:
        lines.append("The change is within the noise.")
    elif shift.difference < 0:
        lines.append("The tactics on the sheet did better, so keep those.")
    return lines
