"""The weapons on a pasted sheet: each one's name, then its type, effect, modifier and augments."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from kumite import fold
from kumite_ninpocho.data.equipment import DAMAGE_A_POINT, WEAPON_EFFECTS
from kumite_ninpocho.data.vocabulary import WEAPON_TYPES
from kumite_ninpocho.importing.fields import BLANK, Fields
from kumite_ninpocho.importing.sheet_rows import is_name, is_nothing, split_outside_brackets

MOST_POINTS = 2

_EFFECTS = {
    "bleeding": r"(?:causes? )?bleed(?:ing|s)?(?: chance)?",
    "suppression": r"(?:causes? )?suppress(?:ion|es|ing)?(?: chance)?",
    "called shot": r"called shots?(?: chance)?",
    "seals": r"(?:(?:keeps?|allows?|can(?: still)? (?:do|make|use|form|perform)) )?(?:hand ?)?seals",
    "speed": r"speed",
}
_LABEL = r"(?:weapon |damage |sub)?(?:type|effect|trait|modifiers?|mod|stats|trick) ?[:=]"
_NO_DETAIL = (
    r"(?:no|without) (?:modifiers?|mods?|augments?|effect)(?: (?:or|and) \w+)?|stowed|sheathed|[+-]?0"
)
_AUGMENTS = r"(?i)\b(?:augment(?:s|\(s\))? ?[:=-]|augmented with) ?([^()]*)"


@dataclass
class ListedWeapon:
    name: str
    said: dict[str, list[object]] = field(default_factory=dict)
    augments: list[str] = field(default_factory=list)

    def take(self, text: str) -> bool:
        """Take up the details in a text, and say whether that was all of it."""
        whole = True
        if augments := re.search(_AUGMENTS, text):
            whole = self.augment(augments[1])
            text = text.replace(augments[0], "")
        for detail in _details(text):
            key, value = _read_detail(detail) or ("", None)
            if key and value not in self.said.setdefault(key, []):
                self.said[key].append(value)
            whole &= value is not None
        return whole

    def augment(self, text: str) -> bool:
        listed = "" if is_nothing(text.strip()) else text.strip(" .").replace(" & ", ",")
        names = split_outside_brackets(listed)
        self.augments += [name for name in names if is_name(name)]
        return all(map(is_name, names))

    def fields(self) -> Fields:
        """Whatever is given two ways is blank, as is a missing type."""
        said = {key: values[0] if len(values) == 1 else BLANK for key, values in self.said.items()}
        types = self.said.get("type", [BLANK])
        found: Fields = {"name": self.name, "type": types[0]} | {k: v for k, v in said.items() if k != "type"}
        if len(types) > 1:
            found |= {"also": types[1]} if len(types) == 2 else {"type": BLANK}
        if "effect" in found and found["effect"] not in WEAPON_EFFECTS.get(str(types[0]), _EFFECTS):
            found["effect"] = BLANK
        return found | ({"augments": self.augments} if self.augments else {})


def read_weapons(text: str, weapons: list[ListedWeapon]) -> bool:
    """Add a line's weapons, or its details of the last one, and say whether all of it was read."""
    whole, augmenting = True, False
    for part in split_outside_brackets(re.sub(r"(?i)^name ?: ?", "", text)):
        name, details = _split_name(part)
        typed = any((_read_detail(each) or [""])[0] == "type" for each in _details(details))
        if augmenting and not typed:
            whole &= weapons[-1].augment(part)
            continue
        described = _read_detail(fold(name)) or re.match(_LABEL, fold(part)) or re.match(_AUGMENTS, part)
        if is_name(name, capitals=bool(weapons) and not typed) and not described:
            weapons.append(ListedWeapon(name))
            whole &= weapons[-1].take(details)
        elif weapons:
            whole &= weapons[-1].take(part)
        else:
            return False
        augmenting = bool(re.search(_AUGMENTS + "$", part))
    return whole


def _split_name(text: str) -> tuple[str, str]:
    name = re.split(r" ?[(\[{:–—]| - |- ", text, maxsplit=1)[0]
    return name.strip(), text[len(name) :]


def _details(text: str) -> list[str]:
    unlabelled = re.sub(_LABEL, ",", fold(text)).replace("n/a", "none")
    parts = re.split(r"[,;:/()\[\]{}–—]|(?:^| )- | (?:and|with|&) (?!augments?$)| (?=[+-]\d+%)", unlabelled)
    return [detail for part in parts if (detail := part.strip(" ."))]


def _read_detail(text: str) -> tuple[str, object] | None:
    """A field and its value. The field is empty for words that only say that there is nothing."""
    if is_nothing(text) or re.fullmatch(_NO_DETAIL, text):
        return "", ""
    if (kind := re.sub(r"(?: damage)?(?: type)?(?: weapon)?$", "", text)) in WEAPON_TYPES:
        return "type", kind
    if text in ("equipped", "in hand", "drawn"):
        return "equipped", True
    if found := re.fullmatch(r"([+-]\d) acc(?:uracy)?|acc(?:uracy)? ([+-]\d)", text):
        points = int(found[1] or found[2])
        return "accuracy", points if abs(points) <= MOST_POINTS else BLANK
    if found := re.fullmatch(r"([+-]\d\d?) ?% (?:base )?(?:damage|dmg)", text):
        points, odd = divmod(int(found[1]), DAMAGE_A_POINT)
        return "accuracy", BLANK if odd or abs(points) > MOST_POINTS else points
    return next((("effect", name) for name, said in _EFFECTS.items() if re.fullmatch(said, text)), None)
