"""Drafting a technique from a jutsu's stat block, with its ranks on their own lines or as pairs."""

from __future__ import annotations

import re
from collections.abc import Iterable

from kumite import fold
from kumite_ninpocho.data.vocabulary import BASE_ELEMENTS, SENSES, WEAPON_TYPES
from kumite_ninpocho.importing.fields import BLANK, Claims, Draft, Fields, Row
from kumite_ninpocho.posting.forum_figures import by_rank, read_figures

_FIRST, _MASTER = "", "master."  # Where each rank's fields go.
_RANKS = {"rank 1": _FIRST, **dict.fromkeys(("master", "mastered", "master rank", "rank 2"), _MASTER)}
# How a bare figure reads under each label.
_TOPICS = {
    **dict.fromkeys(("cost", "costs", "cp", "cp cost", "chakra cost"), "{} cp"),
    **dict.fromkeys(("maintenance", "maintain", "upkeep"), "{} cp a round"),
    **dict.fromkeys(("ap", "ap cost"), "{} ap"),
    **dict.fromkeys(("bleeding", "bleed chance", "bleeding chance"), "{} bleeding"),
    **dict.fromkeys(("effect", "effects", "description"), "{}"),
    **{word: f"{{}} {word}" for word in ("damage", "accuracy", "targets")},
}
_COST = _TOPICS["cost"]
_MENTIONS = {
    "hits": r"\d (?:hits|times)\b(?! a | per )",
    "damage": r"\b(?:damage|dmg)\b",
    "heal": r"\bheals?\b",
    "accuracy": r"\baccuracy\b",
}
_RANK = f"({'|'.join(_RANKS)})"
_LAYOUTS = (
    (rf"cost \(?{_RANK}\)?:(.*)", r"\1 cost:\2"),
    (rf"{_RANK} \((\d[^()]{{0,20}})\): (.+)", r"\1: \2. \3"),
    (
        r"costs?: rank 1:? ([\d,]{1,9}?) ?cp(?:[,;]| [/|]) (?:master|master rank|rank 2):? (.+)",
        r"cost: \1/\2",
    ),
)
_STATUSES = ("bleeding", "suppression")
_NOTHING = ("", "none", "none.", "n/a", "-")


def read_stat_block(lines: Iterable[tuple[int, str]]) -> Draft:
    block = _StatBlock()
    for place, (number, line) in enumerate(lines):
        row = Row.read(number, _respelled(line))._replace(text=line)
        if not (block.read_title(row) if place == 0 and _is_title(row) else block.read(row)):
            block.claims.leave(row)
    return block.draft()


