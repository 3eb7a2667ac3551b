"""Sending a page or an error, answering a poll, and reading what a form sent."""

from collections.abc import Callable
from contextlib import suppress

from flask import (
    Blueprint,
    Response,
    abort,
    current_app,
    make_response,
    redirect,
    render_template,
    request,
    url_for,
)
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from kumite import Refusal
from kumite_app.store import Stale
from kumite_app.web.notices import Notice, worded
from kumite_app.web.site import site, this_minute, visitor


def page(template: str, notice: Notice | None = None, **facts: object) -> str:
    """Render a page with any kept notice. A poll leaves the notice for the page that it was meant for."""
    if notice is None and "X-Poll" not in request.headers:
        notice = site().notices.take(visitor().token)
    return render_template(template, site=site(), visitor=visitor(), notice=notice, **facts)


def done(notice: Notice, address: str = "") -> ResponseReturnValue:
    """Show the notice at an address, by default the listing's, where reloading won't send the form again."""
    site().notices.put(visitor().token, notice)
    return redirect(address or url_for(".listing"), 303)


def live(render: Callable[[], str]) -> Response:
    """The page, or 304 if the visitor already has it.

    The store's revision also counts secret calls, so it only spares the work of rendering. What the visitor
    gets is a hash of their own page, which changes when they can see a change, such as in the time left.
    """
    with suppress(Refusal):  # A store that can't be written can still be read.
        site().store.play_due()
    revision, known = (site().store.revision(), this_minute()), site().tags.get(request.full_path)
    if known and known[0] == revision and known[1] in request.if_none_match:
        response = Response()
        response.set_etag(known[1])
    else:
        response = make_response(render())
        response.add_etag()
        site().tags.put(request.full_path, (revision, response.get_etag()[0] or ""))
    response.make_conditional(request)
    return response


def sent_text(name: str) -> str:
    return request.form.get(name, "").replace("\r\n", "\n")


def sent_number(name: str) -> int:
    number = request.form.get(name, type=int)
    if number is None:
        abort(400, "The form was incomplete, so nothing was changed. Reload the page and try again.")
    return number


def apologise(error: Exception) -> ResponseReturnValue:
    if isinstance(error, HTTPException):
        title, lines, status = error.name, [error.description or ""], error.code or 500
    elif isinstance(error, Refusal):
        title, lines, status = "Something is in the way", worded(error.problems, visitor().moderates), 422
    else:
        current_app.logger.error("%s failed.", request.endpoint, exc_info=error)
        title, lines, status = "Something broke", ["The moderator's terminal has the details."], 500
    return render_template("error.html", visitor=visitor(), title=title, lines=lines), status


def hand_back(pages: Blueprint, render: Callable[[Notice], str], title: str) -> None:
    """Answer a refused form with its page again, which still holds what was typed."""

    @pages.errorhandler(Refusal)
    def refused(refusal: Refusal) -> ResponseReturnValue:
        if request.method != "POST":
            return apologise(refusal)
        notice = Notice(title, worded(refusal.problems, visitor().moderates), refused=True)
        try:
            return render(notice), 409 if isinstance(refusal, Stale) else 422
        except Exception as error:
            return apologise(error)
