"""A campaign's folder: `campaign.yaml`, `characters/`, `techniques/` and `house_rules/`."""

from collections.abc import Container, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Any

from pydantic import Field

from kumite import Catalogue, Entry, Model, Name, Refusal, Rulebook, Sheet, fold, listed, suggest
from kumite.hosting.fights import choose_name, short_names
from kumite.hosting.sheets import Sections, Setup, name_only_fields, read_setup_from
from kumite.refusals import Problem, Problems, Where, under
from kumite.words import fold_key, quote
from kumite_app import remedies
from kumite_app.files.blanks import blanks_in, dotted
from kumite_app.files.discord_settings import DiscordSettings
from kumite_app.files.document import Document
from kumite_app.files.encounter import RulesChoice, read_section
from kumite_app.files.listing import Listing, list_files
from kumite_app.files.rules import CAMPAIGN_FILE, catalogue_of, load_rules, starter_entries
from kumite_app.files.text import read_text, rewording

# The web table reads the library for each page, and parsing is most of the work.
_parsed = lru_cache(maxsize=4_096)(Document)


class CampaignFile(RulesChoice):
    name: Name | None = Field(None, description="The campaign's title. By default, its folder's name.")
    discord: DiscordSettings | None = Field(None, description="For the Discord bot.")


@dataclass(frozen=True)
class FiledEntry:
    """An entry as typed in one of a campaign's files, and where it stands there."""

    section: str
    name: str
    fields: Any
    document: Document
    where: Where

    @cached_property
    def blanks(self) -> list[str]:
        return [dotted(self.fields, where) for where in blanks_in(self.fields)]


class Campaign:
    """A campaign's folder. Files are read when needed, so a mistyped sheet doesn't stop a running fight."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        require_campaign(folder)
        self.document = Document.load(folder / CAMPAIGN_FILE)
        with self.document.locating():
            self.settings = CampaignFile.read(self.document.mapping("a campaign"))
        self.name = self.settings.name or folder.resolve().name

    @cached_property
    def rules(self) -> Rulebook:
        with self.document.locating():
            return load_rules(self.settings.ruleset, self.settings.house_rules, self.folder)

    @cached_property
    def listings(self) -> dict[str, Listing]:
        return {name: list_files(self.folder / name) for name in ("characters", "techniques")}

    def files(self, subfolder: str) -> list[Path]:
        return self.listings[subfolder].read

    def misnamed(self) -> list[Problem]:
        return [problem for listing in self.listings.values() for problem in listing.misnamed]

    @cached_property
    def characters(self) -> tuple[dict[str, list[Document]], Problems]:
        """The sheets by their names, and the faults of any files that can't be read."""
        named: dict[str, list[Document]] = {}
        unreadable = Problems(self.listings["characters"].misnamed)
        for path in self.files("characters"):
            with unreadable.under():
                document = Document.load(path)
                own = str(document.mapping("a sheet").get("name") or path.stem)
                named.setdefault(own, []).append(document)
        return named, unreadable

    def whole_name(self, typed: str) -> str:
        """The full name that a short form such as `Sora` means, or else what was typed."""
        named = self.characters[0]
        is_short = fold(typed) in short_names(tuple(named)) and not self._in_file(typed)
        return choose_name(typed, named) if is_short else typed

    def _in_file(self, stem: str) -> list[Document]:
        paths = {str(path) for path in self.files("characters") if fold_key(path.stem) == fold_key(stem)}
        return [each for documents in self.characters[0].values() for each in documents if each.file in paths]

    def sheets_named(self, name: str) -> list[Document]:
        return [
            each for own, found in self.characters[0].items() if fold(own) == fold(name) for each in found
        ]

    def character(self, name: str) -> Document:
        """The sheet with this `name`, or else the one in the file of this name."""
        named, unreadable = self.characters
        found = self.sheets_named(name)
        if len(found) > 1:
            raise Refusal(f"{found[0].file} and {found[1].file} are both named {quote(name)}.", "Rename one.")
        if found := found or self._in_file(name):
            return found[0]
        mend = suggest(name, named) or "Add a sheet to the characters folder."
        raise Refusal.of([Problem(f"There is no character {quote(name)}.", mend), *unreadable])

    def setup(self, characters: Sequence[Document], checked: Sections | None = None) -> Setup:
        """The campaign's rules and rulings, with these sheets. Entries are read if named, or `checked`."""
        typed = [{"name": Path(document.file).stem} | document.mapping("a sheet") for document in characters]
        settings = self.settings
        with self.locating(characters), self.rules.blaming():
            return read_setup_from(self.catalogue, typed, settings.rulings, settings.scene, checked or {})

    @cached_property
    def catalogue(self) -> Catalogue:
        return catalogue_of(self.rules, self.own_entries)

    @cached_property
    def own_entries(self) -> Sections:
        """The campaign's entries by section. One with blanks is name-only, so that it stops no fight."""
        by_section: dict[str, dict[str, Any]] = {}
        for each in self.entries:
            fields = each.fields
            if each.blanks and each.section in self.rules.ruleset.name_only:
                why = f"Its {listed(each.blanks)} must still be filled in"
                fields = name_only_fields(self.rules, each.section, why)
            by_section.setdefault(each.section, {})[each.name] = fields
        return by_section

    def unfinished(self) -> list[Problem]:
        """The blanks in its entries."""
        problems = []
        for each in self.entries:
            for where in blanks_in(each.fields):
                key = dotted(each.fields, where)
                cause = f"{each.name}'s {key} is still to fill in."
                mend = remedies.FILL_BLANK(key=key)
                problems.append(each.document.locate(Problem(cause, mend, each.where + where)))
        return problems

    def sheet(self, name: str) -> Sheet:
        return self.setup([self.character(name)]).sheets[0]

    def entry_names(self, section: str) -> list[str]:
        """What a sheet may name from a section: the campaign's own, then the ruleset's starter ones."""
        own = {fold(each.name): each.name for each in self.entries if each.section == section}
        starter = starter_entries(self.rules.ruleset).get(section, {})
        return [*own.values(), *(name for name in starter if fold(name) not in own)]

    def find_entry(self, section: str, name: str) -> FiledEntry | None:
        return self._by_key.get((section, fold_key(name)))

    @cached_property
    def _by_key(self) -> dict[tuple[str, str], FiledEntry]:
        return {(each.section, fold_key(each.name)): each for each in reversed(self.entries)}

    def is_alone(self, document: Document) -> bool:
        """Whether a file holds no more than one entry."""
        return sum(each.document is document for each in self.entries) <= 1

    def locate(self, problem: Problem, characters: Sequence[Document]) -> Problem:
        """Give a problem, whose path is that of an encounter, the file and line that it came from."""
        head, rest = problem.where[:2], problem.where[2:]
        if head[:1] == ("fighters",) and isinstance(head[-1], int):
            return characters[head[-1]].locate(replace(problem, where=rest))
        for each in self.entries:
            if head == (each.section, each.name):
                return each.document.locate(replace(problem, where=each.where + rest))
        return self.document.locate(problem) if head[:1] in (("rulings",), ("scene",)) else problem

    def locating(self, characters: Sequence[Document]) -> AbstractContextManager[None]:
        return rewording(partial(self.locate, characters=characters))

    @cached_property
    def entries(self) -> list[FiledEntry]:
        """The entries in `techniques/`, as typed."""
        filed: dict[tuple[str, str], FiledEntry] = {}
        problems = Problems()
        for path in self.files("techniques"):
            with problems.under():
                document, sections = _parsed(read_text(path), str(path)), self.rules.ruleset.sections
                for each in entries_in(document, sections, next(iter(sections), "techniques")):
                    first = filed.setdefault((each.section, fold(each.name)), each)
                    if first is not each:
                        cause = f"{quote(each.name)} is also defined in {first.document.file}."
                        problems.append(each.document.locate(Problem(cause, "Keep one.", each.where)))
        problems.refuse()
        return list(filed.values())


