"""Notes under a technique's line that choose a special action, move, limb, weapon, rank or sense.

A note is played only if a clause of it plainly makes the choice. A note that only mentions one gets a
warning, and a note that makes the choice depend on a condition is refused.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from kumite import Line, fold, limits, nearest, quote
from kumite_ninpocho import hooks
from kumite_ninpocho.data.techniques import BasicStrike, Technique
from kumite_ninpocho.engine.reading.forms import is_option, specials_meant

_LIMB = r"(?:left |right )?(arms?|legs?|head|hands?|foot|feet|neck|heart|weapon)"
_CLAUSES = r"[,;.!] |[()]| [-–—] | but "
_AND = r" (?:and|plus|[+&]) "
_LEAD = (
    r"(?:(?:also|and|please|just) )?(?:(?:i|i'm|i am|i'll|i will|this is|it's|it is|this one is|let's) )?"
    r"(?:(?:also|going to|want to|gonna) )?"
    r"(?:(?:us(?:e|es|ing)|(?:\w+ing (?:it|this)(?: up)? )?with|via|add(?:ing)?|apply(?:ing)?"
    r"|activat(?:e|ing)|cast(?:ing)?(?: it)?|doing|as|at|pay(?:ing)? for|mak(?:e|ing) (?:it|this)) )?"
    r"(?:(?:an?|the|my|its) )?"
    r"(?:(?:(?:minor|major) )?(?:(?:affinity|sensory) )?move ?[:–—-]? ?|(?:weapon|limb|sa): )?"
)
_FILLER = (
    r"(?:,? (?:(?:affinity|sensory|move|version|one|here|it|too|as well|again|please|pls|this (?:time|round))"
    r"|(?:on |for )?(?:it|this|that)(?: one| attack| jutsu)?)\b)*+"
)
_REASON = r"(?:for|to|so|because|since|as|from|at|against|off)\b|on .+ (?:too|as well)$|[+:-]"
_AIMED = (
    r"(?:(?:i'm |i am )?(?:aim(?:ing|ed)?|go(?:ing)?|target(?:ing)?|hit(?:ting)?|strik(?:e|ing)):? )?"
    r"(?:(?:called[ -]shot|cs|limb):? )?(?:(?:at|for|to|on|in) )?"
    rf"(?:the |his |her |their )?{_LIMB}(?: called shot| shot| please)?"
)
_COMBO = (
    r"(?:combo(?:'?d|ed|'?ing)?|chain(?:ed|ing)?)(?: it| this)?"
    r"(?: (?:off of|off|from|after|with|onto|behind) (.+))?"
)
_DECLINED = (
    r"\b(?:no|not|none|nothing|never|without|n/a|cannot|dont|sav(?:e|ing)|skip(?:ping)?|later"
    r"|(?:next|last) (?:round|time))\b|n't\b"
)
_HEDGED = r"\b(?:if|unless|or|maybe|when|otherwise)\b"
_LONGEST_ORDER = 6  # Words.
_LIKENESS = 0.85  # Of a mistyped name.


def read_notes(line: Line, technique: Technique) -> tuple[list[str], list[str]]:
    """Take the notes that give orders: their words, as they would stand in brackets, and their targets."""
    orders: list[str] = []
    aimed: list[str] = []
    for note in line.notes:
        if len(note) > limits.ACTION_CHARACTERS:
            line.report(f"The note {quote(note)} is too long to be played.", "Give each order a short note.")
            continue
        if technique.name_only:  # All that can be played is whom a special action is aimed at.
            if _asks_for_special(technique, note) and (targets := [*_aimed_at(line, note)]):
                line.take_note(note)
                aimed.extend(targets)
            continue
        if words := _orders(line, technique, note):
            line.take_note(note)
            orders.extend(words)
            aimed.extend(_aimed_at(line, note))
        _warn_of_mentions(line, technique, note, words)
    return orders, aimed


def _orders(line: Line, technique: Technique, note: str) -> list[str]:
    words: list[str] = []
    special = False
    for clause in _clauses(note):
        if _asks_for_special(technique, clause):
            special = True
        elif found := _order(line, technique, clause):
            words.append(found)
    if special:
        # A jutsu's own called shot is its special action, and not the one that a basic strike may be.
        words = [word for word in words if not word.startswith("called shot")]
        words += specials_meant(line, technique, note)
    if words and re.search(_HEDGED, _unnamed(technique, note)):
        cause = f"The note {quote(note)} leaves a choice open, and an action is played as it is posted."
        raise line.refuse(cause, "Settle it, or post it as a conditional.")
    return words


def _clauses(note: str) -> Iterator[str]:
    """The note's clauses, but for those that turn something down. `not Focus and heavy` turns down both."""
    if re.search(r"(?i)(?::| [-–—]) (?:no|none|nope|n/a)\.?$", note):
        return
    for sentence in re.split(_CLAUSES, note):
        for clause in re.split(_AND, sentence):
            if re.search(_DECLINED, re.split(r" (?:so|because|since) ", fold(clause))[0]):
                break
            if clause.strip(" .!"):
                yield clause.strip(" .!")


