"""Drafting a sheet from forum text. Each row is a field, a heading, or part of the list that it is under."""

from __future__ import annotations

import re

from kumite import Refusal, fold
from kumite_ninpocho.data.sheets import Stats
from kumite_ninpocho.importing.fields import Draft
from kumite_ninpocho.importing.sheet_affinities import degree_heading, read_degrees
from kumite_ninpocho.importing.sheet_figures import (
    SLOTS,
    StatedFields,
    finished_class,
    read_armor,
    read_field,
)
from kumite_ninpocho.importing.sheet_holdings import Holdings
from kumite_ninpocho.importing.sheet_lists import (
    group_heading,
    is_long_name,
    jutsu_heading,
    mastery_in,
    read_listed,
)
from kumite_ninpocho.importing.sheet_rows import LISTS, Row, is_name, is_nothing, read_rows
from kumite_ninpocho.importing.sheet_weapons import read_weapons

MOST_ROWS = 2000

_OVER_FIGURES = (
    r"(?:(?:custom|character|my|main|battle|combat|base|primary|secondary|basic|general) )?"
    r"(?:class|stats?|secondaries|pools?|vitals|sheet|form|profile|dojo|info|information|details)"
    r"(?: (?:&|and) class)?"
)
_COMPANY = r"contracts?(?: summons?)?|summons?|(?:animal )?companions?"
# Parts of a profile that no fight uses. Each ends the list above it.
_OTHER_PARTS = (
    r"(?:ic |character |physical |other |preferred )?(?:history|biography|bio|background|backstory|"
    r"personality|appearance|description|notes?|trivia|relationships|family|age|gender|height|weight|"
    r"village|clan|rank|username|yen|ryo|money|missions?|threads|theme|signature|other|misc|goals?|"
    rf"wish ?list|(?:planned|future|(?:in )?training|learning)(?: \w+)?|{_COMPANY})"
)
_REMARK = r"important|nb|ooc|edit|ps|notes?|description|effects?|(?:.* )?cost|prerequisites?|rank.*|master"
_END = Row(0, "")


def draft_sheet(text: str) -> Draft:
    reader, rows = _Reader(), read_rows(text)
    if len(rows) > MOST_ROWS:
        raise Refusal(f"A sheet is limited to {MOST_ROWS:,} lines.", "Leave out what no fight uses.")
    for row, following in zip(rows, [*rows[1:], _END], strict=False):
        reader.take(row, following)
    return reader.draft()


def stats_given(text: str) -> int:
    """How many of the six stats a text states."""
    return len({row.field for row in read_rows(text) if row.field.startswith("stats.") and read_field(row)})


