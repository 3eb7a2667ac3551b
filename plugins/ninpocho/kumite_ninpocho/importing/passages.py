"""The layout of a pasted entry: its title, and each line under the heading that it belongs to."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from kumite import fold, undress
from kumite_ninpocho.importing.titles import is_capitalised, read_title

Part = Literal["prose", "prerequisites", "class", "effect", "cost", "special", "notes", "name"]
RankWord = Literal["", "Rank 1", "Master"]

_RANK_1 = r"rank ?(?:1|i|one)|r1|unmastered"
_MASTER = r"master(?:ed|y)?(?: rank)?|rank ?(?:2|ii|two)(?: \(master(?:ed)?\))?|r2"
_RANK = rf"(?:{_RANK_1}|{_MASTER})"
_COST = r"(?:(?:cp|chakra|initial) )?costs?|cp|chakra"
_SPECIAL = r"spec(?:ia|ai|a)l(?: actions?)?(?: #?\d)?"
# Each label's part, and how a bare figure after it reads.
_LABELS: tuple[tuple[str, Part, str], ...] = (
    (rf"(?:{_RANK} )?(?:{_COST})|(?:{_COST}) (?:at |for )?\(?{_RANK}\)?", "cost", "{}"),
    (rf"(?:{_RANK} )?(?:maint[a-z]{{3,8}}|upkeep)(?: cost)?", "cost", "maintenance {}"),
    (r"ap(?: cost)?", "cost", "{} ap"),
    (rf"{_RANK}(?: effects?)?|effects?", "effect", "{}"),
    (rf"(?:{_RANK} )?(?:base )?(?:damage|dmg)", "effect", "{} damage"),
    (r"accuracy|acc|dc", "effect", "{} accuracy"),
    (r"(?:number of )?hits", "effect", "{} hits"),
    (r"targets?", "effect", "{} targets"),
    (r"heal(?:s|ing)?", "effect", "heals {}"),
    (r"barrier(?: hp)?", "effect", "barrier with {} hp"),
    (r"bleed(?:ing)?(?: chance)?", "effect", "{} bleeding"),
    (r"suppression(?: chance)?", "effect", "{} suppression"),
    (r"duration", "notes", "lasts {}"),
    (r"uses", "notes", "{} uses"),
    (r"pre?-? ?(?:re)?q[a-z]{0,9}|requirements?|requires|restrictions?", "prerequisites", "{}"),
    (
        r"(?:jutsu |ooc )?(?:rank|type|kind|element|subtype|sense|class|classification|category)",
        "class",
        "{}",
    ),
    (r"notes?|note\(s\)|rules|drawbacks?|limitations?", "notes", "{}"),
    (r"description|desc|information|info|flavou?r(?: text)?", "prose", "{}"),
    (r"(?:jutsu |technique |ability |item )?name", "name", "{}"),
)
_NEXT_LABEL = (
    r"(?i)(?<=[a-z\d%)])(?<!cost)(?<!costs)(?:(?<=\w)[,;]| [/|]|(?<=[.])|(?=\.))\.? "
    rf"(?=(?:{_RANK}(?: cost)?|cost|special action|notes?|accuracy|damage|type|element|rank):|{_RANK} - \d)"
)
_SIGNED = (
    r"(?i)[\d.]+ ?(?:% (?:cp|chakra|damage(?! red)|dmg)|acc|dc|dodge|evasion|gen|save|awareness|stealth|to )"
)
_FURNITURE = r"(?i)click to expand\.*|spoiler:?|last edited.*|code:|quote:?"


@dataclass(frozen=True)
class Passage:
    """A line, less its label."""

    part: Part
    text: str
    rank: RankWord = ""
    label: str = ""  # As typed, where the text makes no sense without it.
    phrase: str = "{}"
    special: int = 0  # Which special action it belongs to, from 1.
    aside: bool = False  # It is under a heading of the author's own, so its figures may not be the entry's.
    bulleted: bool = False
    indent: int = 0


@dataclass
class Layout:
    name: str = ""
    tags: list[str] = field(default_factory=list)  # From the title and any spoiler around it.
    passages: list[Passage] = field(default_factory=list)
    specials: list[str] = field(default_factory=list)  # Their names, which may be empty.

    @property
    def heading(self) -> str:
        """The tags of its title and its `Type:` line, folded."""
        return fold(" ".join([*self.tags, *(each.text for each in self.of("class"))]))

    def of(self, *parts: Part) -> list[Passage]:
        return [passage for passage in self.passages if passage.part in parts]


class _Line(NamedTuple):
    text: str
    bulleted: bool = False
    indent: int = 0
    after_gap: bool = False


def read_layout(text: str) -> Layout:
    reader = _Reader()
    headings = re.findall(r"""(?i)\[(?:spoiler(?:name)?|quote)=["']?([^\[\]",]{1,80})""", text)
    lines = reader.read_title(list(_lines(text)), headings)
    for line in lines:
        for place, piece in enumerate(re.split(_NEXT_LABEL, line.text)):
            reader.read(line._replace(text=piece, after_gap=line.after_gap and not place))
    return reader.layout


def _lines(text: str) -> Iterator[_Line]:
    """A dash is a bullet, except as the sign of `-1 Accuracy` or `-5% CP cost`."""
    typed, last = re.split(r"\r\n|[\r\n]", text), -1
    for bare in undress(text):
        amount = bare.dashed and re.match(_SIGNED, bare.text)
        sign = "-" if amount and re.search(rf"[-–−]{re.escape(amount[0])}", typed[bare.number]) else ""
        if not re.fullmatch(_FURNITURE, bare.text):
            yield _Line(
                sign + bare.text.removeprefix("~ "), bare.bulleted, bare.indent, bare.number > last + 1
            )
        last = bare.number


def _labelled(text: str) -> Passage | None:
    """The line as a passage, if it opens with a label that we know."""
    if priced := re.fullmatch(rf"(?i)({_RANK}) [(\[](\d[^()\[\]]{{0,30}})[)\]]: (.+)", text):
        text = f"{priced[1]}: {priced[2]}. {priced[3]}"
    for pattern, part, phrase in _LABELS:
        if match := re.fullmatch(
            rf"(?i)({pattern})(?: ?[:=]| ?[-–—](?= )|-(?=[a-z])(?!rank)|$) ?(?:- )?(.*)", text
        ):
            rank = re.search(rf"(?i)\b(?:({_RANK_1})|{_MASTER})\b", match[1])
            word: RankWord = "" if not rank else "Rank 1" if rank[1] else "Master"
            keeps_label = phrase != "{}" or part in ("cost", "class")
            label = re.sub(rf"(?i)^{_RANK} ", "", match[1]) if keeps_label else ""
            return Passage(part, match[2], word, label, phrase)
    return None


class _Reader:
    """Reads line by line, and remembers which heading it is under."""

    def __init__(self) -> None:
        self.layout = Layout()
        self.under = Passage("prose", "")
        self.open = True  # The heading has had no text yet, or had none on its own line.
        self.listing = False  # Under `Special Actions:`, where each line is one.

    def read_title(self, lines: list[_Line], headings: list[str]) -> list[_Line]:
        """Take the name, and give back the lines that are left."""
        self.layout.tags += headings
        if lines and (spoiler := re.fullmatch(r"(?i)spoiler: (.+)", lines[0].text)):
            headings, lines = [spoiler[1]], lines[1:]
            self.layout.tags += headings
        if len(lines) > 1 and re.search(r" (?:said|wrote):$", lines[0].text) and _is_title(lines[1].text):
            lines = lines[1:]
        title = read_title(lines[0].text if lines and not _labelled(lines[0].text) else "")
        if title.name:
            lines = [*([_Line(title.rest)] if title.rest else []), *lines[1:]]
        elif headings:
            title = read_title(headings[-1])
        self.layout.name = title.name
        self.layout.tags[:0] = title.tags
        return lines

    def read(self, line: _Line) -> None:
        if self.under.part != "special":
            line = line._replace(
                text=re.sub(r"(?i)^(?:costs?|price:) (?=[\d,/]+ ?(?:cp|chakra)\b)", "Cost: ", line.text)
            )
        if special := re.fullmatch(rf"(?i)({_SPECIAL})(?:( ?[-–—:] ?| ?(?=[(\['])|$)(.*))", line.text):
            self.listing = not special[3] and special[1].lower().endswith("s")
            if not self.listing and fold(special[3]).rstrip(".") not in ("none", "n/a"):
                self._begin_special(special[3], named=":" not in special[2])
        elif labelled := _labelled(line.text):
            self._read_labelled(labelled, line)
        elif self.listing and not (line.after_gap and self.layout.specials):
            self._begin_special(line.text, named=False)
        else:
            self._read_unlabelled(line)

    def _begin_special(self, text: str, named: bool) -> None:
        name, rest = "", text
        cut = re.fullmatch(r"[(\[']?([^:()\[\]]{1,50}?)[)\]']?(?: ?:| [-–—] |$|(?= \()) ?(.*)", text)
        short = cut and len(cut[1].split()) <= 4 and not re.search(r"[\d.]", cut[1])
        if cut and (is_capitalised(cut[1]) or (named and short)):
            name, rest = cut[1], cut[2]
        self.layout.specials.append(name)
        self._begin(Passage("special", rest, special=len(self.layout.specials)))

    def _begin(self, passage: Passage) -> None:
        self.under, self.open = passage, not passage.text
        nothing = ("n/a", "-", "" if passage.part == "cost" else "none")  # `Cost: none` means that it's free.
        if passage.text and fold(passage.text).rstrip(".") not in nothing:
            self.layout.passages.append(passage)

    def _read_labelled(self, passage: Passage, line: _Line) -> None:
        under = self.under
        ranked = passage.part == "effect" and passage.rank and passage.phrase == "{}"
        seen = any(each.rank == passage.rank for each in self.layout.of("effect"))
        # A special action may have ranks, an extra cost or an effect of its own.
        extra = {"cost": passage.text.startswith("+"), "effect": self.open}.get(passage.part)
        its_own = (ranked and seen) or (extra and not passage.rank)
        if passage.part == "name":
            title = read_title(passage.text)
            self.layout.name, self.layout.tags = title.name, [*title.tags, *self.layout.tags]
        elif under.part == "special" and not line.after_gap and its_own:
            self.layout.passages.append(replace(under, text=line.text, aside=bool(passage.rank)))
        elif ranked and under.part == "cost" and (self.open or (seen and re.match(r"\d", passage.text))):
            self.layout.passages.append(replace(under, text=passage.text, rank=passage.rank))
        elif passage.part == "cost" and (inner := _labelled(passage.text)) and inner.rank:
            self._begin(replace(passage, text=""))
            self._read_labelled(inner, line)
        else:
            self.listing = False
            # `Damage:` or `Cost:` under a rank's heading is that rank's, unless it is the only one.
            inherits = not passage.rank and passage.part in ("effect", "cost") and passage.label
            earlier = any(each.phrase == passage.phrase for each in self.layout.of(passage.part))
            own = under.rank == "Rank 1" or earlier or passage.part == "effect"
            self._begin(replace(passage, rank=under.rank) if inherits and own else passage)

    def _read_unlabelled(self, line: _Line) -> None:
        under = self.under
        self.listing = False
        if re.fullmatch(r"[^.:\d]{1,40}:", line.text) and under.part != "special":
            self.under, self.open = Passage("notes", "", label=line.text[:-1], aside=True), True
            return
        if not self._continues(line):
            opening = under.part in ("prose", "class", "prerequisites") and not line.bulleted
            ruled = self.layout.of("effect", "special")
            self.under = under = Passage("prose" if opening and not ruled else "notes", "")
            self.open = False
        self.layout.passages.append(
            replace(under, text=line.text, bulleted=line.bulleted, indent=line.indent)
        )

    def _continues(self, line: _Line) -> bool:
        under = self.under
        empty = self.open and not any(
            each.text and (each.part, each.rank, each.special) == (under.part, under.rank, under.special)
            for each in self.layout.passages[-1:]
        )
        if under.part == "prose":
            return not line.bulleted
        if under.part == "cost":
            return bool(re.match(r"(?i)[\d,./]+ ?(?:cp|ap|chakra|$)", line.text)) and not line.after_gap
        if under.part in ("class", "prerequisites") or under.phrase != "{}":
            return self.open and (empty or line.bulleted) and not line.after_gap
        if empty or (under.part == "notes" and not under.aside):
            return True
        return not line.after_gap and (self.open or not line.bulleted or under.rank != "Master")


def _is_title(text: str) -> bool:
    return not _labelled(text) and is_capitalised(read_title(text).name) and not read_title(text).rest
