"""Drafting a sheet from forum text. Each row is a field, a heading, or part of the list that it is under."""

from __future__ import annotations

import re
from contextlib import suppress

from kumite import Refusal, fold
from kumite_ninpocho.data.classes import CustomClass
from kumite_ninpocho.data.sheets import Stats
from kumite_ninpocho.data.vocabulary import BASE_ELEMENTS, SENSES
from kumite_ninpocho.importing.fields import Draft, Fields
from kumite_ninpocho.importing.sheet_affinities import (
    NON_ELEMENTAL,
    degree_heading,
    read_degrees,
    stated_bases,
)
from kumite_ninpocho.importing.sheet_figures import SLOTS, Claims, finished_class, read_armor, read_field
from kumite_ninpocho.importing.sheet_lists import (
    Listed,
    group_heading,
    jutsu_heading,
    mastery_in,
    read_choice,
    read_listed,
    read_mastery,
)
from kumite_ninpocho.importing.sheet_rows import (
    LISTS,
    Row,
    is_name,
    is_nothing,
    read_rows,
    split_outside_brackets,
)
from kumite_ninpocho.importing.sheet_weapons import ListedWeapon, read_weapons

_NAMED = ("techniques", "abilities", "items")
_OVER_FIGURES = (
    r"(?:(?:custom|character|my|main|battle|combat|base|primary|secondary|basic|general) )?"
    r"(?:class|stats?|secondaries|pools?|vitals|sheet|form|profile|dojo|info|information|details)"
    r"(?: (?:&|and) class)?"
)
# Parts of a profile that no fight uses. Each ends the list above it.
_OTHER_PARTS = (
    r"(?:ic |character |physical |other |preferred )?(?:history|biography|bio|background|backstory|"
    r"personality|appearance|description|notes?|trivia|relationships|family|age|gender|height|weight|"
    r"village|clan|rank|username|yen|ryo|money|missions?|training|threads|theme|signature|"
    r"contracts?(?: summons?)?|summons?|companions?|wish ?list|planned.*|future.*|goals?|other|misc)"
)
_END = Row(0, "")


def draft_sheet(text: str) -> Draft:
    reader, rows = _Reader(), read_rows(text)
    for row, following in zip(rows, [*rows[1:], _END], strict=False):
        reader.take(row, following)
    return reader.draft()


def is_sheet(text: str) -> bool:
    """Whether it gives most of the six stats, as no entry does."""
    stats = {row.field for row in read_rows(text) if row.field.startswith("stats.") and read_field(row)}
    return len(stats) > len(Stats.model_fields) // 2


