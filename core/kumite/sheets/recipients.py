"""Whom an effect's `on` means: a role, a choice such as `rival`, a whole side, or some of one at random."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Annotated

from kumite.refusals import Refusal
from kumite.sheets.models import reads
from kumite.words import fold, listed, quote, suggest

if TYPE_CHECKING:
    from kumite.engine.fighters import Fighter
    from kumite.sheets.catalogue import Catalogue
    from kumite.sheets.occasions import Occasion

RECIPIENTS = ("self", "target", "attacker", "all enemies", "all allies", "a random enemy", "2 random allies")
_SPELLINGS = {"user": "self", "me": "self", "myself": "self"}
_GROUP = r"(?:all|(?P<count>an?|[1-9]\d?) random) (?P<side>enemy|enemies|ally|allies)"


def _read_on(typed: object) -> str:
    words = fold(str(typed)).removeprefix("the ").removeprefix("my ")
    return _SPELLINGS.get(words, words)


Recipient = Annotated[str, reads(_read_on)]


def check_recipient(catalogue: Catalogue, on: str) -> None:
    if on not in RECIPIENTS and not re.fullmatch(_GROUP, on) and on not in catalogue.words("choose"):
        choices = f"Write {listed([*RECIPIENTS, 'the word for a choice'], 'or')}."
        mend = suggest(on, [*RECIPIENTS, *sorted(catalogue.words("choose"))], choices)
        raise Refusal(f"An effect can't fall on {quote(on)}.", mend, ("on",))


def recipients(occasion: Occasion, on: str) -> list[Fighter]:
    fight, me = occasion.fight, occasion.me
    if not (group := re.fullmatch(_GROUP, on)):
        return [meant] if (meant := occasion.who(on)) and not meant.gone else []
    side = [*(fight.enemies(me) if group["side"].startswith("enem") else fight.allies(me))]
    count = len(side) if not group["count"] else int(group["count"]) if group["count"].isdigit() else 1
    if count >= len(side):
        return side
    return [side.pop(fight.die(me, len(side), "pick") - 1) for _ in range(count)]