def _unnamed(technique: Technique, note: str) -> str:
    text = fold(note)
    for name in (fold(technique.name), *technique.specials):
        text = text.replace(name, "_")
    return text


def _asks_for_special(technique: Technique, clause: str) -> bool:
    """`using the heavy special` does. `a special day` and `Thrift halves the special action's cost` don't."""
    text = fold(clause)
    names = "|".join(map(re.escape, ("first", "second", "third", "1st", "2nd", "3rd", *technique.specials)))
    labelled = r"special actions?(?! (?:costs?|is|was|would)\b|'s)(?!\w)"
    short = rf"special(?={_FILLER}$|:| (?:to|that|which|#?\d|{names})\b)"
    # With `action` spelled out, a wrong name before it is still an order, and is refused.
    named = rf"(?:(?!(?:the|an?|my|its|any|his|her) )\w+ ){{0,2}}{labelled}|(?:(?:{names}) )?{short}"
    return bool(re.match(rf"{_LEAD}(?:{named})", text))


def _order(line: Line, technique: Technique, clause: str) -> str | None:
    text = fold(clause)
    lead = re.match(_LEAD, text)
    assert lead
    bare = text[lead.end() :]
    if re.search(r"\b(?:with|using|my) $", lead[0]) and re.fullmatch(_LIMB, bare):
        return None  # It is the attacker's own.
    if owned := re.fullmatch(rf"(.+? (?:at|for|to|on) |)([^,]+)'s {_LIMB}", bare):
        bare = f"{owned[1]}the {owned[3]}" if line.find_fighter(owned[2]) else bare
    if found := spelled(line, technique, text) or spelled(line, technique, bare):
        return found
    gaps = [gap.start() for gap in re.finditer(r"[ :]", bare)][:_LONGEST_ORDER]
    for gap in reversed(gaps):
        rest = re.sub(rf"^{_FILLER}", "", bare[gap:]).strip()
        # `focus so hard that it hurts` is chat, and `Focus so that it hits` is the move.
        reasoned = (lead[0] or clause[0].isupper()) and re.match(f"{_REASON}|{_HEDGED}", rest)
        if (not rest or reasoned) and (found := spelled(line, technique, bare[:gap])):
            return found
    name = re.sub(rf"{_FILLER}$", "", bare)
    if close := nearest(name, (*moves_for(line, technique), *technique.specials), _LIKENESS):
        raise line.refuse(f"The note {quote(clause)} is not understood.", f"Did you mean '{close}'?")
    return None


def spelled(line: Line, technique: Technique, text: str) -> str | None:
    """The usual words for an order such as `overcharged`, `combo'd off Ember` or `aiming for the legs`."""
    if combo := re.fullmatch(_COMBO, text):
        return f"combo off {combo[1]}" if combo[1] else "combo"
    if limb := re.fullmatch(_AIMED, text):
        called = isinstance(technique, BasicStrike) or "called" in text
        return f"called shot {limb[1]}" if called else None
    stem = re.fullmatch(r"(.{3,}?)(?:ed|ing|'d)", text)
    spellings = (text, stem[1], f"{stem[1]}e") if stem else (text,)
    return next((each for each in spellings if is_option(line, technique, each)), None)


def moves_for(line: Line, technique: Technique) -> tuple[str, ...]:
    return (*(name for names in hooks.move_names(line.fight, technique.school) for name in names), "combo")


def _aimed_at(line: Line, note: str) -> Iterator[str]:
    """Those whom a note that is played names after a word such as `at`, or by their limb."""
    words = re.findall(r"[^\s,;:()]+", note.rstrip(".!"))
    place, aiming = 0, False
    while place < len(words):
        for end in range(min(place + _LONGEST_ORDER, len(words)), place, -1):
            typed = " ".join(words[place:end])
            if fold(words[place]) not in ("at", "on", "to") and (
                name := line.find_fighter(typed.removesuffix("'s"))
            ):
                limb = typed.endswith("'s") and re.match(_LIMB, fold(" ".join(words[end:])))
                if limb or (aiming and not typed.endswith("'s")):
                    yield name
                place = end
                break
        else:
            word = fold(words[place])
            aims = re.fullmatch(r"at|on|to|against|between|hit(?:s|ting)?|target(?:s|ing)?|@", word)
            aiming = bool(aims) or (aiming and word in ("and", "&", "both"))
            place += 1


def _warn_of_mentions(line: Line, technique: Technique, note: str, played: list[str]) -> None:
    """Warn of a special action, move or limb that a note names, but neither chooses nor turns down."""
    text, posted = fold(note), fold(" ".join((line.text, *played, *(each.source for each in line.claims))))
    text = ", ".join(_clauses(text))
    names = [name for name in (*technique.specials, *moves_for(line, technique)) if not name.isdigit()]
    named = [name for name in names if re.search(rf"(?<!\w){re.escape(name)}", text)]
    if "special action" in text and not played and "special" not in posted:
        named.append("special action")
    if technique.harmful:
        named += re.findall(rf"\b(?:the|his|her|their|\w+'s) {_LIMB}\b", text)
    for name in named:
        if name not in posted:
            cause = f"The note {quote(note)} names {quote(name)}, which is not played."
            line.report(cause, "If it is an order, give it a note of its own.")