class _Reader:
    def __init__(self) -> None:
        self.claims = Claims()
        self.title: Row | None = None  # The first line, if it may be the character's name.
        self.under = ""  # The list that unlabelled rows belong to.
        self.group = ""  # The heading within that list.
        self.last = _END  # The latest row that was listed under it.
        self.slot = _END  # A High, Average or Low that the next rows may add to.
        self.mastery: dict[str, set[bool]] = {}
        self.names: dict[str, dict[str, str]] = {section: {} for section in _NAMED}
        self.degrees: dict[str, dict[str, object]] = {"affinities": {}, "advanced_elements": {}, "senses": {}}
        self.weapons: list[ListedWeapon] = []
        self.bonuses: list[str] = []
        self.odd_bonuses: list[str] = []

    def take(self, row: Row, following: Row) -> None:
        if self._extends_slot(row, following):
            return
        self._close_slot()
        if not (self._take_heading(row, following) or self._take_field(row) or self._take_listed(row)):
            if not (self.title or self.claims or self.under) and is_name(_title_of(row)):
                self.title = row
            else:
                self.claims.left.append(row)

    def _extends_slot(self, row: Row, following: Row) -> bool:
        """`Genjutsu` under `Low:` is one of the accuracies, unless it is a heading over jutsu."""
        slot = self.slot
        if slot is _END or row.value or row.heading or (slot.value and row.apart):
            return False
        listing = not slot.value or slot.value.endswith(",") or slot.text.endswith(":")
        over_jutsu = not (following.field or following.apart or self._reads_as_slot(following))
        if not (listing and self._reads_as_slot(row)) or (
            jutsu_heading(row.text) and over_jutsu and following.text
        ):
            return False
        self.slot = slot._replace(
            text=f"{slot.text.rstrip(':')}:", value=f"{slot.value},{row.text}".lstrip(",")
        )
        return True

    def _reads_as_slot(self, row: Row) -> bool:
        return bool(read_field(self.slot._replace(value=row.text)))

    def _close_slot(self) -> None:
        slot, self.slot = self.slot, _END
        if slot is not _END:
            self._claim(slot)

    def _take_heading(self, row: Row, following: Row) -> bool:
        words = fold(row.text).rstrip(":")
        if jutsu_heading(row.text) or (self.under == "techniques" and _heads_group(row, following)):
            kept = self.group if self.under == "techniques" and mastery_in(words) is None else ""
            self._open("techniques", kept if kept and not _is_kind(words) else words)
        elif re.fullmatch(_OVER_FIGURES, words) or (row.field == "stats" and not row.value):
            self._open("class" if words.endswith("class") else "")
        elif not row.label and following.field == "class.hp" and is_name(row.text) and not _is_figure(row):
            self._open("")
            self.claims.add(row, {"class.name": row.text})
        else:
            return False
        return True

    def _take_field(self, row: Row) -> bool:
        field = row.field
        if self.under == "weapons" and field == "name" and "name" in self.claims:
            return False
        if self.under == "weapons" and field in ("augments", "stats") and row.value and self.weapons:
            return False
        if (degree := degree_heading(row.label or row.text)) and not row.field:
            self._open("affinities", degree)
        elif row.value and self._groups_jutsu(row):
            self._open("techniques", row.label)
        elif field in LISTS:
            self._open(field)
        elif field in SLOTS:
            self._open("")
            self.slot = row
            return True
        elif field or _is_figure(row):
            self._claim(row._replace(label="class") if field == "name" and self.under == "class" else row)
            self._open("")
            return True
        else:
            return False
        if row.value and not self._take_value(row, row.value):
            self.claims.left.append(row)
        return True

    def _groups_jutsu(self, row: Row) -> bool:
        """`Fire: Ember, Kiln Breath`, but not `Ninjutsu: 300` or `Fire Style: Ember`."""
        if (
            row.field == "techniques"
            or not re.match(r"[^\W\d]", row.value)
            or re.search(r"\d\d", row.value[:9])
        ):
            return False
        if self.under == "techniques":
            return group_heading(row.label) and not row.label.endswith(("style", "release"))
        return jutsu_heading(row.label) and (not row.field or row.field in self.claims)

    def _claim(self, row: Row) -> None:
        if found := read_field(row):
            self.claims.add(row, found)
        elif not is_nothing(row.value):
            self.claims.left.append(row)
            if row.field.startswith("class.") and row.field != "class.name":
                self.claims.need(row.field)
        if row.field.startswith("class.") and not is_nothing(row.value):
            self.claims.need("class.hp", "class.cp")

    def _open(self, under: str, group: str = "") -> None:
        self.under, self.group, self.last = under, group, _END

    def _take_listed(self, row: Row) -> bool:
        if armor := read_armor(row.text):
            self.claims.add(row, {"armor": armor})
            return True
        new_heading = row.heading and row.apart and self.last is not _END and not self.last.heading
        other_part = re.fullmatch(_OTHER_PARTS, row.label or fold(row.text))
        if other_part and self.under in LISTS and row.value and row.label.startswith("note"):
            return False
        if (
            other_part
            or (new_heading and self.under != "weapons")
            or (row.text.endswith(":") and not row.value)
        ):
            self._open("")
            return bool(row.value) and is_nothing(row.value)
        return self.under in LISTS and self._take_value(row, row.text)

    def _take_value(self, row: Row, text: str) -> bool:
        """Add to the open list, and say whether all of the text was read."""
        last, self.last = self.last, row
        if is_nothing(text) and (self.under != "affinities" or len(text) < 9):
            return True
        if self.under == "class.bonuses":
            return self._take_bonuses(text, labelled=text != row.text)
        if self.under == "affinities":
            return self._take_degrees(row, text)
        if self.under == "weapons":
            return read_weapons(row.text if row.field == "augments" else text, self.weapons)
        if self.under == "armor":
            found = read_field(row._replace(label="armor", value=text))
            self.claims.add(row, found)
            return bool(found)
        if self.under == "augments" and len(self.weapons) == 1:
            return self.weapons[0].augment(text)
        doubtful = text == row.text and (row.apart or last.text[:1].isupper()) and last is not _END
        listed = None if self.under == "augments" else read_listed(text, capitals=doubtful)
        if listed is None or (row.label and text == row.text and _is_labelled_otherwise(row, last)):
            self.last = last
            return False
        read = [self._take_name(row, each) for each in listed]
        return all(read)

    def _take_name(self, row: Row, listed: Listed) -> bool:
        name, notes = listed
        if armor := read_armor(name):
            self.claims.add(row, {"armor": armor})
            return True
        if self.under == "items" and _is_weapon(listed):
            return read_weapons(f"{name} ({', '.join(notes)})", self.weapons)
        if self.under == "techniques":
            mastered, notes = read_mastery(listed)
            mastered = mastery_in(self.group) if mastered is None else mastered
            said = self.mastery.setdefault(fold(name), set())
            said |= set() if mastered is None else {mastered}
            notes += [name] * (len(said) > 1)
        elif self.under == "abilities":
            name, notes = read_choice(listed, row.text)
        self.names[self.under].setdefault(fold(name), name)
        return not notes

    def _take_bonuses(self, text: str, labelled: bool) -> bool:
        """One that is not on the price list is kept as a reminder."""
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

    def _take_degrees(self, row: Row, text: str) -> bool:
        found = read_degrees(text, self.group)
        parts = [found] if found is not None else [read_degrees(part) for part in re.split("[,;]", text)]
        for name, degree in (pair for part in parts for pair in part or ()):
            if name not in (*BASE_ELEMENTS, *SENSES, NON_ELEMENTAL):
                bases = stated_bases(text).get(name)
                self.degrees["advanced_elements"].setdefault(name, {"of": bases} if bases else {})
            if degree != "advanced":
                self.claims.add(row, {f"{'senses' if name in SENSES else 'affinities'}.{name}": degree})
        return None not in parts

    def draft(self) -> Draft:
        self._close_slot()
        claims, understood = self.claims, bool(self.claims)
        if self.title and "name" not in claims:
            claims.add(self.title, read_field(self.title._replace(label="name", value=_title_of(self.title))))
        claims.need("rank", *(f"stats.{stat}" for stat in Stats.model_fields))
        sheet = claims.settle()
        if self.title and fold(_title_of(self.title)) != fold(str(sheet.get("name"))):
            claims.left.append(self.title)
        if isinstance(build := sheet.get("class"), dict):
            sheet["class"] = finished_class(build | ({"bonuses": self.bonuses} if self.bonuses else {}))
        left = sorted(dict.fromkeys((row.number, row.text) for row in claims.left), key=lambda line: line[0])
        return (sheet | self._lists() if understood else {}), left

    def _lists(self) -> Fields:
        techniques = self.names["techniques"].items()
        odd = {"name": "Class bonus", "free": True, "reminders": self.odd_bonuses}
        lists: Fields = {
            "advanced_elements": self.degrees["advanced_elements"],
            "weapons": [weapon.fields() for weapon in self.weapons],
            "techniques": [
                f"{name} (master)" if self.mastery[key] == {True} else name for key, name in techniques
            ],
            "abilities": [*self.names["abilities"].values(), *[odd] * bool(self.odd_bonuses)],
            "items": [*self.names["items"].values()],
        }
        return {key: value for key, value in lists.items() if value}


