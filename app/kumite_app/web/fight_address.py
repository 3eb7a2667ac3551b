"""Keeps a page on one fight, by naming the fight in its address and in every link and form on it."""

from typing import Any

from flask import abort, g, redirect, request, url_for

from kumite import fold
from kumite_app.store import Progress
from kumite_app.web.site import visitor


def pick_fight(fights: list[Progress]) -> Progress:
    """The fight that the address names. A browser that names none is sent to the address of the likeliest."""
    asked, g.fight = request.args.get("fight"), None
    named = [each for each in fights if asked is None or fold(each.name) == fold(asked)]
    picked = _likeliest(named or abort(404, "This campaign has no fight of that name."))
    g.fight = picked.name
    # Only a browser's own navigation asks for HTML by name. A poll or a program gets the page at once.
    if asked is None and request.method == "GET" and "text/html" in request.accept_mimetypes.values():
        rounds: dict[str, Any] = {key: request.args.get(key) for key in ("since", "until")}
        abort(redirect(url_for(".table", **rounds), 303))
    return picked


def _likeliest(fights: list[Progress]) -> Progress:
    """The latest fight that has not ended, with the visitor's own and those still in play first."""
    viewer = fold(visitor().viewer)
    open_ = [each for each in fights if not each.ended] or fights
    return max(reversed(open_), key=lambda each: (viewer in map(fold, each.players), each.state == "ongoing"))


def carry_fight(endpoint: str, values: dict[str, Any]) -> None:
    """Have every address that the application builds name this page's fight, unless it names another."""
    if endpoint != "static":
        values.setdefault("fight", g.get("fight", request.args.get("fight")))
