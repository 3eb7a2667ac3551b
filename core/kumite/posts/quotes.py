"""What a post holds that is never played: quotes of other posts, and remarks out of character."""

import re
from typing import Literal, NamedTuple

from kumite.posts.forum_tags import plain
from kumite.refusals import Refusal
from kumite.words import quote, tidy

_ANY = re.compile(r"quote|>|said|wrote|to expand|\(\(|ooc", re.IGNORECASE)
_TAG = r"(?i)(\[/?quote(?:[= ][^\[\]]*)?\])"
_SAID = r"(?i)[^:.!?]{1,100}\.? (?:said|wrote):(?: ?↑.*)?"
_EXPAND = r"(?i)click to (?:expand|shrink)(?:\.\.\.|…)?$"
_OOC = (
    r"(?im)\(\((?:[^()]|\([^()]*\))*+\)\)|\(ooc\b[^()]*+\)|\[ooc\][^\[\]]*+\[/ooc\]|\[ooc\b[^\[\]]*+\]"
    r"|^(?:\[b\]|\*\*)?ooc(?:\[/b\]|\*\*)? ?[:–—-][^\n]*\w[^\n]*"
)


class Unplayed(NamedTuple):
    """Words of a post that are shown as not played."""

    number: int  # The line, from 0.
    text: str
    kind: Literal["quoted", "story"]

    @property
    def shown(self) -> str:
        return f"{'quoted, so not' if self.kind == 'quoted' else 'not'} played: {quote(self.text)}"


def take_asides(post: str, poster: str) -> tuple[str, list[Unplayed]]:
    """The post without its quotes and asides, with every line in its place, and what was taken out."""
    if not _ANY.search(post):
        return post, []
    lines = re.split(r"\r\n|[\r\n]", post)
    quotes = _Quotes(lines, poster)
    asides = quotes.taken

    def take(remark: re.Match[str]) -> str:
        asides.append(Unplayed(remark.string.count("\n", 0, remark.start()), tidy(plain(remark[0])), "story"))
        return " " + "\n" * remark[0].count("\n")

    return re.sub(_OOC, take, "\n".join(lines)), asides


class _Quotes:
    """Takes the quotes out of some lines. One whose start or end can't be known is refused."""

    def __init__(self, lines: list[str], poster: str) -> None:
        self.taken: list[Unplayed] = []
        self._lines, self._poster = lines, poster
        self._take_tagged()
        self._take_arrowed()
        self._take_copied()

    def _take(self, number: int, text: str) -> None:
        if words := tidy(plain(text)).lstrip("> "):
            self.taken.append(Unplayed(number, words, "quoted"))

    def _refuse(self, number: int, cause: str, mend: str) -> Refusal:
        return Refusal(f"{self._poster}: {cause}", mend, (self._poster, number))

    def _take_tagged(self) -> None:
        opened: list[int] = []
        for number, line in enumerate(self._lines):
            own = []
            for place, part in enumerate(re.split(_TAG, line)):
                if place % 2 == 0 and opened:
                    self._take(number, part)
                elif place % 2 == 0:
                    own.append(part)
                elif part[1] != "/":
                    opened.append(number)
                elif opened:
                    opened.pop()
                else:
                    mend = "Put [QUOTE] where the quote starts, or delete the quote."
                    raise self._refuse(number, "This [/QUOTE] closes a quote that was never opened.", mend)
            self._lines[number] = " ".join(filter(None, own))
        if opened:
            mend = "Put [/QUOTE] where the quote ends, or delete the quote."
            raise self._refuse(opened[0], "This [QUOTE] is never closed.", mend)

    def _take_arrowed(self) -> None:
        to_the_end = False  # Discord's `>>>` quotes all that follows.
        for number, line in enumerate(self._lines):
            words = tidy(plain(line)) if ">" in line else ""
            to_the_end |= words.startswith(">>> ")
            if to_the_end or words.startswith(">"):
                self._take(number, line)
                self._lines[number] = ""

    def _take_copied(self) -> None:
        """A quote copied off a forum's page runs from `Name said:` to `Click to expand...`."""
        opened: list[tuple[int, str]] = []
        quoted = {each.number for each in self.taken}
        for number, line in enumerate(self._lines):
            words = tidy(plain(line))
            opens, closes = re.fullmatch(_SAID, words), re.search(_EXPAND, words)
            if opens or opened:
                self._take(number, line)
                self._lines[number] = ""
            if opens and number + 1 not in quoted:
                opened.append((number, words))
            elif closes and opened:
                opened.pop()
            elif closes:
                mend = "Delete the quote, or put 'NAME said:' on a line above it."
                raise self._refuse(number, "A quote ends here, but nothing shows where it starts.", mend)
        if opened:
            number, words = opened[0]
            mend = "Delete the quote, or put 'Click to expand...' on a line below it."
            raise self._refuse(number, f"Nothing shows where the quote after {quote(words)} ends.", mend)
