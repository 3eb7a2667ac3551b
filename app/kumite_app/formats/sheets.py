"""A fighter's derived numbers, each with its working."""

from dataclasses import dataclass

from kumite import Fight, Fighter, hooks, show_number
from kumite.hosting.reports import explain
from kumite_app.formats.working import arithmetic


@dataclass(frozen=True)
class Derived:
    name: str
    total: str
    working: str


def derived_numbers(fight: Fight, fighter: Fighter) -> list[Derived]:
    """Pools first, then whatever the rules describe. Only the fighter and the moderator may be shown them."""
    rows = []
    for gauge in fight.ruleset.gauges:
        formula = explain(fight, fight.number(fighter, gauge.maximum))
        stated = fighter.sheet.max.get(gauge.name)
        working = (
            arithmetic(formula) if stated is None else f"stated; the formula gives {arithmetic(formula)}"
        )
        rows.append(Derived(gauge.label, show_number(formula.total if stated is None else stated), working))
    maximums = {gauge.maximum for gauge in fight.ruleset.gauges}
    for numbers in hooks.describe_sheet(fight, fighter):
        for number in numbers:
            if number.quantity not in maximums:
                name = number.about if isinstance(number.about, str) else number.quantity.title
                rows.append(Derived(name, show_number(number.total), arithmetic(explain(fight, number))))
    return rows
