"""The orders that notes give a technique: a special action, move, limb, weapon, rank or sense.

A note is played only where a clause of it plainly gives the order. One that only mentions such a thing gets
a warning, and one that makes the order hang on a condition is refused.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from kumite import Line, fold, nearest, quote
from kumite_ninpocho.arts import affinities, senses
from kumite_ninpocho.data.techniques import BasicStrike, Technique
from kumite_ninpocho.posting.specials import SPECIAL, specials_meant

MOVES = (*affinities.MOVES, *senses.MOVES, "combo", "mental chain")

_LIMB = r"(?:left |right )?(arms?|legs?|head|hands?|foot|feet|neck|heart|weapon)"
_CLAUSES = r"[,;.!] |[()]| [-–—+&] | (?:and|but|plus) "
_LEAD = (
    r"(?:(?:also|and|please|just) )?(?:(?:i|i'm|i am|i'll|i will|this is|it's|it is|this one is) )?"
    r"(?:(?:also|going to|want to|gonna) )?"
    r"(?P<verb>(?:us(?:e|es|ing)|with|via|add(?:ing)?|apply(?:ing)?|activat(?:e|ing)|cast(?:ing)?(?: it)?"
    r"|doing|as|at|pay(?:ing)? for|mak(?:e|ing) (?:it|this)) )?"
    r"(?:(?:an?|the|my|its) )?(?:(?:(?:minor|major) )?(?:(?:affinity|sensory) )?move ?[:–—-]? ?|weapon: )?"
)
_FILLER = (
    r"(?:,? (?:(?:affinity|sensory|move|version|here|it|too|as well|again|please|pls|this time|this round)"
    r"|(?:on |for )?(?:it|this|that)(?: one| attack| jutsu)?)\b)*"
)
_REASON = r"(?:for|to|so|because|since|as|from|at|against|off)\b|[+:-]"
_AIMED = (
    r"(?:(?:i'm |i am )?(?:aim(?:ing|ed)?|go(?:ing)?|target(?:ing)?|hit(?:ting)?|strik(?:e|ing)):? )?"
    r"(?:called[ -]shot:? )?(?:(?:at|for|to|on) )?"
    rf"(?:the |his |her |their |[^,]{{1,40}}'s )?{_LIMB}(?: called shot| shot| please)?"
)
_COMBO = (
    r"(?:combo(?:'?d|ed|'?ing)?|chain(?:ed|ing)?)(?: it| this)?"
    r"(?: (?:off of|off|from|after|with|onto|behind) (.+))?"
)
_DECLINED = r"\b(?:no|not|never|without|sav(?:e|ing)|skip(?:ping)?|next round|last round|later)\b|n't\b"
_HEDGED = r"\b(?:if|unless|or|maybe|when|otherwise)\b"
_LONGEST_ORDER = 6  # Words.
_LIKENESS = 0.85  # Of a mistyped name.


class Noted(NamedTuple):
    words: list[str]  # As they would stand in brackets after the technique.
    targets: list[str]


def read_notes(line: Line, technique: Technique, means: Callable[[str], bool]) -> Noted:
    """Take the notes that give orders. `means` says whether some words are a way to use the technique."""
    noted = Noted([], [])
    for note in () if technique.name_only else line.notes:
        if words := _orders(line, technique, note, means):
            line.take_note(note)
            noted.words.extend(words)
            noted.targets.extend(_aimed_at(line, note))
        _warn_of_mentions(line, technique, note, words)
    return noted


def _orders(line: Line, technique: Technique, note: str, means: Callable[[str], bool]) -> list[str]:
    clauses = [each.strip(" .!") for each in re.split(_CLAUSES, note) if each.strip(" .!")]
    words: list[str] = []
    special = any(map(_asks_for_special, clauses))
    for clause in clauses:
        if not _asks_for_special(clause) and (found := _order(line, technique, clause, means)):
            words.append(found)
    if special:
        # A jutsu's own called shot is its special action, and not the one that a basic strike may be.
        words = [word for word in words if not word.startswith("called shot")]
        words += specials_meant(line, technique, note)
    if words and re.search(_HEDGED, _unnamed(technique, note)):
        cause = f"The note {quote(note)} leaves a choice open, and an action is played as it is posted."
        raise line.refuse(cause, "Settle it, or post it as a conditional.")
    return words


def _unnamed(technique: Technique, note: str) -> str:
    text = fold(note)
    for name in (fold(technique.name), *technique.specials):
        text = text.replace(name, "_")
    return text


def _asks_for_special(clause: str) -> bool:
    """`using the heavy special` does. `no special action` and `Thrift halves a special's cost` don't."""
    match = re.match(rf"{_LEAD}((?:\w+ ){{0,3}}?){SPECIAL}(?! (?:costs?|is|was|would)\b|'s)", fold(clause))
    return bool(match and not re.search(rf"{_DECLINED}|\b(?:the|an?|my|its|any|every)\b", match[2]))


def _order(line: Line, technique: Technique, clause: str, means: Callable[[str], bool]) -> str | None:
    text = fold(clause)
    if means(text):
        return text
    if (limb := re.fullmatch(_AIMED, text)) and not re.search(_DECLINED, text):
        called = isinstance(technique, BasicStrike) or "called" in text
        return f"called shot {limb[1]}" if called else None
    lead = re.match(_LEAD, text)
    assert lead
    text = text[lead.end() :]
    if combo := re.fullmatch(_COMBO, text):
        return f"combo off {combo[1]}" if combo[1] else "combo"
    gaps = [gap.start() for gap in re.finditer(r" |:|$", text)][:_LONGEST_ORDER]
    for gap in reversed(gaps):
        rest = re.sub(rf"^{_FILLER}", "", text[gap:]).strip()
        # `focus so hard that it hurts` is chat, and `Focus so that it hits` is the move.
        pointed = lead[0] or clause[0].isupper()
        reasoned = re.match(f"{_REASON}|{_HEDGED}", rest) and not re.search(_DECLINED, rest)
        ordered = not rest or (pointed and reasoned)
        if ordered and (found := next(filter(means, _uninflected(text[:gap])), None)):
            return found
    name = re.sub(rf"{_FILLER}$", "", text)
    if close := nearest(name, (*MOVES, *technique.specials), _LIKENESS):
        raise line.refuse(f"The note {quote(clause)} is not understood.", f"Did you mean '{close}'?")
    return None


def _uninflected(words: str) -> Iterator[str]:
    yield words
    if stem := re.fullmatch(r"(.{3,}?)(?:ed|ing|'d)", words):
        yield from (stem[1], f"{stem[1]}e")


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
    """What a note names without ordering it, or turning it down, is not passed over in silence."""
    text, posted = fold(note), fold(" ".join((line.text, *played, *(each.source for each in line.claims))))
    if re.search(_DECLINED, text):
        return
    moves = {"ninjutsu": affinities.MOVES, "genjutsu": senses.MOVES}.get(technique.school, {})
    names = [name for name in (*technique.specials, *moves, "combo") if not name.isdigit()]
    named = [name for name in names if re.search(rf"(?<!\w){re.escape(name)}", text)]
    if technique.harmful:
        named += re.findall(rf"\b(?:the|his|her|their|\w+'s) {_LIMB}\b", text)
    for name in named:
        if name not in posted:
            cause = f"The note {quote(note)} names {quote(name)}, which is not played."
            line.report(cause, "If it is an order, give it a note of its own.")
