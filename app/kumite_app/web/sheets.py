"""One character's page: seeing the sheet, editing it and deleting it."""

from pathlib import Path

from flask import abort, request, url_for
from flask.typing import ResponseReturnValue

from kumite import Refusal, fold
from kumite.refusals import Problems
from kumite_app.files.campaign import Campaign
from kumite_app.files.document import Document
from kumite_app.files.editing import edited, save, version
from kumite_app.files.inspection import open_character
from kumite_app.files.text import read_text
from kumite_app.formats.sheets import derived_numbers
from kumite_app.web.characters import beside_controls, sent_form
from kumite_app.web.form_values import FormValues, in_own_spelling
from kumite_app.web.guards import private_pages
from kumite_app.web.notices import Notice, worded
from kumite_app.web.pages import done, hand_back, page, sent_text
from kumite_app.web.sheet_form import sheet_form
from kumite_app.web.site import open_campaign

pages = private_pages("sheets", "/characters/sheet")


@pages.get("")
def show(notice: Notice | None = None) -> str:
    campaign, path = _chosen()
    text, problems = read_text(path), Problems()
    name, values, numbers = path.stem, None, []
    with problems.under():
        document = Document(text, str(path))
        name = str(document.mapping("a sheet").get("name") or name)
        values = sent_form(campaign) or FormValues.of(sheet_form(campaign), document.data)
        lineup = open_character(campaign, document)
        problems += lineup.faults
        numbers = derived_numbers(lineup.fight, next(iter(lineup.fight.fighters.values())))
    return page(
        "sheet.html",
        notice,
        name=name,
        file=request.args["file"],
        text=text,
        version=version(text),
        values=values,
        numbers=numbers,
        faults=worded(problems, files=True),
    )


@pages.post("/form")
def from_form() -> ResponseReturnValue:
    campaign, path = _chosen()
    document, values = Document.load(path), sent_form(campaign) or abort(400)
    with beside_controls(values, document.file):
        data = values.read(before=FormValues.of(values.form, document.data))
        return _save(campaign, path, edited(document, (), in_own_spelling(values.form, document.data, data)))


@pages.post("/yaml")
def from_yaml() -> ResponseReturnValue:
    return _save(*_chosen(), sent_text("yaml").rstrip("\n") + "\n")


@pages.post("/delete")
def delete() -> ResponseReturnValue:
    _, path = _chosen()
    save(path, None, sent_text("version"))
    return done(Notice(f"Deleted characters/{request.args['file']}."), url_for("characters.listing"))


hand_back(pages, show, "The sheet was not changed.")


def _chosen() -> tuple[Campaign, Path]:
    """The address can only pick among the files that the campaign lists."""
    campaign = open_campaign()
    for path in campaign.files("characters"):
        if path.relative_to(campaign.folder / "characters").as_posix() == request.args.get("file"):
            return campaign, path
    return abort(404, "There is no such sheet. It may have been deleted.")


def _save(campaign: Campaign, path: Path, text: str) -> ResponseReturnValue:
    lineup = open_character(campaign, Document(text, str(path)))
    name = next(iter(lineup.fight.fighters))
    for other, documents in campaign.characters[0].items():
        if fold(other) == fold(name) and any(each.file != str(path) for each in documents):
            raise Refusal(
                f"The campaign already has a sheet named {other}.", "Choose another name.", ("name",)
            )
    save(path, text, sent_text("version"))
    running = "A running fight keeps the old sheet until you press 'Reload their sheet' there."
    return done(Notice(f"Saved {name}.", [running]), url_for(".show", file=request.args["file"]))
