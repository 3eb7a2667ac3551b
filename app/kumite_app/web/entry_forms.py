"""The form of a library entry. It carries the YAML that it was drawn from, and changes only what differs."""

from dataclasses import replace

from flask import request

from kumite_app.authoring.proposals import Proposal, Review
from kumite_app.files.campaign import Campaign
from kumite_app.files.document import Document
from kumite_app.files.editing import edited
from kumite_app.web.form_values import FormValues, in_own_spelling
from kumite_app.web.sheet_form import entry_form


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
    document = Document(proposal.text, "")
    data = in_own_spelling(values.form, document.data, values.read())
    return proposal if data == document.data else replace(proposal, text=edited(document, (), data))
