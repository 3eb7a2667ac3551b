"""The post box, which a player and the moderator share."""

from flask import render_template

from kumite import Refusal
from kumite_app.store import Echo
from kumite_app.web.board import asked_fight
from kumite_app.web.notices import Notice, worded
from kumite_app.web.pages import sent_number, sent_text
from kumite_app.web.site import visitor


def send_post(fighter: str) -> Notice:
    echo = asked_fight().post(fighter, sent_text("text"), sent_number("round"))
    return Notice(f"{echo.fighter}'s post for round {echo.round} is in.", worded(echo.warnings))


def check_post(fighter: str) -> Notice:
    """The echo, for a browser that runs no script."""
    echo = _preview(fighter)
    lines = [*(echo.actions or ["pass"]), *(f"Note: {note}" for note in echo.notes), echo.summary]
    return Notice("Understood, but not yet sent:", [*filter(None, lines), *worded(echo.warnings)])


def echo_post(fighter: str) -> str:
    """The echo, as a piece of the page."""
    try:
        echo = _preview(fighter)
    except Refusal as refusal:
        return render_template("echo.html", echo=None, faults=worded(refusal.problems, visitor().moderates))
    return render_template("echo.html", echo=echo, faults=worded(echo.warnings))


def _preview(fighter: str) -> Echo:
    return asked_fight().preview(fighter, sent_text("text"), sent_number("round"))
