"""Sheets and entries on their way into a campaign: read from a paste, mended as YAML, and read back."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from kumite import Catalogue, Refusal, Rulebook, Ruleset, choose, fold
from kumite.refusals import Problem, Problems
from kumite.words import fold_key, quote
from kumite_app.authoring.drafts import SECTIONS, Draft, read_drafts
from kumite_app.authoring.library import faults_among, with_faults_blank
from kumite_app.authoring.mechanics import types_in, words_of
from kumite_app.authoring.read_back import EntryReader, ReadBack
from kumite_app.files.blanks import BLANK
from kumite_app.files.campaign import Campaign, entries_in
from kumite_app.files.document import Document, as_yaml
from kumite_app.files.rules import catalogue_of

MOST_AT_ONCE = 200
_SOURCE = "YAML"
_KINDS = {section: what for what, section in SECTIONS.items()}


@dataclass(frozen=True)
class Proposal:
    what: str  # As a draft's.
    text: str  # YAML, with the name among its keys.
    pasted: str = ""

    def draft(self) -> Draft:
        document = Document(self.text, _SOURCE)
        name = document.mapping("a sheet" if self.what == "sheet" else "an entry").get("name")
        fields = {key: value for key, value in document.data.items() if fold_key(key) != "name"}
        name = "" if name in (None, BLANK) else " ".join(str(name).split())
        return Draft(self.what, name, fields)

    @property
    def comments(self) -> str:
        return "".join(f"{line}\n" for line in self.text.splitlines() if line.startswith("#"))

    @property
    def file_text(self) -> str:
        """The text of a file that holds it alone."""
        if self.what in ("sheet", "technique"):
            return self.text.rstrip("\n") + "\n"
        return self.draft().file_text + self.comments

    def filled(self, answers: Mapping[str, str]) -> Proposal:
        """The proposal with those of its blanks answered that are still blank."""
        before = draft = self.draft()
        for key, typed in answers.items():
            if typed.strip() and (key in draft.blanks or (key == "name" and not draft.name)):
                draft = draft.set(key, typed)
        return self if draft is before else replace(self, text=draft.text + self.comments)


@dataclass
class Review:
    """What Kumite makes of a proposal. It has no draft if its YAML can't be read."""

    proposal: Proposal
    draft: Draft | None = None
    said: ReadBack | None = None
    faults: Problems = field(default_factory=Problems)
    choices: dict[str, list[str]] = field(default_factory=dict)  # For blanks that take one of a few words.

    @property
    def blanks(self) -> list[str]:
        return ["name"] * (not self.draft.name) + self.draft.blanks if self.draft else []


def kind_of(section: str) -> str:
    return _KINDS.get(section, section)


def kinds(ruleset: Ruleset) -> list[str]:
    """What a text may be pasted as."""
    threads = type(ruleset).split_pasted is not Ruleset.split_pasted
    return [*map(kind_of, ruleset.sections), *["thread"] * threads, "sheet"]


def reads_forums(ruleset: Ruleset) -> bool:
    return type(ruleset).import_pasted is not Ruleset.import_pasted


def propose(
    rules: Rulebook, campaign: Campaign | None, what: str, text: str, is_yaml: bool
) -> tuple[list[Proposal], list[Problem]]:
    """The sheets and entries in a pasted text, and what was passed over or left blank."""
    what = choose(what, kinds(rules.ruleset), "kind")
    if not text.strip():
        raise Refusal("Nothing was pasted.")
    if is_yaml:
        if what == "thread":
            raise Refusal("A thread is forum text, not YAML.", "Say which kind of entry the YAML is.")
        return _under_their_names(rules.ruleset, what, text) or [Proposal(what, text)], []
    drafts, warnings = read_drafts(rules, what, text, "Your text")
    _check_count(len(drafts))
    proposals = []
    for each in drafts:
        draft, unclear = with_faults_blank(rules, campaign, replace(each, name=each.name or BLANK))
        warnings += [replace(problem, mend="It is left to fill in.") for problem in unclear]
        proposals.append(Proposal(draft.what, draft.text, draft.pasted))
    return proposals, warnings


