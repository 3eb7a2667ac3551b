"""Saving reviewed proposals, and changing or deleting an entry where it stands in its file."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from kumite import Refusal, listed
from kumite.refusals import Problem
from kumite.words import fold_key
from kumite_app.authoring.drafts import Draft
from kumite_app.authoring.library import Filing, faults
from kumite_app.authoring.proposals import Proposal, Review, holders, kind_of, proposal_of
from kumite_app.files import editing
from kumite_app.files.blanks import blanks_in
from kumite_app.files.campaign import Campaign, FiledEntry
from kumite_app.files.document import Document
from kumite_app.files.text import write_all


def as_proposal(entry: FiledEntry) -> Proposal:
    """An entry to edit. One that is its file's whole content is shown as it was typed."""
    proposal = proposal_of(entry.section, entry.name, entry.fields)
    return proposal if entry.where else Proposal(proposal.what, entry.document.text)


def sound_drafts(reviews: Sequence[Review]) -> list[Draft]:
    """The drafts, unless one needs mending. An entry may keep its blanks, but a sheet may not."""
    if not reviews:
        raise Refusal("Everything was left out.")
    problems = []
    for each in reviews:
        name = each.draft.name if each.draft else ""
        if each.faults or not name:
            problems.append(Problem(f"{name or 'One with no name'} needs mending.", "See below."))
        elif each.blanks and each.proposal.what == "sheet":
            problems.append(Problem(f"{name}'s {listed(each.blanks)} must be filled in."))
    if problems:
        raise Refusal.of(problems)
    return [each.draft for each in reviews if each.draft]


def save_reviewed(campaign: Campaign, reviews: Sequence[Review], replacing: Mapping[int, str]) -> list[str]:
    """Save them, and say what became of each. `replacing` has, by place, the version to be replaced."""
    new: dict[Path, str] = {}
    changed: dict[Document, Document] = {}
    said = []
    for place, (each, draft) in enumerate(zip(reviews, sound_drafts(reviews), strict=True)):
        if not (old := draft.namesake(campaign)):
            new[draft.free_path(campaign, new)] = each.proposal.file_text
        elif old.differing:
            if replacing.get(place) != old.version:
                mend = "Tick 'Replace', rename it, or leave it out."
                raise Refusal(f"The campaign already has another {draft.name}.", mend)
            document = changed.get(old.document, old.document)
            entry = campaign.find_entry(draft.section, draft.name)
            changed[old.document] = Document(_with_draft(document, entry, draft), document.file)
        outcome = "added" if not old else "replaced" if old.differing else "already there"
        said.append(f"{draft.name}: {outcome}{', but unfinished' * bool(draft.blanks)}.")
    for before, after in changed.items():
        editing.save(Path(before.file), after.text, editing.version(before.text))
    write_all([(path, text, False) for path, text in new.items()])
    return said


def change_entry(campaign: Campaign, entry: FiledEntry, review: Review, seen: str) -> Draft:
    (draft,) = sound_drafts([review])
    if fold_key(draft.name) != fold_key(entry.name):
        if draft.namesake(campaign):
            raise Refusal(f"The campaign already has {draft.name}.", "Choose another name.")
        if held := holders(campaign, entry.name):
            mend = "Make a copy under the new name, and change their sheets."
            raise Refusal(f"{entry.name} is held by {listed(held)}, so it can't be renamed.", mend)
    text = review.proposal.text.rstrip("\n") + "\n"
    if entry.where:
        text = _with_draft(entry.document, entry, draft).rstrip("\n") + "\n" + review.proposal.comments
    editing.save(Path(entry.document.file), text, seen)
    return draft


def unfinished(campaign: Campaign) -> list[Draft]:
    """The campaign's sheets and entries that have blanks."""
    drafts = [
        Draft(
            "sheet", name, {key: value for key, value in document.mapping("a sheet").items() if key != "name"}
        )
        for name, documents in campaign.characters[0].items()
        for document in documents[:1]
        if any(blanks_in(document.data))
    ]
    return drafts + [
        Draft(kind_of(each.section), each.name, each.fields) for each in campaign.entries if each.blanks
    ]


def fill_in(campaign: Campaign, was: Draft, draft: Draft) -> Filing:
    """Save the values given to one of the `unfinished`, where it stands in its file."""
    if draft.name != was.name:
        raise Refusal(f"{was.name} can't be renamed while its blanks are filled in.", "Leave its name out.")
    if found := faults(campaign.rules, campaign, draft):
        raise Refusal.of([*found, Problem("Nothing was changed.")])
    entry = campaign.find_entry(draft.section, draft.name)
    document = entry.document if entry else campaign.character(draft.name)
    editing.save(Path(document.file), _with_draft(document, entry, draft), editing.version(document.text))
    return Filing(draft, Path(document.file), "finished")


def delete_entry(campaign: Campaign, entry: FiledEntry, seen: str) -> None:
    alone = campaign.is_alone(entry.document)
    text = None if alone else editing.edited(entry.document, entry.where, None)
    editing.save(Path(entry.document.file), text, seen)


def _with_draft(document: Document, entry: FiledEntry | None, draft: Draft) -> str:
    if entry and entry.where:
        return editing.edited(document, entry.where, draft.fields, draft.name)
    return editing.edited(document, (), {"name": draft.name, **draft.fields})
