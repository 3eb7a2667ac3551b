"""Special actions that an ability adds to its owner's techniques, and the `if` of any special action.

What asks only about the technique is judged as the post is read. Anything else is judged at its time.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from kumite import Condition, Line, Occasion, fold, occasion_of
from kumite_ninpocho.data.equipment import Ability
from kumite_ninpocho.data.specials import Special, asks_only_technique
from kumite_ninpocho.data.techniques import Technique
from kumite_ninpocho.engine.actions import sheet_of
from kumite_ninpocho.engine.occasions import deployed
from kumite_ninpocho.engine.options import TechniqueOption, UseLimit
from kumite_ninpocho.engine.records import Cast
from kumite_ninpocho.engine.weapons import as_wielded


class SpecialTerms(TechniqueOption):
    """The terms on which a special action is taken: its uses, its `if`, and its ability being in force."""

    def __init__(self, name: str, special: Special, plain: Technique, ability: Ability | None) -> None:
        self.name, self.condition, self.plain, self.ability = name, special.condition, plain, ability
        if (uses := special.uses) and uses.per != "turn":
            self.limits = (UseLimit(f"{(ability or plain).name} ({name})", uses.most, uses.per),)

    def prepare_cast(self, cast: Cast) -> str | None:
        occasion = occasion_of(cast.fight, cast.user, cast.action, (self.ability or self.plain).name)
        occasion.technique = deployed(as_wielded(cast.fight, cast.user, cast.action, self.plain))
        occasion.target = cast.targets[0] if cast.targets else None
        lapsed = self.ability and not self.ability.in_force(cast.user)
        conditions = (self.condition, self.ability.condition if self.ability else None)
        unmet = any(each and not each.holds(occasion) for each in conditions)
        return "its special action is not open to them" if lapsed or unmet else None


def with_added_specials(line: Line, known: Technique) -> tuple[Technique, dict[str, Ability]]:
    """The technique with the abilities' special actions that the line names, and the ability of each."""
    added: dict[str, Ability] = {}
    for ability in () if known.name_only else sheet_of(line).abilities:
        for name, special in ability.specials.items():
            text = fold(" ".join((line.text, *line.notes))).replace(fold(known.name), "")
            named = re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text)
            open_to_it = known.is_jutsu or "condition" in special.model_fields_set
            if named and open_to_it and name not in known.specials:
                known, added[name] = known.but(specials={**known.specials, name: special}), ability
    return known, added


def take_specials(
    line: Line, plain: Technique, names: Sequence[str], added: dict[str, Ability]
) -> tuple[Technique, list[SpecialTerms]]:
    """The technique with these special actions, each with only the cases that fit it."""
    specials, terms = dict(plain.specials), []
    for name in dict.fromkeys(names):
        special = specials[name]
        if not isinstance(special, Special):
            continue
        condition = special.condition
        if condition and asks_only_technique(condition) and not _fits(line, plain, condition):
            cause = f"{plain.name} can't take '{name}', which is only for when {condition}."
            raise line.refuse(cause, f"Take '{name}' out.")
        if special.by_rank and plain.grade not in special.by_rank:
            raise line.refuse(f"'{name}' has no figures for rank {plain.grade}.", f"Take '{name}' out.")
        cases = (each for each in special.cases if not each.condition or _fits(line, plain, each.condition))
        specials[name] = special.but(cases=tuple(cases))
        if condition or special.uses or name in added:
            terms.append(SpecialTerms(name, special, plain, added.get(name)))
    return plain.but(specials=specials).special(*names), terms


def _fits(line: Line, technique: Technique, condition: Condition) -> bool:
    assert line.poster
    return condition.holds(Occasion(line.fight, line.poster, technique=deployed(technique)))
