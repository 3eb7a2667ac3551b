"""A technique as its owner has it: at their rank of it, and at the AP and CP that they pay."""

from kumite import Entry, hook, show_number
from kumite_ninpocho.data.computed import figures_at, plain_figures
from kumite_ninpocho.data.figures import PERCENT_PARTS
from kumite_ninpocho.data.techniques import Technique
from kumite_ninpocho.engine.jutsu import action_for
from kumite_ninpocho.engine.records import Fight, Fighter


@hook
def describe_entry(fight: Fight, fighter: Fighter, entry: Entry) -> tuple[Entry, list[str]] | None:
    if not isinstance(entry, Technique) or entry.passive or entry.name_only:
        return None
    form = entry.best
    lines = [f"{'Mastered' if entry.mastered else 'Each use'}: {_line(fight, fighter, form)}"]
    lines += [f"With {word}: {_line(fight, fighter, form.special(word), form)}" for word in form.specials]
    # A master rank zeroes the part of a figure that it doesn't state, which is not worth a sentence.
    zeroed = {key for parts in PERCENT_PARTS.items() for key in parts if not getattr(form, key)}
    return form.model_construct(form.model_fields_set - zeroed - {"master"}, **dict(form)), lines


def _line(fight: Fight, fighter: Fighter, form: Technique, plain: Technique | None = None) -> str:
    if form.cp_relative:  # Its price depends on the fight, so the formula is shown.
        figures = plain_figures(form)
    else:
        use = action_for(fight, fighter.name, form)
        use.plain = plain
        cp = use.chakra(fight, fighter)
        figures = figures_at(
            form, use.ap_and_timing(fight, fighter)[0], f"{show_number(cp)} CP" if cp else ""
        )
    return figures if form.targets else f"{figures}, to an area"
