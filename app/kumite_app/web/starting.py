"""Starting a fight."""

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from kumite import Refusal
from kumite_app.files.campaign import Campaign
from kumite_app.web.guards import require_link
from kumite_app.web.notices import Notice, worded
from kumite_app.web.pages import hand_back, page, sent_text
from kumite_app.web.site import site, tell

pages = Blueprint("start", __name__, url_prefix="/moderate/<token>/start")
require_link(pages, moderators=True)

SIDES = ("A", "B", "C", "D")
_ALONE = "alone"


@pages.get("")
def form(notice: Notice | None = None) -> str:
    named, unreadable = Campaign(site().store.folder).characters
    faults = worded(unreadable, files=True)
    return page("start.html", notice, characters=named, faults=faults, sides=(*SIDES, _ALONE))


@pages.post("")
def start() -> ResponseReturnValue:
    picked = {
        key.removeprefix("side."): side for key, side in request.form.items() if key.startswith("side.")
    }
    sides = [
        [f"{request.form.get(f'team.{side}', '')}:", *names]
        for side in SIDES
        if (names := [name for name in picked if picked[name] == side])
    ]
    sides += [[name] for name in picked if picked[name] == _ALONE]
    if len(sides) < 2:
        raise Refusal("A fight needs two sides.", "Put someone on another.")
    started = site().store.start(sent_text("name"), sides)
    tell(Notice(f"Started {started.fight.name}.", worded(started.warnings, files=True)))
    return redirect(url_for("moderate.table", fight=started.fight.name), 303)


hand_back(pages, form, "No fight was started.")
