"""A second press does no harm.

Every form that a page sends out gains a random key. A view that changes something answers with a redirect,
and that answer is kept. The same form, with the same key and contents, then gets it again without the view.
"""

import json
import re
import secrets
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from threading import Lock

from flask import Flask, Response, g, redirect, request
from flask.typing import ResponseReturnValue

from kumite import Refusal
from kumite_app.web.notices import Notice
from kumite_app.web.site import Recent, site, visitor

# Users' text is escaped, so only a template's own tag can match.
_FORM = re.compile(r'<form\b[^>]*\bmethod="post"[^>]*>')
_TOKEN = "<token>"
_REPEATED = "This was sent twice, and done once."
_LINK_LOST = "The table has restarted, so the link can't be shown again. Revoke it, and make another."


@dataclass(frozen=True)
class _Answer:
    token: str  # Of the link that it leads to.
    location: str
    notice: Notice


class Presses:
    """Answers a repeated form. Register it after the check of a request's origin."""

    def __init__(self, application: Flask) -> None:
        # New links are in these answers, and are left out of the store's copies.
        self._answers: Recent[_Answer] = Recent()
        self._locks = [Lock() for _ in range(256)]
        application.before_request(self._repeat)
        application.after_request(self._keep)
        application.after_request(_add_keys)
        application.teardown_request(_unlock)

    def _repeat(self) -> ResponseReturnValue | None:
        """The first answer, if there was one. It comes before the link's check, as it may have revoked it."""
        token = (request.view_args or {}).get("token")
        if request.method != "POST" or not token or not request.form.get("press"):
            return None
        digest = sha256(json.dumps([request.full_path, *request.form.lists()]).encode())
        lock, press = self._locks[digest.digest()[0]], digest.hexdigest()
        lock.acquire()  # A second press waits here for the first to be answered.
        g.press_lock = lock
        answer = self._answers.get(press) or _stored(press, token)
        if answer is None:
            g.press = press
            return None
        site().notices.put(answer.token, replace(answer.notice, lines=[*answer.notice.lines, _REPEATED]))
        return redirect(answer.location, 303)

    def _keep(self, response: Response) -> Response:
        if "press" in g and response.location:
            token = visitor().token
            answer = _Answer(token, response.location, site().notices.get(token) or Notice("Done."))
            self._answers.put(g.press, answer)
            with suppress(Refusal):  # The change is made, so a full disk must not report it as failed.
                _store(g.press, answer)
        return response


def _store(press: str, answer: _Answer) -> None:
    notice = answer.notice
    lines = [_LINK_LOST] if notice.links else [*notice.lines]
    text = json.dumps([answer.location, notice.title, lines])
    site().store.receipts.keep(press, text.replace(answer.token, _TOKEN))


def _stored(press: str, token: str) -> _Answer | None:
    if (text := site().store.receipts.get(press)) is None:
        return None
    location, title, lines = json.loads(text)
    return _Answer(token, location.replace(_TOKEN, token), Notice(title, lines))


def _add_keys(response: Response) -> Response:
    """Give each form the page's key. A live page's tag is made before this, so a new key is no update."""
    if response.mimetype == "text/html" and not response.direct_passthrough:
        field = f'<input type="hidden" name="press" value="{secrets.token_urlsafe(24)}">'
        response.set_data(_FORM.sub(rf"\g<0>{field}", response.get_data(as_text=True)))
    return response


def _unlock(error: BaseException | None) -> None:
    if lock := g.pop("press_lock", None):
        lock.release()
