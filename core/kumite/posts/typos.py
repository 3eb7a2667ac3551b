"""Telling a mistyped action from story or chat, in a line that can't be read."""

import re
from dataclasses import replace

from kumite import limits
from kumite.posts.costs import opening_cost, without_costs
from kumite.posts.line_to_actions import as_imperative, is_readable, openers
from kumite.posts.lines import Line
from kumite.words import fold, nearest

CONDITION = re.compile(
    r"\b(?:if|when|whenever|upon|once|unless|after|should|on being|at the)\b", re.IGNORECASE
)

_IF = r"(?i)(?:only )?(?:iff?|fi|when|whenever|wehn|upon|once|unless|should|in case) "
_CLAUSE = r"(?i)(?:[,:;]| ?(?:→|->|=>)| [–—-]) (?:then )?| then | (?=(?:use|cast) )"
_GOVERNS = (
    r"\b(?:if|when|whenever|unless|upon|in case|on (?:an? )?(?:hit|miss|being)|else|otherwise|instead|backup"
    r"|plan b|(?:next|last|previous) (?:round|turn|post|time))\b"
)
_BARE_CONDITION = r"(?:if|unless)(?: [\w']+){1,4}|(?:or|else|otherwise|or else|on (?:an? )?(?:hit|miss)),?"
_LINKING = r"at|on|against|with|w/|using|to|towards?|from|away|for|up|the|an?|my|his|her|@|→|->|-"
_DETAIL = r"[\d(\[@→]|(?:if|when|unless|rank|master(?:ed)?|special|x\d+|myself)$"
_CHAT = r"(?:All|\w+(?:s|ing|ed)) [a-z]|(?:Hi|Hey|Hello|Thanks|Sorry|Ping|Tag\w*) "
_AIMED_TITLE = r"(?:[A-Z][\w'-]* ){1,4}(?:(?:at|on|against) |(?:@|→|->) ?)(.+)"


def may_be_action(note: Line) -> bool:
    """Whether a note or a heading could be an action or a conditional in the wrong place."""
    if len(note.text) > limits.ACTION_CHARACTERS:
        return False
    text, told = as_imperative(note, note.text)
    if is_readable(note) or re.match(r"(?:only )?(?:if|when|upon) ", text, re.IGNORECASE):
        return True
    pools = note.fight.rules.gauges
    cost = opening_cost(text, pools)
    if _nearly_conditional(note, text) or (cost and next(without_costs(text, pools))[0][:1].isupper()):
        return True
    first, *rest = text.removeprefix(cost).split() or [""]
    # "use Ration Pil" is an action, and "use the left hand" is not.
    terse = not told and (len(rest) <= 2 or any(word[0].isupper() for word in rest))
    return bool((terse and nearest(first, _verbs(note), 0.9)) or replace(note, text=text).near_entry(0.8))


def nearly_reads(line: Line) -> bool:
    """Whether an unmarked line has the shape of an action or a conditional, or would govern those below."""
    if _governs(line):
        return True
    if len(line.text) > limits.ACTION_CHARACTERS:
        return False
    spoken, colon, _ = line.text.partition(":")
    if colon and fold(spoken) in line.commanded:
        return True
    aimed = re.fullmatch(_AIMED_TITLE, line.text)
    if aimed and line.find_fighter(aimed[1]) and not re.match(_CHAT, line.text):
        return True
    return _nearly_conditional(line, line.text) or _nearly_action(line, line.text)


def _governs(line: Line) -> bool:
    """Whether the line changes the meaning of those below, as `If that misses:` and `Ren's actions:` do."""
    if not line.text.endswith(":"):
        return bool(re.fullmatch(_BARE_CONDITION, fold(line.text)))
    last = fold(re.split(r"[.!?] ", line.text)[-1])
    words = re.findall(r"\w+", last)
    others = any(line.names.get(word, line.actor) != line.actor for word in words)
    return bool(re.search(_GOVERNS, last) or (others and len(words) <= 4))


def _nearly_conditional(line: Line, text: str) -> bool:
    opening = re.match(_IF, text)
    if not opening:
        return False
    if opening[0].lower().startswith("only") or re.search(r"(?:,| then)$|\d ?ap\b", text, re.IGNORECASE):
        return True
    _, *clauses = re.split(_CLAUSE, text)
    if clauses:
        return any(_nearly_action(line, clause) for clause in clauses)
    words = text.split()
    if any(_entry_length(line, words[start:]) == len(words) - start for start in range(len(words))[-4:]):
        return True
    return opening[0].lower() == "if " and 1 < len(words) <= 7 and bool(line.find_fighter(words[1]))


def _nearly_action(line: Line, text: str) -> bool:
    """Whether it has a verb or a technique, and then names or nothing, give or take a slip."""
    order, told = as_imperative(line, text)
    words = order.split()
    used = bool(words) and fold(words[0]) in ("use", "cast", "perform")
    if length := _entry_length(line, words[used:]):
        rest = words[used + length :]
    elif words and _nearly_verb(line, words[0].rstrip(":")):
        rest = words[1:]
    else:
        return False
    if not rest:
        return True
    rest = [word for word in rest if not re.fullmatch(_LINKING, fold(word))]
    if told:  # Story goes on where an order would stop: `Aiko strikes Ren across the jaw`.
        return 0 < len(rest) <= 5 and all(_is_detail(line, word) for word in rest)
    if not rest or fold(" ".join(rest)) in ("him", "them", "me"):
        return True
    return _is_detail(line, rest[0]) or bool(_entry_length(line, rest))


def _nearly_verb(line: Line, word: str) -> bool:
    """Whether the word is a verb, give or take a typo. A word in the past tense is story."""
    return len(word) > 2 and not word.endswith("ed") and bool(nearest(word, _verbs(line), 0.8))


def _verbs(line: Line) -> list[str]:
    words = openers(line.fight.rules) - {"not"}
    return [word for word in words if len(word) > 2 and not CONDITION.fullmatch(word)]


def _entry_length(line: Line, words: list[str]) -> int:
    """How many of the opening words spell the name of something on the sheet, or nearly."""
    names = [entry.name for entry in line.entries]
    for length in range(min(len(words), 6), 0, -1):
        alike = [name for name in names if len(name.split()) in (length, length + 1)]
        if nearest(" ".join(words[:length]), alike, 0.8):
            return length
    return 0


def _is_detail(line: Line, word: str) -> bool:
    """Whether it is a name, a figure or the like."""
    bare = word.rstrip(",.!")
    if bare.endswith("'s") or bare == "I":
        return False
    return bool(bare[:1].isupper() or re.match(_DETAIL, fold(bare)) or nearest(bare, line.names, 0.75))
