"""Adding a character. What is typed becomes YAML, and a new file in `characters/` once it is checked."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from flask import abort, g, request
from flask.typing import ResponseReturnValue

from kumite import Refusal
from kumite.refusals import Problems
from kumite_app.authoring.drafts import Draft
from kumite_app.authoring.proposals import reads_forums
from kumite_app.files.campaign import Campaign
from kumite_app.files.document import Document, as_yaml
from kumite_app.files.inspection import open_character
from kumite_app.files.text import write_new
from kumite_app.web.form_values import FormValues
from kumite_app.web.guards import private_pages
from kumite_app.web.notices import Notice, worded
from kumite_app.web.pages import done, hand_back, page, sent_text
from kumite_app.web.sheet_form import sheet_form
from kumite_app.web.site import open_campaign

pages = private_pages("characters", "/characters")

_PASTED = "Your sheet"


@pages.get("")
def listing(notice: Notice | None = None, draft: Draft | None = None) -> str:
    campaign = open_campaign()
    named, unreadable = campaign.characters
    names = {each.file: name for name, documents in named.items() for each in documents}
    ruleset, folder = campaign.rules.ruleset, campaign.folder / "characters"
    return page(
        "characters.html",
        notice,
        characters=[
            (names.get(str(path), path.name), path.relative_to(folder).as_posix())
            for path in campaign.files("characters")
        ],
        faults=worded(unreadable, files=True),
        values=sent_form(campaign) or FormValues.of(sheet_form(campaign), {}),
        example=as_yaml({"name": "Kaede", **ruleset.sample}),
        imports=reads_forums(ruleset),
        draft=draft,
    )


@pages.post("/form")
def from_form() -> ResponseReturnValue:
    campaign = open_campaign()
    values = sent_form(campaign) or abort(400)
    with beside_controls(values, _PASTED):
        return _add(campaign, as_yaml(values.read()))


@pages.post("/yaml")
def from_yaml() -> ResponseReturnValue:
    return _add(open_campaign(), sent_text("yaml").rstrip("\n") + "\n")


@pages.post("/forum")
def from_forum() -> str:
    """Draft a sheet from forum text, into the YAML box. Nothing is saved yet."""
    campaign, problems = open_campaign(), Problems()
    draft = Draft.read(campaign.rules, "sheet", sent_text("forum"), sent_text("name").strip())
    with problems.under():
        problems += open_character(campaign, Document(draft.text, _PASTED)).faults
    return listing(Notice(f"Drafted {draft.name}. Look it over, then add it.", worded(problems, True)), draft)


hand_back(pages, listing, "No character was added.")


def sent_form(campaign: Campaign) -> FormValues | None:
    """The sheet's form, if this request sent it, with any faults that have been found in it."""
    if "sheet_form" not in g and any(name.startswith("sheet.") for name in request.form):
        g.sheet_form = FormValues(sheet_form(campaign), request.form)
    values: FormValues | None = g.get("sheet_form")
    return values


@contextmanager
def beside_controls(values: FormValues, file: str) -> Iterator[None]:
    """Show a refusal's problems at their controls, and not at lines of a text that nobody saw."""
    try:
        yield
    except Refusal as refusal:
        own = [each for each in refusal.problems if each.file in (file, "", None)]
        values.blame(own)
        refusal.problems = [replace(p, file="", where=()) if p in own else p for p in refusal.problems]
        raise


def _add(campaign: Campaign, text: str) -> ResponseReturnValue:
    document = Document(text, _PASTED)
    if document.mapping("a sheet").get("name") is None:
        raise Refusal("The sheet has no name.", "Give it one.", ("name",))
    lineup = open_character(campaign, document)
    name = next(iter(lineup.fight.fighters))
    path = Draft("sheet", name, {}, ()).path_in(campaign)
    write_new(path, text)
    return done(Notice(f"Added {name}, as characters/{path.name}.", worded(lineup.faults)))
