"""The library's forms: the paste box and the review form, which players have too, and an entry's form."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from flask import request

from kumite import Refusal, Rulebook
from kumite_app.authoring.proposals import MOST_AT_ONCE, Proposal, Review, kinds, propose, reads_forums
from kumite_app.authoring.submissions import Submissions
from kumite_app.files.campaign import Campaign
from kumite_app.files.document import Document
from kumite_app.files.editing import edited
from kumite_app.web.form_values import FormValues, in_own_spelling
from kumite_app.web.notices import Notice, worded
from kumite_app.web.pages import page, sent_text
from kumite_app.web.sheet_form import entry_form
from kumite_app.web.site import site


def submissions() -> Submissions:
    return Submissions(site().store.folder)


def paste_page(template: str, rules: Rulebook, notice: Notice | None, **facts: object) -> str:
    ruleset = rules.ruleset
    return page(template, notice, kinds=kinds(ruleset), forums=reads_forums(ruleset), **facts)


def pasted(rules: Rulebook, campaign: Campaign | None) -> tuple[list[Proposal], Notice | None]:
    """What the paste box held, with a notice of anything that was passed over."""
    is_yaml = "is_yaml" in request.form or not reads_forums(rules.ruleset)
    proposals, warnings = propose(rules, campaign, sent_text("what"), sent_text("pasted"), is_yaml)
    return proposals, Notice("Not all of it was read.", worded(warnings, True)) if warnings else None


def mended() -> list[Proposal]:
    """Every proposal on the review form, with the blanks that were filled in."""
    proposals = []
    for place in range(MOST_AT_ONCE):
        if f"yaml.{place}" not in request.form:
            break
        proposal = Proposal(*(sent_text(f"{key}.{place}") for key in ("what", "yaml", "pasted")))
        prefix = f"fill.{place}."
        answers = {k.removeprefix(prefix): typed for k, typed in request.form.items() if k.startswith(prefix)}
        with suppress(Refusal):  # The review shows faulty YAML, and asks for the blanks again.
            proposal = proposal.filled(answers)
        proposals.append(proposal)
    return proposals


def kept(proposals: Sequence[Proposal]) -> dict[int, Proposal]:
    """Those that were not left out, by their places on the form."""
    return {place: each for place, each in enumerate(proposals) if f"skip.{place}" not in request.form}


def in_words(value: object) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{key.replace('_', ' ')} {in_words(inner)}" for key, inner in value.items())
    return "; ".join(map(in_words, value)) if isinstance(value, list) else str(value)


def sent_values(campaign: Campaign, section: str) -> FormValues | None:
    """The form, if this request sent it rather than the YAML box."""
    return FormValues(entry_form(campaign, section), request.form) if "by_form" in request.form else None


def shown_values(campaign: Campaign, section: str, review: Review) -> FormValues | None:
    """The form for a reviewed entry, unless its YAML can't be read or has keys that the form lacks."""
    if not review.draft:
        return None
    values = FormValues.of(entry_form(campaign, section), Document(review.proposal.text, "").data)
    return None if "sheet:yaml" in values.typed else values


def as_filled_in(proposal: Proposal, values: FormValues) -> Proposal:
    """The YAML that an entry's form was drawn from, changed only where the form differs."""
    document = Document(proposal.text, "")
    data = in_own_spelling(values.form, document.data, values.read())
    return proposal if data == document.data else replace(proposal, text=edited(document, (), data))
