"""Starting a fight."""

from flask import request, url_for
from flask.typing import ResponseReturnValue

from kumite import Refusal
from kumite.words import quote
from kumite_app.store import Pace, deadlines
from kumite_app.web.guards import private_pages
from kumite_app.web.notices import Notice, worded
from kumite_app.web.pages import done, hand_back, page, sent_text
from kumite_app.web.site import open_campaign, site

pages = private_pages("start", "/start")

SIDES = ("A", "B", "C", "D")
_ALONE = "alone"
SIDE_CHOICES = (*SIDES, _ALONE)


@pages.get("")
def form(notice: Notice | None = None) -> str:
    named, unreadable = open_campaign().characters
    faults = worded(unreadable, files=True)
    return page("start.html", notice, characters=named, faults=faults, sides=SIDE_CHOICES)


@pages.post("")
def start() -> ResponseReturnValue:
    sides = sent_sides()
    deadline = sent_text("deadline").strip()
    pace = Pace("auto" in request.form, deadlines.read_deadline(deadline) if deadline else None)
    started = site().store.start(sent_text("name"), sides, pace=pace)
    started.fight.play_due()
    notice = Notice(f"Started {started.fight.name}.", worded(started.warnings, files=True))
    return done(notice, url_for("moderate.table", fight=started.fight.name))


def sent_sides() -> list[list[str]]:
    """The sides that a form picked, as `fight start` takes them."""
    picked = {
        _with_copies(key.removeprefix("side.")): side
        for key, side in request.form.items()
        if key.startswith("side.") and side
    }
    sides = [
        [f"{request.form.get(f'team.{side}', '')}:", *names]
        for side in SIDES
        if (names := [name for name in picked if picked[name] == side])
    ]
    sides += [[name] for name in picked if picked[name] == _ALONE]
    if len(sides) < 2:
        raise Refusal("A fight needs two sides.", "Put someone on another.")
    return sides


def _with_copies(name: str) -> str:
    copies = sent_text(f"copies.{name}").strip()
    if copies and not (copies.isascii() and copies.isdecimal()):
        raise Refusal(f"{quote(copies)} is not a number of copies of {name}.", "Give a whole number.")
    return name if copies in ("", "1") else f"{name} x{copies}"


hand_back(pages, form, "No fight was started.")
