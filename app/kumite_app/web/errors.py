"""What is sent when a request goes wrong."""

from collections.abc import Callable

from flask import Blueprint, current_app, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from kumite import Refusal
from kumite_app.store import Stale
from kumite_app.web.notices import Notice, worded
from kumite_app.web.site import visitor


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
