"""What each form of a technique comes to: as it is listed, and at the AP and CP that its owner pays."""

from kumite import Amount, Entry, hook, show_number
from kumite_ninpocho.data.figures import PERCENT_PARTS
from kumite_ninpocho.data.techniques import Technique
from kumite_ninpocho.engine.jutsu import action_for
from kumite_ninpocho.engine.records import Fight, Fighter


@hook
def describe_entry(fight: Fight, fighter: Fighter, entry: Entry) -> tuple[Entry, list[str]] | None:
    if not isinstance(entry, Technique) or entry.passive or entry.name_only:
        return None
    form = entry.best
    lines = [f"{'Mastered' if entry.mastered else 'Each use'}: {_own_line(fight, fighter, form)}"]
    lines += [f"With {word}: {_own_line(fight, fighter, form.special(word), form)}" for word in form.specials]
    # A master rank zeroes the part of a figure that it doesn't state, which is not worth a sentence.
    zeroed = {key for parts in PERCENT_PARTS.items() for key in parts if not getattr(form, key)}
    return form.model_construct(form.model_fields_set - zeroed - {"master"}, **dict(form)), lines


def _own_line(fight: Fight, fighter: Fighter, form: Technique, plain: Technique | None = None) -> str:
    if form.cp_relative:  # Its price depends on the fight, so the formula is shown.
        figures = _listed_line(form)
    else:
        use = action_for(fight, fighter.name, form)
        use.plain = plain
        cp = use.chakra(fight, fighter)
        figures = _line_at(form, use.ap_and_timing(fight, fighter)[0], f"{show_number(cp)} CP" if cp else "")
    return figures if form.targets else f"{figures}, to an area"


def figures_of(entry: Entry) -> list[str]:
    """A line for each rank, and for each special action at that rank."""
    if not isinstance(entry, Technique) or entry.passive or entry.name_only:
        return []
    ranks = (
        {"Rank 1": entry, "Master": entry.but(mastered=True).best} if entry.master else {"Each use": entry}
    )
    lines = []
    for rank, form in ranks.items():
        lines.append(f"{rank}: {_listed_line(form)}")
        lines += [
            f"{rank}, with special action {word}: {_listed_line(form.special(word))}"
            for word in form.specials
        ]
    return lines


def _listed_line(form: Technique) -> str:
    cp = int(form.cp * (100 + form.surcharge) + 50) // 100
    cost = _sum(form.cp and f"{show_number(cp)} CP", form.cp_percent, form.cp_relative, of=" of max CP")
    return _line_at(form, 0 if form.free else form.base_ap, cost)


def _line_at(form: Technique, ap: Amount, cost: str) -> str:
    """One form's line, at this price."""
    hits = min(form.hits, form.hits_a_target or form.hits)
    damage = f"{hits} x {show_number(form.damage)} = " * (hits > 1) + show_number(hits * form.damage)
    parts = (
        f"{show_number(ap)} AP",
        cost,
        form.maintain and f"{show_number(form.maintain)} CP a round",
        _sum(form.damage and damage, form.damage_percent, form.damage_relative, "damage"),
        _sum(form.heal and show_number(form.heal), form.heal_percent, form.heal_relative, "healing"),
    )
    return ", ".join(str(part) for part in parts if part)


def _sum(flat: object, percent: Amount, relative: object, unit: str = "", of: str = "") -> str:
    total = " + ".join(str(part) for part in (flat, percent and f"{percent}%{of}", relative) if part)
    return total and f"{total} {unit}".rstrip()