class _StatBlock:
    """Reads line by line, and remembers which heading it is under."""

    def __init__(self) -> None:
        self.claims = Claims()
        self.rank = _FIRST
        self.ranks_seen: set[str] = set()
        self.topic = "{}"
        self.aside = False  # Under a heading whose figures may not be the jutsu's own.
        self.sealed = False  # The aside has ranks of its own, as a Special Action may.
        self.costs_by_rank = False
        self.required_rank: tuple[Row, Fields] | None = None

    def read_title(self, row: Row) -> bool:
        """`Ash Needle`, or `Ash Needle (E-Rank Fire Ninjutsu)`."""
        name, *rest = re.split(r" [-–—] | [(\[]", row.text, maxsplit=1)
        classed = _classed(rest[0]) if rest else {}
        self.claims.add(row, {"name": name if classed else row.text} | classed)
        return True

    def read(self, row: Row) -> bool:
        """Whether all of the line was understood."""
        bare = fold(row.text).rstrip(":")
        known = bare.removesuffix(" cost") in _RANKS or bare in _TOPICS or not row.label or bare[0].isdigit()
        label, value = (bare, "") if known else (row.label, row.value)
        if label.removesuffix(" cost") in _RANKS:
            return self._read_rank(row, label, value)
        if re.match(r"(?:special(?: actions?)?|notes?)\b", label):
            self.aside = self.sealed = True
            empty = bool(value) and fold(value) in _NOTHING
            return empty or (label == "special action" and self._read_special(row, value))
        if label in ("name", "description") and value:
            self.claims.add(row, {label: value})
            return True
        if re.fullmatch(r"pre-?req(?:uisite)?s?|requirements?", label):
            return self._read_prerequisites(row, value)
        labelled = label in ("rank", "type", "kind", "element", "subtype", "sense")
        if classed := _classed(f"{value} {label if label == 'rank' else ''}" if labelled else row.text):
            if not self.sealed:
                self.claims.add(row, classed)
            return not self.sealed
        if label in _TOPICS:
            return self._read_topic(row, _TOPICS[label], value)
        if not value and re.fullmatch(r"[^\d.]+:|[^\d. ]+(?: [^\d. ]+){0,2}", row.text):
            self.aside = True
            return False
        return not self.aside and self._read_figures(row, _phrase(self.topic, row.text), self.rank)

    def _read_rank(self, row: Row, label: str, value: str) -> bool:
        rank, costs = _RANKS[label.removesuffix(" cost")], label.endswith(" cost")
        if self.aside and not costs and (self.sealed or rank in self.ranks_seen):
            self.sealed = True
            return False
        self.rank, self.aside, self.sealed = rank, False, False
        self.ranks_seen.add(rank)
        if costs and not value:
            self.topic = _COST
        return self._read_figures(row, _phrase(_COST if costs else self.topic, value), rank)

    def _read_topic(self, row: Row, topic: str, value: str) -> bool:
        if not value:
            if topic == _COST:
                self.aside = self.sealed = False
            self.topic, self.rank = topic, self._rank_of(topic)
            return True
        if self.aside and not (topic == _COST and len(set(by_rank(value))) > 1):
            return False
        self.topic = "{}"
        return self._read_figures(row, _phrase(topic, value), self._rank_of(topic))

    def _rank_of(self, topic: str) -> str:
        """A lone cost after both ranks is the jutsu's, and not just its master rank's."""
        field = {_COST: "cp", _TOPICS["ap"]: "ap", _TOPICS["upkeep"]: "maintain"}.get(topic)
        return _FIRST if field and field not in self.claims else self.rank

    def _read_figures(self, row: Row, text: str, rank: str) -> bool:
        first, master = by_rank(text)
        paired = first != master and row.label.removesuffix(" cost") not in _RANKS
        understood = True
        for within, words in ((_FIRST, first), (_MASTER, master)) if paired else ((rank, fold(text)),):
            found, whole = read_figures(words)
            if any("surcharge" in figures for figures in found):
                found, whole = [], False
            for figures in found:
                self.claims.add(row, figures, within)
                self.costs_by_rank |= "cp" in figures and self.rank == _FIRST and _FIRST in self.ranks_seen
            if not whole and re.search(r"\d", words):
                self.claims.need(*(within + key for key, word in _MENTIONS.items() if re.search(word, words)))
                if within and re.search(r"\d ?cp\b", words):
                    self.claims.need("master.cp")
            understood &= whole
        return understood

    def _read_special(self, row: Row, value: str) -> bool:
        """Only one that is wholly figures. A flat cost could be in place of the jutsu's, or on top of it."""
        found, whole = read_figures(value)
        special = {key: figure for figures in found for key, figure in figures.items()}
        clear = len(special) == sum(map(len, found)) and not special.keys() & {"cp", *_STATUSES}
        if not (whole and clear and special.keys() - {"surcharge"}):
            return False
        self.claims.add(row, {"specials": {"special action": special}})
        return True

    def _read_prerequisites(self, row: Row, value: str) -> bool:
        parts = [part for part in re.split(r", | and ", fold(value).rstrip(".")) if part not in _NOTHING]
        ranks = [part for part in parts if re.fullmatch(r"[edcbas][ -]rank|rank [edcbas]", part)]
        if len(ranks) == 1:
            self.required_rank = row, _classed(ranks[0])
        return len(parts) == len(ranks) <= 1

    def draft(self) -> Draft:
        claims = self.claims
        if self.required_rank and "rank" not in claims:
            claims.add(*self.required_rank)
        claims.need("cp", *(["master.cp"] if self.costs_by_rank and _MASTER in self.ranks_seen else []))
        if "master.damage" in claims:
            claims.need("damage", *(["master.hits"] if "hits" in claims else []))
        technique, left = claims.draft()
        for figures in (technique, technique.get("master")):
            if isinstance(figures, dict):
                _gather_effects(figures)
        return technique, left


def _gather_effects(figures: Fields) -> None:
    chances = {status: figures.pop(status) for status in _STATUSES if status in figures}
    if chances:
        figures["effects"] = [
            {"chance": chance if chance == BLANK else f"{chance}%", "status": status}
            for status, chance in chances.items()
        ]


def _respelled(line: str) -> str:
    """A rank's cost, such as `Cost (Master): 120 CP`, in the usual layout."""
    for pattern, usual in _LAYOUTS:
        if match := re.fullmatch(pattern, line, re.IGNORECASE):
            return match.expand(usual)
    return line


def _is_title(row: Row) -> bool:
    labelled = row.label in (*_RANKS, *_TOPICS) or re.search(r"^[^(\[]*:", row.text)
    return row.could_be_name and not (labelled or _classed(row.text) or read_figures(row.text)[0])


def _phrase(topic: str, value: str) -> str:
    """`400` under `Damage:` as `400 damage`. A value that has words of its own keeps them."""
    unit = r" ?cp\b" if topic.startswith("{} cp") else "(?!)"
    figure, comma, rest = fold(value).rstrip(".").partition(", ")
    figure = re.sub(unit, "", figure)
    if not figure or re.search("[a-wyz]", figure):
        upkeep = topic == _TOPICS["upkeep"] and not re.search("round|rnd|maintain", fold(value))
        return f"upkeep {value}" if upkeep and value else value
    return f"{topic.format(figure)}{comma}{rest}"


def _classed(text: str) -> Fields:
    """From words such as `C-Rank Fire Ninjutsu`, or nothing if any word is something else."""
    found: Fields = {}
    words = re.findall(r"\w+", fold(text).replace("medical ninjutsu", "medical"))
    ranked = "rank" in words  # Or else `a` is only an article.
    for word in words:
        if word in ("ninjutsu", "taijutsu", "genjutsu", "medical", "senjutsu"):
            field = "kind"
        elif word in (*BASE_ELEMENTS, *WEAPON_TYPES, *SENSES):
            field = "subtype"
        elif word in tuple("edcbas") and ranked:
            field, word = "rank", word.upper()
        elif word in ("rank", "jutsu"):
            continue
        else:
            return {}
        if found.setdefault(field, word) != word:
            return {}
    return found