class _Reader:
    def __init__(self) -> None:
        self.claims = StatedFields()
        self.holdings = Holdings(self.claims)
        self.title: Row | None = None  # The first line, if it may be the character's name.
        self.under = ""  # The list that unlabelled rows belong to.
        self.group = ""  # The heading within that list.
        self.over_groups: bool | None = None  # What a heading above several groups says of mastery.
        self.last = _END  # The latest row that was listed under the heading.
        self.slot = _END  # A High, Average or Low that the next rows may add to.

    def take(self, row: Row, following: Row) -> None:
        if self._extends_slot(row, following):
            return
        self._close_slot()
        if self.under == "another sheet" or self._begins_another_sheet(row):
            self.under = "another sheet"
        elif self._take_heading(row, following) or self._take_field(row) or self._take_listed(row):
            return
        elif not (self.title or self.claims or self.under) and is_name(_title_of(row)):
            self.title = row
            return
        self.claims.left.append(row)

    def draft(self) -> Draft:
        self._close_slot()
        claims, understood = self.claims, bool(self.claims)
        if self.title and "name" not in claims:
            claims.add(self.title, read_field(self.title._replace(label="name", value=_title_of(self.title))))
        elif self.title and _title_of(self.title) == self.title.text:
            claims.left.append(self.title)
        claims.need("rank", *(f"stats.{stat}" for stat in Stats.model_fields))
        sheet, bonuses = claims.settle(), self.holdings.bonuses
        if isinstance(build := sheet.get("class"), dict):
            sheet["class"] = finished_class(build | ({"bonuses": bonuses} if bonuses else {}))
        left = sorted(dict.fromkeys((row.number, row.text) for row in claims.left), key=lambda line: line[0])
        return (sheet | self.holdings.fields() if understood else {}), left

    def _begins_another_sheet(self, row: Row) -> bool:
        """A summon's stats and jutsu are not its summoner's."""
        if self.under == "company" and (row.field == "name" or row.field.startswith("stats")) and self.claims:
            return not (jutsu_heading(row.text) or self._groups_jutsu(row))
        again = row.field == "name" and "name" in self.claims and "stats.agility" in self.claims
        return again and self.under not in ("weapons", "class", *LISTS)

    def _extends_slot(self, row: Row, following: Row) -> bool:
        """`Genjutsu` under `Low:` is one of the accuracies, unless it is a heading over jutsu."""
        slot = self.slot
        if slot is _END or row.value or row.heading or (slot.value and row.apart):
            return False
        listing = not slot.value or slot.value.endswith(",") or slot.text.endswith(":")
        is_aim, next_is_aim = (read_field(slot._replace(value=each.text)) for each in (row, following))
        over_names = following.text and not (following.field or following.apart or next_is_aim)
        if not (listing and is_aim) or (over_names and jutsu_heading(row.text)):
            return False
        value = f"{slot.value},{row.text}".lstrip(",")
        self.slot = slot._replace(text=f"{slot.text.rstrip(':')}:", value=value)
        return True

    def _close_slot(self) -> None:
        slot, self.slot = self.slot, _END
        if slot is not _END:
            self._claim(slot)

    def _open(self, under: str, group: str = "") -> None:
        within = under == self.under == "techniques" and not re.search(r"master|known|learn|^jutsus?$", group)
        if not within:
            self.over_groups = None
        elif self.last is _END and mastery_in(self.group) is not None:
            self.over_groups = mastery_in(self.group)
        self.under, self.group, self.last = under, group, _END

    def _take_heading(self, row: Row, following: Row) -> bool:
        words = fold(row.text).rstrip(":")
        if jutsu_heading(row.text) or (self.under == "techniques" and _heads_group(row, following)):
            self._open("techniques", words)
        elif re.fullmatch(_OVER_FIGURES, words) or (row.field == "stats" and not row.value):
            self._open("class" if words.endswith("class") else "")
        elif following.field == "class.hp" and self._could_name_class(row):
            self._open("")
            self.claims.add(row, {"class.name": row.text})
        else:
            return False
        return True

    def _could_name_class(self, row: Row) -> bool:
        ends_list = self.under in LISTS and (self.last is _END or not (row.apart or row.heading))
        figure = read_armor(row.text) or "rank" in read_field(row)
        return is_name(row.text) and not (ends_list or figure or row.field or ":" in row.text)

    def _take_field(self, row: Row) -> bool:
        field = row.field
        if self._describes_listed(row):
            return False
        if (degree := degree_heading(row.label or row.text)) and not field:
            self._open("affinities", degree)
        elif self._groups_jutsu(row):
            self._open("techniques", row.label)
        elif field in LISTS:
            self._open(field)
        elif field in SLOTS:
            self._open("")
            self.slot = row
            return True
        elif field or "rank" in read_field(row):
            self._claim(row._replace(label="class") if field == "name" and self.under == "class" else row)
            self._open("")
            return True
        else:
            return False
        if row.value and not self._take_value(row, row.value):
            self.claims.left.append(row)
        return True

    def _describes_listed(self, row: Row) -> bool:
        """A weapon has a `Name:` of its own, and a jutsu a `Rank:`."""
        if self.under == "weapons":
            return bool(row.value) and row.field in ("name", "augments", "stats")
        again = row.field in ("rank", "name", "cp", "hp", "level") and row.field in self.claims
        return again and self.under in self.holdings.names and not row.apart

    def _groups_jutsu(self, row: Row) -> bool:
        """`Fire: Ember, Kiln Breath`, but not `Ninjutsu: 300` or `Fire Style: Ember`."""
        if not re.match(r"(?i)(?!high$|low$|average$)[^\W\d]", row.value):
            return False
        if self.under == "techniques":
            return group_heading(row.label) and not row.label.endswith(("style", "release"))
        return jutsu_heading(row.label) and not (row.field.startswith("stats.") and is_nothing(row.value))

    def _claim(self, row: Row) -> None:
        if found := read_field(row):
            self.claims.add(row, found)
        elif is_nothing(row.value):
            return
        else:
            self.claims.left.append(row)
        if row.field.startswith("class."):
            self.claims.need("class.hp", "class.cp", *[row.field] * (row.field in SLOTS))

    def _take_listed(self, row: Row) -> bool:
        if armor := read_armor(row.text):
            self.claims.add(row, {"armor": armor})
            return True
        if self.under != "affinities" and "affinity" in fold(row.text) and read_degrees(row.text):
            return self.holdings.add_degrees(row, row.text, "")
        if row.value and re.fullmatch(_REMARK, row.label) and self.under != "weapons":
            return False
        words = row.label or fold(row.text)
        stands_out = row.heading and row.apart and self.last is not _END and not self.last.heading
        heads = (stands_out and self.under != "weapons") or row.text[-1] == ":"
        if heads or re.fullmatch(_OTHER_PARTS, words):
            nothing = bool(row.value) and is_nothing(row.value)
            self._open("company" if re.fullmatch(_COMPANY, words) and not nothing else "")
            return nothing
        return self.under in LISTS and self._take_value(row, row.text)

    def _take_value(self, row: Row, text: str) -> bool:
        """Add to the open list, and say whether all of the text was read."""
        last, self.last, holdings = self.last, row, self.holdings
        if self.under == "armor":
            return self._take_armor(row, text)
        if self.under == "affinities":
            return holdings.add_degrees(row, text, self.group) or is_nothing(text)
        if is_nothing(text):
            return True
        if self.under == "class.bonuses":
            return holdings.add_bonuses(text, labelled=text != row.text)
        if self.under == "weapons":
            return read_weapons(text, holdings.weapons)
        if self.under == "augments":
            return len(holdings.weapons) == 1 and holdings.weapons[0].augment(text)
        alone = text == row.text
        listed = read_listed(
            text, capitals=alone and last is not _END and (row.apart or last.text[0].isupper())
        )
        if listed is None or (alone and _is_other_field(row)):
            self.last = last
            return False
        mastered = mastery_in(self.group) if self.over_groups is None else self.over_groups
        read = [holdings.add_entry(self.under, row, each, mastered) for each in listed]
        return all(read)

    def _take_armor(self, row: Row, text: str) -> bool:
        self.claims.add(row, found := read_field(row._replace(label="armor", value=text)))
        if not found and is_nothing(text):
            unclear = "it may mean the item No Armor, so no armor rule is played"
            self.claims.left.append(row._replace(text=f"{row.text} ({unclear})"))
        return bool(found) or is_nothing(text)


def _title_of(row: Row) -> str:
    """A title less what it says of the page: `Aiko's Dojo` and `Aiko - Stats & Class` are `Aiko`."""
    title = re.sub(rf"(?i)(?:'s| [-–—]|:) (?:{_OVER_FIGURES})$", "", row.text)
    return "" if re.search(r":| - ", title) else title


def _heads_group(row: Row, following: Row) -> bool:
    """`Bone Jutsu` is a heading if it stands apart above a rank's heading, and otherwise a jutsu's name."""
    over_rank = re.match(r"[edcbas][ -]rank", fold(following.text)) and group_heading(following.text)
    named = re.fullmatch(r"\w+ jutsus?", fold(row.text)) and (row.apart or row.heading)
    return group_heading(row.text) or bool(over_rank and named)


def _is_other_field(row: Row) -> bool:
    """`Eye Colour: Brown` is no entry, though `Tumbler: Gets a second dodge` and `Ember: Mastered` are."""
    short = ":" in row.text and bool(row.label) and len(row.value.split()) <= 3
    return short and not (group_heading(row.value) or is_long_name(row.label, row.value))