def _title_of(row: Row) -> str:
    """A title less what it says of the page: `Aiko's Dojo` and `Aiko - Stats & Class` are `Aiko`."""
    title = re.sub(rf"(?i)(?:'s| [-–—]|:) (?:{_OVER_FIGURES})$", "", row.text)
    return "" if re.search(r":| - ", title) else title


def _is_figure(row: Row) -> bool:
    """A rank or an armor needs no label."""
    return not row.field and "rank" in read_field(row)


def _is_kind(heading: str) -> bool:
    return bool(re.fullmatch(r"(?:nin|tai|gen|sen)jutsu", heading))


def _heads_group(row: Row, following: Row) -> bool:
    """`Bone Jutsu` is a heading if a rank's heading follows it, and otherwise a jutsu's name."""
    over_rank = re.match(r"[edcbas][ -]rank", fold(following.text)) and group_heading(following.text)
    return group_heading(row.text) or bool(
        over_rank and re.fullmatch(r"\w+ jutsus?", fold(row.text)) and row.apart
    )


def _is_labelled_otherwise(row: Row, last: Row) -> bool:
    """`Eye Colour: Brown` is no entry, though `Tumbler: Gets a second dodge` and `Ember: Mastered` are."""
    short = ":" in row.text and len(row.value.split()) <= 3 and not group_heading(row.value)
    return (short and not row.label.endswith(("style", "release", "art", "ton"))) or (
        ":" in row.text
        and bool(
            re.fullmatch(
                r"important|nb|ooc|edit|ps|effects?|cost|prerequisites?|.* cost|rank \d|master", row.label
            )
        )
    )


def _is_weapon(listed: Listed) -> bool:
    trial = ListedWeapon(listed.name)
    trial.take(", ".join(listed.notes))
    return "type" in trial.said


def _as_bonuses(text: str) -> list[str]:
    with suppress(Refusal):
        return list(CustomClass.read({"bonuses": text}).bonuses)
    return []
