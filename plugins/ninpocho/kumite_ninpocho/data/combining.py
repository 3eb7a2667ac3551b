"""A technique with its special actions. All of them count, in whatever order a post names them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from math import floor, prod
from typing import TYPE_CHECKING, Any, TypeVar

from kumite import Amount, Formula, Refusal, limits, listed, read_number, show_number
from kumite_ninpocho.data.figures import (
    PERCENT_PARTS,
    RELATIVE_PARTS,
    BarrierFigures,
    BindFigures,
    Figures,
    stated_in,
)
from kumite_ninpocho.data.specials import FigureChange, FormerSpecial, Special
from kumite_ninpocho.data.vocabulary import RANKS

if TYPE_CHECKING:
    from kumite_ninpocho.data.techniques import Technique

T = TypeVar("T", bound="Technique")

_ADDED_UP = ("boosts", "effects", "reminders", "combo", "surcharge")
_COUNTS = {"hits": limits.HITS, "hits_a_target": limits.HITS, "targets": limits.FIGHTERS}
_PARTS: dict[str, type[BarrierFigures | BindFigures]] = {"barrier": BarrierFigures, "bind": BindFigures}
# Figures that a technique may leave to its rank.
_BY_RANK = {"ap": "base_ap", "targets": "most_targets"}


def with_specials(technique: T, words: Sequence[str]) -> T:
    chosen: list[Special] = []
    for word in words:
        special = technique.specials[word]
        if isinstance(special, FormerSpecial):
            technique = technique.but(**special.changes())
        elif words.count(word) > special.times:
            often = "once" if special.times == 1 else f"{special.times} times"
            raise Refusal(f"{technique.name} takes '{word}' {often} at most.", "Take one out.")
        else:
            parts = (special, *(case.but(name=special.name) for case in special.cases))
            chosen += [
                each.at(technique.grade, technique.mastered and not technique.master) for each in parts
            ]
    chosen.sort(key=lambda each: str(each.name))
    return technique.but(**_Combination(technique, chosen).fields()) if chosen else technique


class _Combination:
    def __init__(self, technique: Technique, specials: Sequence[Special]) -> None:
        self.technique = technique
        self.names = list(dict.fromkeys(str(each.name) for each in specials))
        self.ranks = sum(each.rank for each in specials)
        self.dropped = {key for each in specials for key in each.dropped()}
        self.kept = technique.but(**{key: Figures.model_fields[key].default for key in self.dropped})
        self.stated: dict[str, list[Any]] = defaultdict(list)  # By key, such as `damage` or `barrier.hp`.
        for special in specials:
            for key, value in stated_in(special).items():
                if key in _PARTS:
                    self.stated[key].append(True)
                    for part, figure in stated_in(value).items():
                        self.stated[f"{key}.{part}"].append(figure)
                elif key in Figures.model_fields and key != "condition":  # Its own `if` is judged apart.
                    self.stated[key].append(value)
        self.stated = dict(self.stated)
        self.shields = any(each.of == "damage" for each in self.stated.get("barrier.hp", ()))
        attacks = (each for each in specials if not each.barrier)
        if self.shields and any(each.bind or not all(e.condition for e in each.effects) for each in attacks):
            raise self._refuse("both attack and shield", "")

    def fields(self) -> dict[str, Any]:
        fields = {key: getattr(self.kept, key) for key in self.dropped}
        for key, values in self.stated.items():
            if key in _PARTS:
                fields[key] = self._part(key)
            elif "." in key or (self.shields and key in ("damage", "hits")):
                continue  # These go into the barrier.
            elif key in _ADDED_UP:
                fields[key] = sum(values, getattr(self.kept, key))
            elif isinstance(values[0], FigureChange):
                fields[key] = self._figure(key, self._own(self.kept, key))
            else:
                fields[key] = self._agreed(key, values)
        for flat, percent in PERCENT_PARTS.items():
            fields |= self._percent_part(flat, percent, fields.get(percent))
        for flat, relative in RELATIVE_PARTS.items():
            if relative not in self.stated and (formula := getattr(self.kept, relative)):
                fields[relative] = self._relative_part(flat, formula)
        if self.ranks:
            place = RANKS.index(self.technique.grade) + self.ranks
            if not 0 <= place < len(RANKS):
                raise self._refuse("leave it with no rank from E to S", "Move it fewer ranks.")
            fields = {"ap": self.kept.base_ap, **fields, "rank": RANKS[place], "level": None}
        return fields

    def _refuse(self, cause: str, mend: str) -> Refusal:
        names = listed(f"'{name}'" for name in self.names)
        if len(self.names) > 1:
            return Refusal(
                f"{self.technique.name} can't combine {names}: together they {cause}.", "Choose one."
            )
        cause = f"The special action {names} of {self.technique.name} would {cause}."
        return Refusal(cause, mend, ("specials", self.names[0]))

    def _agreed(self, key: str, values: Sequence[Any]) -> Any:
        if any(value != values[0] for value in values):
            raise self._refuse(f"set '{key}' in two ways", "")
        return values[0]

    @staticmethod
    def _own(technique: Technique, key: str) -> Amount:
        if key == "timing" and technique.timing is None:
            key = "ap"
        return getattr(technique, _BY_RANK.get(key, key)) or 0

    def _figure(self, key: str, own: Amount) -> Amount:
        changes: list[FigureChange] = self.stated.get(key, [])
        percents = any(each.how in ("scale", "add percent") for each in changes)
        if replacing := [each for each in changes if each.how == "replace"]:
            change = self._agreed(key, replacing)
            own = Decimal(self._source(change.of) * change.value) / 100 if change.of else change.value
            if key == "targets" and not own:  # An area.
                own = self.kept.but(targets=0).most_targets if self.technique.grade != "S" else 0
                if len(changes) == len(replacing):
                    return 0
        elif percents and (key == "accuracy" or not (own or self._has_other_parts(key))):
            mend = "Write a number." if key == "accuracy" else "Write a number, or one like '50% of cp'."
            raise self._refuse(f"take a percent of '{key}', which has no figure to take it of", mend)
        added = sum(each.value for each in changes if each.how == "add")
        return self._within_bounds(key, _scaled(own, changes) + added)

    def _has_other_parts(self, key: str) -> bool:
        if key == "barrier.hp":
            return bool(self.kept.barrier and self.kept.barrier.hp_relative)
        return any(getattr(self.kept, parts.get(key, ""), 0) for parts in (PERCENT_PARTS, RELATIVE_PARTS))

    def _relative_part(self, key: str, formula: Formula) -> Formula | None:
        """A percent scales it, and a plain number replaces it."""
        changes = self.stated.get(key, [])
        if key in self.dropped or any(each.how == "replace" for each in changes):
            return None
        return formula.scaled(_scaled(1, changes))

    def _source(self, key: str) -> Amount:
        """The figure that another is a percent of. Damage is that of all the hits together."""
        figure = self._own(self.technique, key)
        if not figure:
            raise self._refuse(f"take a percent of '{key}', which it doesn't have", "Write a number.")
        if key != "damage":
            return figure
        if self.shields and not any(
            each.of for part in ("damage", "hits") for each in self.stated.get(part, ())
        ):
            return self._figure("damage", figure) * self._figure("hits", self.technique.hits)
        return figure * self.technique.hits

    def _within_bounds(self, key: str, figure: Amount) -> Amount:
        if key in _COUNTS and not (figure == int(figure) and 1 <= figure <= _COUNTS[key]):
            mend = f"Make it a whole number from 1 to {_COUNTS[key]}."
            raise self._refuse(f"leave '{key}' at {show_number(figure)}", mend)
        if figure < 0 and key != "accuracy":
            raise self._refuse(f"leave '{key}' below 0", "Take less off.")
        return floor(figure + Decimal("0.5")) if key in ("cp", "maintain", *_COUNTS) else figure

    def _percent_part(self, flat: str, percent: str, stated: Amount | None) -> dict[str, Amount]:
        """A percent scales both parts of a figure. If it has one part, stating the other replaces it."""
        changes = self.stated.get(flat, [])
        own_flat, own_percent = getattr(self.kept, flat), getattr(self.kept, percent)
        if percent in self.stated:
            alone = {} if changes or own_percent else {flat: 0}
            return {percent: _scaled(stated or 0, changes), **alone}
        if not (own_percent and changes):
            return {}
        replaced = not own_flat and any(each.how == "replace" for each in changes)
        return {percent: 0 if replaced else _scaled(own_percent, changes)}

    def _part(self, key: str) -> BarrierFigures | BindFigures:
        """The barrier or bind, keeping whatever no special action names."""
        own: BarrierFigures | BindFigures = getattr(self.kept, key) or _PARTS[key].model_construct()
        for name, values in self.stated.items():
            if name == "barrier.hp" and isinstance(own, BarrierFigures):
                relative = own.hp_relative and self._relative_part(name, own.hp_relative)
                own = own.but(hp=self._figure(name, own.hp), hp_relative=relative)
            elif name.startswith(f"{key}."):
                own = own.but(**{name.removeprefix(f"{key}."): self._agreed(name, values)})
        if isinstance(own, BarrierFigures) and not (own.hp or own.hp_relative or own.single):
            raise self._refuse("leave a barrier with no HP", "Give it 'hp', or 'single: true'.")
        return own


def _scaled(figure: Amount, changes: Sequence[FigureChange]) -> Amount:
    """Plain percents multiply. Signed ones are added up first, as all bonuses are."""
    shares = [each.value for each in changes if each.how == "scale"]
    shares.append(100 + sum(each.value for each in changes if each.how == "add percent"))
    exact = figure * prod((Decimal(share) / 100 for share in shares), start=Decimal(1))
    return read_number(round(exact, 6).normalize())  # No trailing zeros, and within the limit for any number.