def entries_in(document: Document, sections: Container[str], usual: str) -> Iterator[FiledEntry]:
    """The entries in a file, which holds sections, or else one or several entries of the `usual` section."""
    if document.data is None:
        return
    folded = document.mapping("a list of techniques")
    if isinstance(folded.get("name"), str):
        yield FiledEntry(usual, folded.pop("name"), folded, document, ())
        return
    for key, value in document.data.items():
        if fold_key(key) not in sections:
            yield FiledEntry(usual, key, value, document, (key,))
            continue
        with document.locating(), under(key):
            entries = read_section(value)
        for name, fields in entries.items():
            yield FiledEntry(fold_key(key), name, fields, document, (key, name))


def lacked_by(sheet: Sheet) -> list[str]:
    """The names of the sheet's name-only entries, wherever on it they are."""

    def within(part: object) -> Iterator[str]:
        if isinstance(part, Entry):
            yield from [part.name] * part.name_only
        elif isinstance(part, Model | tuple):
            for inner in dict(part).values() if isinstance(part, Model) else part:
                yield from within(inner)

    return list(dict.fromkeys(within(sheet)))


def campaign_around(path: Path) -> Campaign | None:
    """The campaign whose `characters/` or `techniques/` holds this file, if any does."""
    for inner in (*path.parents, *path.resolve().parents):
        if inner.name in ("characters", "techniques") and (inner.parent / CAMPAIGN_FILE).is_file():
            return Campaign(inner.parent)
    return None


def require_campaign(folder: Path) -> None:
    if not (folder / CAMPAIGN_FILE).is_file():
        mend = remedies.FIND_CAMPAIGN()
        raise Refusal(f"There is no {CAMPAIGN_FILE} in {folder.resolve()}.", mend)
