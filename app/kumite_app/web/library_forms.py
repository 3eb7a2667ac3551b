"""The paste box and the review form, which the moderator and the players share."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from flask import request

from kumite import Refusal, Rulebook
from kumite_app.authoring.proposals import MOST_AT_ONCE, Proposal, kinds, propose, reads_forums
from kumite_app.files.campaign import Campaign
from kumite_app.web.notices import Notice, worded
from kumite_app.web.pages import page, sent_text


def paste_page(template: str, rules: Rulebook, notice: Notice | None, **facts: object) -> str:
    ruleset = rules.ruleset
    return page(template, notice, kinds=kinds(ruleset), forums=reads_forums(ruleset), **facts)


def review_page(template: str, notice: Notice | None, **facts: object) -> str:
    return page(template, notice, worded=worded, in_words=_in_words, **facts)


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


def _in_words(value: object) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{key.replace('_', ' ')} {_in_words(inner)}" for key, inner in value.items())
    return "; ".join(map(_in_words, value)) if isinstance(value, list) else str(value)
