"""Text that a user has typed and not posted. Discord empties a text box once it is sent, so it is kept."""

from contextlib import suppress

from kumite import Refusal
from kumite_app.bot.request import Request
from kumite_app.bot.seats import key_of


def keep_draft(request: Request, text: str) -> str:
    """Keep a text for this user alone, and give its key."""
    key = key_of(text)
    with suppress(Refusal):  # The store's fault is told already, with the text to copy.
        request.store.receipts.keep(_receipt(request, key), text)
    return key


def draft(request: Request, key: str) -> str:
    if (text := request.store.receipts.get(_receipt(request, key))) is None:
        raise Refusal("That text is no longer kept.", "Write it again with /post.")
    return text


def _receipt(request: Request, key: str) -> str:
    return f"draft {request.user_id} {key}"
