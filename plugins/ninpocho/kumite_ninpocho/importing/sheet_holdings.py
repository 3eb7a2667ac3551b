"""The jutsu, abilities, items, weapons and bonuses that a pasted sheet lists."""

from __future__ import annotations

import re
from contextlib import suppress

from kumite import Refusal, fold
from kumite_ninpocho.data.classes import CustomClass
from kumite_ninpocho.data.vocabulary import BASE_ELEMENTS, NON_ELEMENTAL, SENSES
from kumite_ninpocho.importing.fields import Fields, filled
from kumite_ninpocho.importing.sheet_affinities import read_degrees, stated_bases
from kumite_ninpocho.importing.sheet_figures import StatedFields, read_armor
from kumite_ninpocho.importing.sheet_lists import Listed, read_choice, read_mastery
from kumite_ninpocho.importing.sheet_rows import Row, split_outside_brackets
from kumite_ninpocho.importing.sheet_weapons import ListedWeapon, read_weapons


class Holdings:
    """Each `add_` method returns whether all of its text was read."""

    def __init__(self, claims: StatedFields) -> None:
        self.claims = claims
        self.names: dict[str, dict[str, str]] = {"techniques": {}, "abilities": {}, "items": {}}
        self.mastery: dict[str, set[bool]] = {}
        self.senses: dict[str, str] = {}  # By Genjutsu.
        self.advanced: Fields = {}
        self.weapons: list[ListedWeapon] = []
        self.bonuses: list[str] = []
        self.odd_bonuses: list[str] = []

    def add_entry(self, section: str, row: Row, listed: Listed, mastered: bool | None) -> bool:
        """`mastered` is what the headings above it say."""
        name, notes = listed
        if armor := read_armor(name):
            self.claims.add(row, {"armor": armor})
            return not notes
        if section == "items" and _is_weapon(listed):
            return read_weapons(f"{name} ({', '.join(notes)})", self.weapons)
        if section == "techniques":
            notes = self._note_technique(listed, mastered)
        elif section == "abilities":
            name, notes = read_choice(listed, row.text)
        self.names[section].setdefault(fold(name), name)
        return not notes

    def _note_technique(self, listed: Listed, mastered: bool | None) -> list[str]:
        key, (own, notes) = fold(listed.name), read_mastery(listed)
        said = self.mastery.setdefault(key, set())
        said |= {each for each in [mastered if own is None else own] if each is not None}
        senses = {note: word for note in notes if (word := fold(note).removesuffix(" sense")) in SENSES}
        if len(senses) == 1:
            note, self.senses[key] = senses.popitem()
            notes.remove(note)
        return listed.notes or [listed.name] if len(said) > 1 else notes

    def add_bonuses(self, text: str, labelled: bool) -> bool:
        """One that is not on the price list is kept as a reminder."""
        if not (labelled or re.search(r"(?i)\d|kinjutsu|slot|free", text)):
            return False
        if known := _as_bonuses(text):
            self.bonuses += known
        elif labelled or re.match(r"[+-]", text):
            for part in split_outside_brackets(text):
                self.bonuses += (known := _as_bonuses(part))
                self.odd_bonuses += [] if known else [part]
        else:
            return False
        self.claims.need("class.hp", "class.cp")
        return True

    def add_degrees(self, row: Row, text: str, heading: str) -> bool:
        parts = [read_degrees(text, heading)]
        # In `Major: Fire, Minor: Wind, Mud`, the heading is not over Mud, so that can't be read in parts.
        if parts == [None] and not (heading and ":" in text):
            parts = [read_degrees(part, heading) for part in re.split("[,;]", text)]
        for name, degree in (pair for part in parts for pair in part or ()):
            if name not in (*BASE_ELEMENTS, *SENSES, NON_ELEMENTAL) and name not in self.advanced:
                bases = stated_bases(text).get(name)
                self.advanced[name] = {"of": bases} if bases else {}
                if not bases:
                    lacks = "base elements are not given, so clashes and channeling ignore them"
                    self.claims.left.append(row._replace(text=f"{row.text} ({name.title()}'s {lacks})"))
            if degree != "advanced":
                self.claims.add(row, {f"{'senses' if name in SENSES else 'affinities'}.{name}": degree})
        return None not in parts

    def fields(self) -> Fields:
        odd = {"name": "Class bonus", "free": True, "reminders": self.odd_bonuses}
        return filled(
            advanced_elements=self.advanced,
            weapons=[weapon.fields() for weapon in self.weapons],
            techniques=[self._technique(*each) for each in self.names["techniques"].items()],
            abilities=[*self.names["abilities"].values(), *[odd] * bool(self.odd_bonuses)],
            items=[*self.names["items"].values()],
        )

    def _technique(self, key: str, name: str) -> str:
        ranked = f"{name} (master)" if self.mastery[key] == {True} else name
        return f"{ranked} - {self.senses[key]}" if key in self.senses else ranked


def _is_weapon(listed: Listed) -> bool:
    trial = ListedWeapon(listed.name)
    trial.take(", ".join(listed.notes))
    return "type" in trial.said


def _as_bonuses(text: str) -> list[str]:
    with suppress(Refusal):
        return list(CustomClass.read({"bonuses": text}).bonuses)
    return []
