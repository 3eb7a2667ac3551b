"""The post box, which a player and the moderator share."""

from flask import render_template

from kumite import Refusal
from kumite_app.store import Echo
from kumite_app.web.fight_view import asked_fight, seat_of
from kumite_app.web.notices import Notice, worded
from kumite_app.web.pages import sent_number, sent_text
from kumite_app.web.site import visitor


def send_post() -> Notice:
    echo = asked_fight().post(_poster(), sent_text("text"), sent_number("round"))
    return Notice(f"{echo.fighter}'s post for round {echo.round} is in.", worded(echo.warnings))


def check_post() -> Notice:
    """The echo, for a browser that runs no script."""
    echo = _preview()
    lines = [*(echo.actions or ["pass"]), *echo.remarks, echo.summary]
    return Notice("Understood, but not yet sent:", [*filter(None, lines), *worded(echo.warnings)])


def echo_post() -> str:
    """The echo, as a piece of the page."""
    try:
        echo = _preview()
    except Refusal as refusal:
        return render_template("echo.html", echo=None, faults=worded(refusal.problems, visitor().moderates))
    return render_template("echo.html", echo=echo, faults=worded(echo.warnings))


def _preview() -> Echo:
    return asked_fight().preview(_poster(), sent_text("text"), sent_number("round"))


def _poster() -> str:
    """Who is posting. A player is named by their link alone, which must match a fighter exactly."""
    if visitor().moderates:
        return sent_text("fighter")
    if seat := seat_of(asked_fight().progress(), visitor().viewer):
        return seat
    raise Refusal(f"{visitor().viewer} is not in this fight.")