def _check_count(entries: int) -> None:
    if entries > MOST_AT_ONCE:
        raise Refusal(f"It holds {entries:,} entries.", f"Paste up to {MOST_AT_ONCE} at a time.")


def _under_their_names(ruleset: Ruleset, what: str, text: str) -> list[Proposal]:
    """The entries of YAML that is laid out as a campaign's file is, or none if it is one entry's keys."""
    section, models = SECTIONS.get(what, what), ruleset.sections
    try:
        found = [*entries_in(Document(text, _SOURCE), models, section)] if section in models else []
    except Refusal:
        return []  # It is shown with its fault, to be mended.
    proposals = []
    for each in found:
        if (
            not (each.where and isinstance(each.fields, dict))
            or each.name in models[each.section].model_fields
        ):
            return []
        proposal = proposal_of(each.section, each.name, each.fields)
        proposals.append(replace(proposal, pasted=as_yaml({each.name: each.fields})))
    _check_count(len(proposals))
    return proposals


def proposal_of(section: str, name: str, fields: object) -> Proposal:
    """An entry that the campaign or its ruleset already has."""
    return Proposal(kind_of(section), as_yaml({"name": name} | (fields if isinstance(fields, dict) else {})))


def review(rules: Rulebook, campaign: Campaign | None, proposals: Sequence[Proposal]) -> list[Review]:
    """Check each proposal and read it back. They may name each other, and the campaign's entries."""
    reviews = [Review(each) for each in proposals]
    entries = {section: dict(named) for section, named in (campaign.own_entries if campaign else {}).items()}
    seen = set()
    for each in reviews:
        with each.faults.under():
            choose(each.proposal.what, [kind for kind in kinds(rules.ruleset) if kind != "thread"], "kind")
            each.draft = draft = each.proposal.draft()
            if draft.name and (draft.what, fold_key(draft.name)) in seen:
                raise Refusal(f"{quote(draft.name)} is here twice.", "Rename one, or leave one out.")
            seen.add((draft.what, fold_key(draft.name)))
            if draft.what != "sheet" and not each.blanks:
                entries.setdefault(draft.section, {})[draft.name] = draft.fields
    catalogue = catalogue_of(rules, entries)
    reader = EntryReader(rules, campaign and campaign.settings.rulings)
    for each in reviews:
        with each.faults.under():
            _read_back(each, catalogue, reader)
    return reviews


def _read_back(each: Review, catalogue: Catalogue, reader: EntryReader) -> None:
    if not (draft := each.draft) or not draft.name:
        return
    document = Document(each.proposal.text, _SOURCE)
    each.faults += map(document.locate, faults_among(catalogue, draft))
    if draft.what == "sheet":
        return
    kind = catalogue.rules.ruleset.sections[draft.section]
    each.choices = {key: words_of(types_in(own.annotation)) for key, own in kind.model_fields.items()}
    if not each.faults and not draft.blanks:
        with catalogue.rules.blaming():
            each.said = reader.read(kind.read({"name": draft.name, **draft.fields}, catalogue))


def holders(campaign: Campaign, name: str) -> list[str]:
    """The characters whose sheets name an entry, alone or with a variant such as `(master)`."""

    def names_it(part: object) -> bool:
        if isinstance(part, dict | list | tuple):
            return any(map(names_it, part.items() if isinstance(part, dict) else part))
        return isinstance(part, str) and bool(pattern.fullmatch(fold(part)))

    def holds_it(sheet: Document) -> bool:
        return names_it(
            [part for key, part in sheet.mapping("a sheet").items() if key not in ("name", "team")]
        )

    pattern = re.compile(rf"{re.escape(fold(name))}(?: ?\(.*\)| x ?\d+)?")
    return [owner for owner, sheets in campaign.characters[0].items() if any(map(holds_it, sheets))]
