"""Sheets and entries drafted from pasted text. Nothing here touches the campaign's files."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Container, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, count
from pathlib import Path
from typing import Any

from kumite import Pasted, Refusal, Rulebook, fold, listed
from kumite.refusals import Problem
from kumite.words import quote
from kumite_app import remedies
from kumite_app.files import editing
from kumite_app.files.blanks import BLANK, blanks_in, dotted, put
from kumite_app.files.campaign import Campaign
from kumite_app.files.document import Document, as_yaml
from kumite_app.files.text import rewording
from kumite_app.formats.wording import printable

SECTIONS = {"technique": "techniques", "ability": "abilities", "item": "items"}
FOLDERS = {
    "sheet": "characters",
    "technique": "techniques",
    "ability": "techniques/abilities",
    "item": "techniques/items",
}
_COUNTED = {plural: what for what, plural in SECTIONS.items()} | {
    f"{what}s": what for what in ("weapon", "effect", "special")
}
_LONGEST_STEM = 50  # Characters, of up to four bytes each, within the usual 255 for a file's name.
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


@dataclass(frozen=True)
class Draft:
    what: str  # A key of FOLDERS, or the name of any other section that the ruleset has.
    name: str
    fields: dict[str, Any]
    left: Sequence[tuple[int, str]] = ()  # Lines that are not played, by number.
    source: str = ""  # The file that it was read from.
    given: frozenset[str] = frozenset()  # The keys that a person gave.
    pasted: str = ""  # The text that it was read from.

    @classmethod
    def read(cls, rules: Rulebook, what: str, pasted: str, name: str | None = None) -> Draft:
        """Draft a text that holds exactly one sheet or entry, of the kind given."""
        return cls.of(rules, Pasted(what, pasted)).named(name)

    @classmethod
    def of(cls, rules: Rulebook, pasted: Pasted, source: str = "") -> Draft:
        """Make a draft from what the ruleset read. Its name is empty if the text gives none."""
        with rules.blaming():
            found, left = rules.ruleset.import_pasted(pasted.what, pasted.text)
        if not (fields := _less_name(found)):
            raise Refusal(f"Nothing in it reads as part of {one(pasted.what)}.", "Paste the whole of it.")
        if pasted.what == "sheet":
            fields = {"imported": True, **fields}
        left = [(number + pasted.line - 1, line) for number, line in left]
        name = "" if found.get("name") == BLANK else " ".join(str(found.get("name") or "").split())
        fields = Document(as_yaml(fields), source).data  # As its file would give them.
        return cls(pasted.what, name, fields, left, source, pasted=pasted.text)

    def named(self, name: str | None) -> Draft:
        """The draft under the given name, if any. A draft that ends up with no name is refused."""
        if name := " ".join((name or self.name).split()):
            return replace(self, name=name)
        raise Refusal(f"The text gives the {self.what} no name.", remedies.GIVE_NAME(), file=self.source)

    @property
    def section(self) -> str:
        return SECTIONS.get(self.what, self.what)

    @property
    def blanks(self) -> list[str]:
        """The dotted keys that are still to fill in."""
        return [dotted(self.fields, where) for where in blanks_in(self.fields)]

    @property
    def summary(self) -> str:
        """Its plain figures, the length of each list, and how many reminders it keeps."""
        parts = []
        for key, value in self.fields.items():
            if key in _COUNTED and isinstance(value, list | dict):
                parts.append(f"{len(value)} {_COUNTED[key] if len(value) == 1 else key}")
            elif key not in ("description", "imported", "reminders") and value != BLANK:
                words = key.replace("_", " ")
                parts.append(words if isinstance(value, list | dict | bool) else f"{words} {value}")
        kept = _count_reminders(self.fields)
        reminders = f"{kept} reminder{'s' * (kept > 1)}" if kept else "no reminders"
        return "; ".join(filter(None, (", ".join(parts), reminders if kept or self.what != "sheet" else "")))

    def set(self, key: str, typed: str) -> Draft:
        """The draft with a key set to a typed value: text, a number or a list. An empty value unsets it."""
        if fold(key) == "name":
            return self.named(typed)
        words = key.split(".")
        if not all(map(str.strip, words)):
            raise Refusal(f"{quote(key)} is not a key.", "Write one like rank or master.cp.")
        typed = typed.strip()
        is_yaml = re.fullmatch(r"[\[{].*|[\w.+-]*", typed)
        value = Document(typed, f"the value of {key}").data if is_yaml and typed != "-" else typed
        return replace(self, fields=put(self.fields, words, value), given=self.given | {key})

    @property
    def text(self) -> str:
        """The draft as YAML, with the lines that are not played as comments."""
        return self._commented({"name": self.name, **self.fields})

    @property
    def file_text(self) -> str:
        """The text of its file in a campaign. An entry other than a technique goes under its section."""
        plain = self.what in ("sheet", "technique")
        return self.text if plain else self._commented({self.section: {self.name: self.fields}})

    def _commented(self, data: object) -> str:
        lines = [as_yaml(data).rstrip("\n")]
        if self.left:
            lines += ["", "# Not played, by line of the pasted text:"]
            lines += [f"# {number}: {printable(line)}" for number, line in self.left]
        return "\n".join([*lines, ""])

    def free_path(self, campaign: Campaign, taken: Container[Path] = ()) -> Path:
        """An unused path named after the draft. It is numbered if another name gives the same path."""
        letters = unicodedata.normalize("NFC", fold(self.name).replace("'", ""))
        # Many scripts write their vowels as marks, which `isalnum` leaves out.
        kept = (each if unicodedata.category(each)[0] in "LMN" else " " for each in letters)
        stem = "_".join("".join(kept).split())[:_LONGEST_STEM]
        if not stem or _WINDOWS_DEVICE.fullmatch(stem):
            stem = f"{self.what}_{stem}".rstrip("_")
        stems = chain([stem], (f"{stem}_{number}" for number in count(2)))
        folder = campaign.folder / FOLDERS.get(self.what, f"techniques/{self.section}")
        paths = (folder / f"{each}.yaml" for each in stems)
        return next(path for path in paths if path not in taken and not os.path.lexists(path))

    def path_in(self, campaign: Campaign) -> Path:
        """The path for a new draft. A name that the campaign already has, in any file, is refused."""
        if earlier := self.namesake(campaign):
            cause = f"The campaign already has {one(self.what)} named {quote(self.name)}."
            raise Refusal(cause, "Give it another name. Nothing was changed.", file=earlier.document.file)
        return self.free_path(campaign)

    def namesake(self, campaign: Campaign) -> Namesake | None:
        if self.what != "sheet":
            entry = campaign.find_entry(self.section, self.name)
            return Namesake(entry.document, _less_name(entry.fields), self.fields) if entry else None
        sheets = campaign.sheets_named(self.name)
        return Namesake(sheets[0], _less_name(sheets[0].mapping("a sheet")), self.fields) if sheets else None


@dataclass(frozen=True)
class Namesake:
    """The campaign's sheet or entry that has a draft's name."""

    document: Document
    fields: dict[str, Any]
    drafted: dict[str, Any]

    @property
    def version(self) -> str:
        return editing.version(self.document.text)

    @property
    def differing(self) -> list[str]:
        return differences(self.drafted, self.fields)

    @property
    def difference(self) -> str:
        return f"This differs in {listed(self.differing)}." if self.differing else "This is the same."


def differences(ours: dict[str, Any], theirs: dict[str, Any]) -> list[str]:
    return [key for key in ours | theirs if ours.get(key) != theirs.get(key)]


def _less_name(typed: object) -> dict[str, Any]:
    return {key: value for key, value in typed.items() if key != "name"} if isinstance(typed, dict) else {}


def read_drafts(rules: Rulebook, what: str, text: str, source: str) -> tuple[list[Draft], list[Problem]]:
    """A draft of every sheet and entry in a text, and the forum posts that held none."""
    drafts, skipped = [], []
    with rewording(lambda problem: replace(problem, file=problem.file or source)):
        with rules.blaming():
            pieces = rules.ruleset.split_pasted(what, text)
        found = [(piece, _draft_in(rules, piece, source, len(pieces) > 1)) for piece in pieces]
        # A page's title is no guide if any entry on the page says otherwise.
        stated = [draft.fields for piece, draft in found if draft and piece.shown]
        for piece, draft in found:
            if draft:
                drafts.append(replace(draft, fields=draft.fields | _gaps_filled(draft, piece, stated)))
            else:
                cause = f"No entry was found in the text that starts {quote(piece.text.splitlines()[0])}."
                skipped.append(Problem(cause, "", (), source, piece.line))
        if not drafts:
            raise Refusal("No entry was found in it.", "Copy the whole page, or import each entry by itself.")
    return drafts, skipped


def _draft_in(rules: Rulebook, piece: Pasted, source: str, among_others: bool) -> Draft | None:
    """The draft in one post. On a page of several posts, one with no named entry is skipped."""
    if piece.what and not among_others:
        return Draft.of(rules, piece, source)
    if piece.what:
        with suppress(Refusal):
            return Draft.of(rules, piece, source).named(None)
    return None


def _gaps_filled(draft: Draft, piece: Pasted, stated: Sequence[dict[str, Any]]) -> dict[str, object]:
    return {
        key: value
        for key, value in piece.shown.items()
        if draft.fields.get(key) == BLANK
        and all(fields.get(key, value) in (value, BLANK) for fields in stated)
    }


def with_setting(drafts: Sequence[Draft], setting: str) -> list[Draft]:
    """Take `KEY=VALUE`, `NAME.KEY=VALUE` for one of several, or `*.KEY=VALUE` for all that lack it."""
    key, equals, value = setting.partition("=")
    if not equals:
        raise Refusal(f"{quote(setting)} has no value.", remedies.GIVE_VALUE())
    cuts = [(key[: dot.start()], key[dot.end() :]) for dot in re.finditer(r"\.", key)]
    for name, rest in reversed(cuts):
        if any(fold(each.name) == fold(name) for each in drafts):
            return [_set(each, rest, value) if fold(each.name) == fold(name) else each for each in drafts]
    to_all, key = key.startswith("*."), key.removeprefix("*.")
    lacking = [each for each in drafts if _blank_called(each, key)]
    if len(drafts) == 1 or len(lacking) == 1 or (to_all and lacking):
        return [_set(each, key, value) if each in (lacking or drafts) else each for each in drafts]
    example = f"{(lacking or drafts)[0].name}.{cuts[0][1] if cuts and not lacking else key}={value}"
    raise Refusal(f"{quote(setting)} doesn't name one of the entries.", remedies.NAME_ENTRY(example=example))


def _blank_called(draft: Draft, key: str) -> str | None:
    """The blank that a typed key means. A sheet's `stats.stamina` may be typed as `stamina`."""
    words = fold(key).replace(" ", "_")
    spelt = {fold(blank).replace(" ", "_"): blank for blank in draft.blanks}
    return spelt.get(words) or spelt.get(f"stats.{words}")


def _set(draft: Draft, key: str, value: str) -> Draft:
    return draft.set(_blank_called(draft, key) or key, value)


def _count_reminders(data: object) -> int:
    if isinstance(data, dict):
        own = data.get("reminders", [])
        return (len(own) if isinstance(own, list) else 1) + _count_reminders([*data.values()])
    return sum(map(_count_reminders, data)) if isinstance(data, list) else 0


def one(what: str) -> str:
    return f"{'an' if what[0] in 'aeiou' else 'a'} {what}"
