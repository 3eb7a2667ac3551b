"""What each form of a technique comes to, before its user's bonuses."""

from kumite import Amount, Entry, show_number
from kumite_ninpocho.data.techniques import Technique


def figures_of(entry: Entry) -> list[str]:
    """A line for each rank, and for each special action at that rank."""
    if not isinstance(entry, Technique) or entry.passive or entry.name_only:
        return []
    ranks = (
        {"Rank 1": entry, "Master": entry.but(mastered=True).best} if entry.master else {"Each use": entry}
    )
    lines = []
    for rank, form in ranks.items():
        lines.append(f"{rank}: {plain_figures(form)}")
        lines += [
            f"{rank}, with special action {word}: {plain_figures(form.special(word))}"
            for word in form.specials
        ]
    return lines


def plain_figures(form: Technique) -> str:
    cp = int(form.cp * (100 + form.surcharge) + 50) // 100
    percent = form.cp_percent and f"{form.cp_percent}% of max CP"
    cost = _sum(form.cp and f"{show_number(cp)} CP", percent, form.cp_relative)
    return figures_at(form, 0 if form.free else form.base_ap, cost)


def figures_at(form: Technique, ap: Amount, cost: str) -> str:
    """One form's line, at this price."""
    hits = min(form.hits, form.hits_a_target or form.hits)
    damage = f"{hits} x {show_number(form.damage)} = " * (hits > 1) + show_number(hits * form.damage)
    parts = (
        f"{show_number(ap)} AP",
        cost,
        form.maintain and f"{show_number(form.maintain)} CP a round",
        _sum(
            form.damage and damage,
            form.damage_percent and f"{form.damage_percent}%",
            form.damage_relative,
            "damage",
        ),
        _sum(
            form.heal and show_number(form.heal),
            form.heal_percent and f"{form.heal_percent}%",
            form.heal_relative,
            "healing",
        ),
    )
    return ", ".join(str(part) for part in parts if part)


def _sum(flat: object, percent: object, relative: object, unit: str = "") -> str:
    total = " + ".join(str(part) for part in (flat, percent, relative) if part)
    return total and f"{total} {unit}".rstrip()
