"""Checks the line of a `post` effect as its file loads, as far as can be done with no fight to read it in."""

from __future__ import annotations

import re

from kumite.refusals import Refusal
from kumite.sheets.catalogue import Catalogue
from kumite.sheets.occasions import LAST_FOES
from kumite.sheets.triggers import PHRASES, read_triggers
from kumite.words import fold, nearest, quote, suggest

ROLES = (*LAST_FOES, "attacker", "target")
_SLIP = 0.8  # How alike two words are, if one may be a slip for the other.


def check_answer(catalogue: Catalogue, line: str, when: str) -> None:
    """Refuse a line that names no action, misspells a role, or has one that its trigger lacks."""
    text, verbs = fold(line).rstrip(".!"), catalogue.rules.verbs
    names = sorted({*catalogue.names(), *catalogue.words("choose")}, key=len, reverse=True)
    rest = re.sub(rf"(?<!\w)(?:{'|'.join(map(re.escape, (*LAST_FOES, *names)))})(?!\w)", "_", text)
    openers = [word for verb in verbs for word in verb.openers if word[0].isalpha()]
    # An entry's name may follow a word or two, as in `use mastered Ember`.
    head = re.split(r" (?:at|on|against|with) ", rest)[0]
    has_verb = text.partition(" ")[0] in openers or any(verb.match(text) for verb in verbs)
    if not has_verb and "_" not in head.split(" ", 3)[:3] and not head.startswith("_"):
        known = [*names, *openers]
        close = nearest(head, known, _SLIP) or nearest(head.partition(" ")[0], known, _SLIP)
        mend = (
            suggest(close, [close])
            if close
            else "Start it with a verb, such as 'attack', or an entry's name."
        )
        raise Refusal(f"{quote(line)} is not an action.", mend, ("post",))
    words = re.findall(r"\w+", rest)
    for word in words:
        if word not in (*ROLES, *openers) and (close := nearest(word, ROLES[-2:], _SLIP)):
            raise Refusal(f"{quote(word)} is nobody.", f"Did you mean '{close}'?", ("post",))
    roles = {PHRASES.get(trigger.phrase) for trigger in read_triggers(when)}
    for role in {"attacker", "target"}.intersection(words[1:]) if roles and None not in roles else ():
        if role not in roles and not (role == "target" and "ally" in when):
            mend = f"Write '{max(map(str, roles)) or 'my last attacker'}' in its place."
            raise Refusal(f"There is no {role} when {when}.", mend, ("post",))
