"""A sheet or a technique drafted from pasted text, as a file for a person to finish."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from kumite import Refusal, Rulebook, fold
from kumite.data.setup import read_setup
from kumite.refusals import Problem, Problems
from kumite.words import quote
from kumite_app.files.campaign import Campaign
from kumite_app.files.document import Document, as_yaml
from kumite_app.files.rules import starter_shelves
from kumite_app.formats.wording import printable

FOLDERS = {"sheet": "characters", "technique": "techniques"}
_LONGEST_STEM = 50  # Characters, of up to four bytes each, within the usual 255 for a file's name.
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


@dataclass(frozen=True)
class Draft:
    what: str  # sheet or technique
    name: str
    fields: Mapping[str, object]
    left: Sequence[tuple[int, str]]  # Lines that were not understood, by number.

    @classmethod
    def read(cls, rules: Rulebook, what: str, pasted: str, name: str | None) -> Draft:
        with rules.blaming():
            found, left = rules.ruleset.import_pasted(what, pasted)
        fields = {key: value for key, value in found.items() if key != "name"}
        if not fields:
            raise Refusal(f"Nothing in it reads as part of a {what}.", "Paste one 'Label: value' a line.")
        name = " ".join(str(name or found.get("name") or "").split())
        if not name:
            raise Refusal(f"The text gives the {what} no name.", "Give one with --name.")
        return cls(what, name, fields, left)

    @property
    def text(self) -> str:
        lines = [as_yaml({"name": self.name, **self.fields}).rstrip("\n")]
        if self.left:
            lines += ["", "# Left for a person, by line of the pasted text:"]
            lines += [f"# {number}: {printable(line)}" for number, line in self.left]
        return "\n".join([*lines, ""])

    def path_in(self, campaign: Campaign) -> Path:
        """Where it goes. A name that the campaign already has is refused, whichever file holds it."""
        if earlier := self._namesake(campaign):
            cause = f"The campaign already has a {self.what} named {quote(self.name)}."
            raise Refusal(cause, "Give another with --name. Nothing was changed.", file=earlier)
        stem = "_".join(re.findall(r"[^\W_]+", fold(self.name)))[:_LONGEST_STEM]
        if not stem or _WINDOWS_DEVICE.fullmatch(stem):
            stem = f"{self.what}_{stem}".rstrip("_")
        return campaign.folder / FOLDERS[self.what] / f"{stem}.yaml"

    def lacks(self, rules: Rulebook, campaign: Campaign | None, file: str) -> list[Problem]:
        """What would stop it from playing, in its file or the campaign's others. Write it first."""
        document, problems = Document(self.text, file), Problems()
        with problems.under():
            if campaign:
                # Read afresh, since the campaign listed its files before this one was written.
                Campaign(campaign.folder).setup([document] if self.what == "sheet" else [])
            else:
                self._read_alone(rules, document)
        return problems

    def _read_alone(self, rules: Rulebook, document: Document) -> None:
        section = next(iter(rules.ruleset.sections), "techniques")
        sheets, shelves = ([document.data], {})
        if self.what == "technique":
            sheets, shelves = [], {section: {self.name: document.data}}
        try:
            with rules.blaming():
                read_setup(rules, sheets, shelves, starter=partial(starter_shelves, rules.ruleset))
        except Refusal as refusal:
            placed = (Problem(each.cause, each.mend, each.where[2:]) for each in refusal.problems)
            raise Refusal.of(map(document.locate, placed)) from None

    def _namesake(self, campaign: Campaign) -> str | None:
        if self.what == "technique":
            return campaign.file_defining(self.name)
        try:
            return campaign.character(self.name).file
        except Refusal:
            return None
