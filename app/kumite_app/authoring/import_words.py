"""What any front end says of an import."""

from collections import Counter
from collections.abc import Sequence

from kumite import listed
from kumite.refusals import Problems
from kumite_app.authoring.drafts import Draft, one
from kumite_app.authoring.library import Filing
from kumite_app.files.campaign import Campaign, lacked_by
from kumite_app.files.inspection import open_character

_SAID = {
    "added": "Wrote {}.",
    "finished": "Wrote {}.",
    "replaced": "Replaced {}.",
    "unchanged": "{} has it already.",
    "kept": "Kept {}, which differs.",
}


def describe_draft(draft: Draft, given: str) -> str:
    """`given` is what the user said that the text holds."""
    sort = one(draft.what) if given in (draft.what, "thread") else f"{one(draft.what)}, not {one(given)}"
    return f"{draft.name} is {sort}: {draft.summary}."


def describe_filing(filing: Filing, given: str) -> str:
    return f"{describe_draft(filing.draft, given)} {_SAID[filing.outcome].format(filing.path)}"


def describe_tally(filings: Sequence[Filing]) -> str:
    counts = Counter("unfinished" if each.draft.blanks else each.outcome for each in filings)
    return f"In all: {listed(f'{count} {outcome}' for outcome, count in counts.items())}."


def unplayed_lines(draft: Draft) -> list[str]:
    lines = [f"    {draft.source}:{number}: {line}" for number, line in draft.left]
    return ["  Not played, or only in part:", *lines] if lines else []


def lacks_and_faults(campaign: Campaign, draft: Draft) -> tuple[list[str], Problems]:
    """For a finished sheet that has been saved: a line on the entries that it lacks, and its faults."""
    lines, problems = [], Problems()
    if draft.what == "sheet" and not draft.blanks:
        with problems.under():
            lineup = open_character(campaign, campaign.character(draft.name))
            problems += lineup.faults
            if lacked := lacked_by(next(iter(lineup.fight.fighters.values())).sheet):
                lines = [f"  Not imported or not finished yet, so left to the moderator: {listed(lacked)}."]
    return lines, problems
