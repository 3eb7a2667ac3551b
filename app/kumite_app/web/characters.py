"""Adding a character. What is typed becomes YAML, and a new file in `characters/` once it is checked."""

from dataclasses import replace

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from kumite import Refusal, Ruleset
from kumite.refusals import Problems
from kumite_app.authoring.drafts import Draft
from kumite_app.files.campaign import Campaign
from kumite_app.files.document import Document, as_yaml
from kumite_app.files.inspection import open_character
from kumite_app.files.text import rewording, write_new
from kumite_app.web.guards import require_link
from kumite_app.web.notices import Notice, worded
from kumite_app.web.pages import hand_back, page, sent_text
from kumite_app.web.sheet_form import filled_in, sheet_fields
from kumite_app.web.site import site, tell

pages = Blueprint("characters", __name__, url_prefix="/moderate/<token>/characters")
require_link(pages, moderators=True)

_PASTED = "Your sheet"


@pages.get("")
def listing(notice: Notice | None = None, draft: Draft | None = None) -> str:
    campaign = Campaign(site().store.folder)
    named, unreadable = campaign.characters
    ruleset = campaign.rules.ruleset
    return page(
        "characters.html",
        notice,
        characters=named,
        faults=worded(unreadable, files=True),
        form_fields=sheet_fields(campaign),
        example=as_yaml({"name": "Kaede", **ruleset.sample}),
        imports=type(ruleset).import_pasted is not Ruleset.import_pasted,
        draft=draft,
    )


@pages.post("/form")
def from_form() -> ResponseReturnValue:
    campaign = Campaign(site().store.folder)
    text = as_yaml(filled_in(sheet_fields(campaign), request.form))
    # The lines are those of a text that the moderator never saw.
    with rewording(lambda p: replace(p, file="", where=()) if p.file == _PASTED else p):
        return _add(campaign, text)


@pages.post("/yaml")
def from_yaml() -> ResponseReturnValue:
    return _add(Campaign(site().store.folder), sent_text("yaml").rstrip("\n") + "\n")


@pages.post("/forum")
def from_forum() -> str:
    """Draft a sheet from forum text, into the YAML box. Nothing is saved yet."""
    campaign, problems = Campaign(site().store.folder), Problems()
    draft = Draft.read(campaign.rules, "sheet", sent_text("forum"), sent_text("name").strip())
    with problems.under():
        problems += open_character(campaign, Document(draft.text, _PASTED)).faults
    return listing(Notice(f"Drafted {draft.name}. Look it over, then add it.", worded(problems, True)), draft)


hand_back(pages, listing, "No character was added.")


def _add(campaign: Campaign, text: str) -> ResponseReturnValue:
    document = Document(text, _PASTED)
    if document.mapping("a sheet").get("name") is None:
        raise Refusal("The sheet has no name.", "Give it one.")
    lineup = open_character(campaign, document)
    name = next(iter(lineup.fight.fighters))
    path = Draft("sheet", name, {}, ()).path_in(campaign)
    write_new(path, text)
    tell(Notice(f"Added {name}, as characters/{path.name}.", worded(lineup.faults)))
    return redirect(url_for(".listing"), 303)
