"""The public pages."""

from flask import Blueprint, Response, abort, request

from kumite import Refusal
from kumite.hosting.reports import PUBLIC
from kumite_app.formats.by_name import FORMATS, MARKUPS
from kumite_app.web.fight_view import open_fight_view
from kumite_app.web.pages import live, page
from kumite_app.web.site import site

pages = Blueprint("watch", __name__)


@pages.get("/")
def table() -> Response:
    return live(lambda: page("watch.html", view=open_fight_view()))


@pages.get(f"/round/<int:number>.<any({', '.join(FORMATS)}):form>")
def round_text(number: int, form: str) -> Response:
    """A round's text to copy, or one message of it. It is always the public view, so it is safe to paste."""
    try:
        report = site().store.fight(request.args.get("fight")).report(PUBLIC, number, number)
    except Refusal as refusal:
        abort(404, refusal.problems[0].cause)
    if "message" not in request.args:
        return Response(FORMATS[form](report), mimetype="text/plain")
    messages = MARKUPS[form].posts(report) if form in MARKUPS else [FORMATS[form](report)]
    place = request.args.get("message", 0, int)
    if not 1 <= place <= len(messages):
        abort(404, f"Round {number} has no such message. Its last is message {len(messages)}.")
    return Response(messages[place - 1], mimetype="text/plain")
