"""Sorting a post's lines into actions, notes, headings and totals.

Only a line that can mean nothing else is skipped. Any other is an action, to be understood or refused.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace

from kumite import limits
from kumite.reading.costs import is_totals, opening_cost, without_costs
from kumite.reading.lines import Line
from kumite.reading.pasted import Bare, undress
from kumite.refusals import Problems
from kumite.words import fold, nearest, quote

MOST_PROBLEMS = 20

_TITLE = re.compile(r"actions?|conditionals?|round|turn|post|moves|orders|notes|plan|offen[cs]e|defen[cs]e")
_FILLER = re.compile(
    r"main|standard|swift|move|free|my|for|and|\d+|[ivxl]+|one|two|three|four|five|six|seven|eight|nine|ten"
)
_MARKED = re.compile(r"#{1,6} (.+)|=+ ?([^=]+?) ?=+|([^:]+):")
_CONDITION = re.compile(
    r"\b(?:if|when|whenever|upon|once|unless|after|should|on being|at the)\b", re.IGNORECASE
)
_LATER = re.compile(r"\b(?:next|last|later|previous|else|otherwise|or|instead|backup|on|in)\b|\d")
_NOTHING = re.compile(r"none|n/a|nothing|(?:https?://\S+)?", re.IGNORECASE)
_NOTE = re.compile(r"notes?: ?(.+)|(targets?: .+)", re.IGNORECASE)
_LINK = re.compile(r" ?\(?https?://[^\s()]+\)?")
_HOW = re.compile(r"(?:with|using|for|rank|costs?:?) |\(?[x×] ?\d|[\[(]?[\d.]+ ?[a-z]+[\])]?$", re.IGNORECASE)
LEAD_IN = re.compile(r"(?:(?:first|then|next|also|finally|and),? )?(?:i )?", re.IGNORECASE)


def as_note(bare: Bare, action: Bare | None) -> str | None:
    """The line's words, if it is labelled as a note, or is dashed under a plainer action."""
    if labelled := _NOTE.fullmatch(bare.text):
        return labelled[1] or labelled[2]
    return (
        bare.text if action and bare.dashed and (not action.dashed or bare.indent > action.indent) else None
    )


class Layout:
    """`readable` says whether a line can be read as an action."""

    def __init__(self, blank: Line, text: str, readable: Callable[[Line], bool]) -> None:
        assert blank.poster
        self.lines: list[Line] = []
        self.notes: list[str] = []
        self.problems = Problems()
        self._blank, self._poster, self._readable = blank, blank.poster, readable
        self._pools = blank.fight.rules.gauges
        self._above: Bare | None = None
        self._actor = blank.actor  # As the last heading left it.
        self._conditionals = False
        for bare in undress(
            text, [*blank.fight.fighters, *(entry.name for entry in self._poster.sheet.entries)]
        ):
            if len(self.problems) < MOST_PROBLEMS:
                with self.problems.under():
                    self._sort(bare)

    def _line(self, bare: Bare, text: str) -> Line:
        return replace(
            self._blank, actor=self._actor, text=text.rstrip(".!;") or text, number=bare.number, notes=[]
        )

    def _sort(self, bare: Bare) -> None:
        if note := as_note(bare, self._above):
            self._take_note(self._line(bare, note))
            return
        text = _LINK.sub("", bare.text)
        label, colon, rest = text.partition(": ")
        if colon and self._title(label) == "" != self._title(text) and not is_totals(text, self._pools):
            self._open_section(label, self._poster.name)
            text = rest
        line = self._line(bare, text)
        if _NOTHING.fullmatch(line.text) and not self._readable(line):
            return
        if is_totals(line.text, self._pools) or self._take_heading(line):
            self._above = None
        elif self._conditionals and not _CONDITION.search(line.text) and self._readable(line):
            cause = f"{quote(line.text)} stands under Conditionals, but has no condition."
            raise line.refuse(cause, "Start it with 'if', or move it above that heading.")
        else:
            self._above = bare
            self.lines.append(line)

    def _take_note(self, note: Line) -> None:
        action = self.lines[-1] if self._above else None
        if action and _HOW.match(note.text):
            joined = replace(action, text=f"{action.text} {note.text}")
            if self._readable(joined):
                self.lines[-1] = joined
                return
        if self._looks_like_action(note):
            mend = (
                "Give an action a line of its own, with no dash. Put targets after 'at', on the line above."
            )
            raise note.refuse(f"The note {quote(note.text)} looks like an action.", mend)
        self.notes.append(note.text)
        if action:
            action.notes.append(note.text)

    def _take_heading(self, line: Line) -> bool:
        if len(line.text) > limits.NAME_CHARACTERS or line.opens_with(self._poster.sheet.entries):
            return False
        marked = _MARKED.fullmatch(line.text)
        words = (marked[1] or marked[2] or marked[3]) if marked else line.text
        rest = self._title(words)
        minion = line.commanded.get(rest or fold(words))
        if not (minion or rest == "" or (marked and self._says_nothing(replace(line, text=words)))):
            return False
        if not marked and self._readable(line):  # `clone 1` may be an order to make one.
            return False
        self._open_section(words, minion or self._poster.name)
        return True

    def _open_section(self, words: str, actor: str) -> None:
        self._actor, self._conditionals, self._above = actor, "conditional" in fold(words), None

    def _title(self, words: str) -> str | None:
        """What is left of a heading's words without the usual ones, or None if it has none of those."""
        text = re.sub(r"[\[(][^\[(]*\d[^\[(]*[\])]$", "", fold(words)).strip()
        for spoken in self._blank.commanded:
            if text.startswith(spoken) and self._only_titles(text[len(spoken) :].removeprefix("'s"), True):
                return spoken
        unnamed = re.sub(rf"(?<!\w){re.escape(fold(self._poster.name))}(?:'s)?(?!\w)", " ", text)
        return "" if self._only_titles(unnamed, unnamed != text and not unnamed.strip()) else None

    @staticmethod
    def _only_titles(text: str, may_be_empty: bool) -> bool:
        words = re.findall(r"\w+", text)
        titled = any(map(_TITLE.fullmatch, words)) or (may_be_empty and not words)
        return titled and all(_TITLE.fullmatch(word) or _FILLER.fullmatch(word) for word in words)

    def _says_nothing(self, heading: Line) -> bool:
        """Whether a few words marked as a heading leave the lines below meaning what they say."""
        text = fold(heading.text)
        names = {word for name in heading.names for word in name.split()} - set(
            fold(self._poster.name).split()
        )
        words = re.findall(r"\w+", text)
        if len(words) > 4 or names & set(words) or _CONDITION.search(text) or _LATER.search(text):
            return False
        return not self._looks_like_action(heading)

    def _looks_like_action(self, line: Line) -> bool:
        if len(line.text) > limits.ACTION_CHARACTERS:
            return False
        lead = LEAD_IN.match(line.text)
        text = line.text[lead.end() if lead else 0 :]
        if self._readable(line) or re.match(r"(?:only )?(?:if|when|upon) ", text, re.IGNORECASE):
            return True
        cost = opening_cost(text, self._pools)
        if cost and next(without_costs(text, self._pools))[0][:1].isupper():
            return True
        first, *rest = text.removeprefix(cost).split() or [""]
        openers = {word for verb in line.fight.rules.verbs for word in verb.openers if len(word) > 2}
        # "use Ration Pil" is an action, and "use the left hand" is not.
        terse = len(rest) <= 2 or any(word[0].isupper() for word in rest)
        return bool((terse and nearest(first, openers, 0.9)) or replace(line, text=text).near_entry(0.8))
