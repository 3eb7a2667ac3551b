"""Adding drafts to a campaign: all of them or none, and never over what it has unless told to."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from kumite import Catalogue, Refusal, Rulebook, fold, listed
from kumite.hosting.sheets import read_sheet
from kumite.refusals import Problem, Problems
from kumite.words import fold_key, quote
from kumite_app import remedies
from kumite_app.authoring.drafts import Draft, differences, one, read_drafts
from kumite_app.files.blanks import BLANK, blanked, blanks_in
from kumite_app.files.campaign import Campaign
from kumite_app.files.encounter import demo_document, example_sheet
from kumite_app.files.rules import catalogue_of
from kumite_app.files.text import write_all

SaveOutcome = Literal["added", "finished", "replaced", "unchanged", "kept"]
IfDifferent = Literal["refuse", "replace", "keep"]


@dataclass(frozen=True)
class Filing:
    """A draft, and what saving it does."""

    draft: Draft
    path: Path
    outcome: SaveOutcome

    @property
    def writes(self) -> bool:
        return self.outcome not in ("unchanged", "kept")


def faults(rules: Rulebook, campaign: Campaign | None, draft: Draft) -> list[Problem]:
    """What would stop a draft from loading, apart from its blanks."""
    return faults_among(campaign.catalogue if campaign else catalogue_of(rules, {}), draft)


def faults_among(catalogue: Catalogue, draft: Draft) -> list[Problem]:
    """The faults of a draft that may name the entries of this catalogue."""
    rules = catalogue.rules
    typed, problems = {"name": draft.name, **draft.fields}, Problems()
    catalogue.serve([typed])
    with problems.under(), rules.blaming():
        if draft.what == "sheet":
            read_sheet(catalogue, typed)
        else:
            rules.ruleset.sections[draft.section].read(typed, catalogue)
    blanks = [*blanks_in(draft.fields)]
    return [
        Problem(f"{draft.name}: {each.cause}", each.mend, each.where, each.file or draft.source)
        for each in problems
        if not any(each.where[: len(blank)] == blank[: len(each.where)] for blank in blanks)
    ]


def with_faults_blank(
    rules: Rulebook, campaign: Campaign | None, draft: Draft
) -> tuple[Draft, list[Problem]]:
    """The draft with each wrong or missing field made a blank, and the problems that say why."""
    found = [each for each in faults(rules, campaign, draft) if each.where[:1] not in ((), ("name",))]
    fields = draft.fields
    for problem in found:
        fields = blanked(fields, problem.where)
    return replace(draft, fields=fields), found


def read_leniently(
    rules: Rulebook, campaign: Campaign | None, what: str, text: str, source: str
) -> tuple[list[Draft], list[Problem]]:
    """A text's drafts with their faulty fields blank, and warnings of those and of what was skipped."""
    drafts = []
    found, warnings = read_drafts(rules, what, text, source)
    for draft, unclear in (with_faults_blank(rules, campaign, each) for each in found):
        warnings += (replace(each, mend="It is left to fill in.") for each in unclear)
        drafts.append(draft)
    return drafts, warnings


def refuse_faults(rules: Rulebook, campaign: Campaign | None, drafts: Sequence[Draft]) -> None:
    if found := [problem for draft in drafts for problem in faults(rules, campaign, draft)]:
        raise Refusal.of([*found, Problem("Nothing was imported.", remedies.CHANGE_FIELD())])


def distinct(drafts: Sequence[Draft]) -> list[Draft]:
    """One draft for each name. Two of one name may fill each other's blanks, but may not disagree."""
    found: dict[tuple[str, str], Draft] = {}
    for draft in drafts:
        first = found.setdefault(key := (draft.what, fold(draft.name)), draft)
        fields = _filled(first.fields, draft.fields)
        if differing := differences(fields, _filled(draft.fields, first.fields)):
            cause = f"{quote(draft.name)} is also in {first.source}, with another {listed(differing)}."
            raise Refusal(cause, "Take one out. Nothing was imported.", file=draft.source)
        found[key] = replace(first, fields=fields)
    return list(found.values())


def plan(campaign: Campaign, drafts: Sequence[Draft], if_different: IfDifferent = "refuse") -> list[Filing]:
    """Where each draft would be saved. Its blanks are filled from the campaign's copy, if there is one."""
    filings, problems = [], Problems()
    taken: set[Path] = set()
    for draft in drafts:
        with problems.under():
            filings.append(_filing(campaign, draft, if_different, taken))
            taken.add(filings[-1].path)
    problems.refuse()
    return filings


def save(campaign: Campaign, filings: Sequence[Filing]) -> None:
    written = [each for each in filings if each.writes]
    refuse_faults(campaign.rules, campaign, [each.draft for each in written])
    write_all([(each.path, each.draft.file_text, each.outcome != "added") for each in written])


def _filing(campaign: Campaign, draft: Draft, if_different: IfDifferent, taken: set[Path]) -> Filing:
    if not (earlier := draft.namesake(campaign)):
        return Filing(draft, draft.free_path(campaign, taken), "added")
    document, old, path = earlier.document, earlier.fields, Path(earlier.document.file)
    if draft.what == "sheet" and _is_example(campaign.rules, document.data):
        return Filing(draft, path, "replaced")
    draft = replace(draft, fields=_filled(draft.fields, old))
    outcome: SaveOutcome = "replaced"
    if any(blanks_in(old)):
        given = {fold_key(key.partition(".")[0]) for key in draft.given}
        whole = _filled(draft.fields, old, extras=True)
        if not (differing := set(differences(whole, _filled(old, whole, extras=True))) - given):
            draft, outcome = replace(draft, fields=whole), "finished"
    else:
        differing = set(differences(draft.fields, old))
    if draft.fields == old:
        # An unfinished one is written again, since its blanks may yet be asked for.
        again = draft.blanks and campaign.is_alone(document)
        return Filing(draft, path, "finished" if again else "unchanged")
    if differing and if_different == "keep":
        return Filing(replace(draft, fields=old), path, "kept")
    cause = f"The campaign already has {one(draft.what)} named {quote(draft.name)}"
    if draft.what != "sheet" and not campaign.is_alone(document):
        mend = remedies.TAKE_OUT_OR_KEEP()
        raise Refusal(f"{cause}, among others.", mend, file=document.file)
    if differing and if_different == "refuse":
        mend = remedies.REPLACE_OR_KEEP()
        raise Refusal(f"{cause}, which differs in {listed(sorted(differing))}.", mend, file=document.file)
    return Filing(draft, path, outcome)


def _is_example(rules: Rulebook, sheet: object) -> bool:
    """Whether it is one of a new campaign's characters, with nothing changed."""
    fighters = demo_document(rules.ruleset).mapping("an encounter")["fighters"]
    return sheet in [example_sheet(each) for each in fighters]


def _filled(data: Any, other: Any, extras: bool = False) -> Any:
    """The data with its blanks taken from the other, and with `extras` any keys that only the other has."""
    if isinstance(data, dict) and isinstance(other, dict):
        own = {key: _filled(value, other.get(key), extras) for key, value in data.items()}
        return own | {key: value for key, value in other.items() if extras and key not in own}
    if isinstance(data, list) and isinstance(other, list) and _names(data) == _names(other):
        return [_filled(own, theirs, extras) for own, theirs in zip(data, other, strict=True)]
    return other if data == BLANK and other is not None else data


def _names(parts: list[Any]) -> list[object]:
    return [part.get("name") if isinstance(part, dict) else None for part in parts]
