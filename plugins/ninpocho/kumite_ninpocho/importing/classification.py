"""A technique's rank, kind and element, from wherever its text shows them."""

from __future__ import annotations

import re
from collections.abc import Iterator

from kumite import fold
from kumite_ninpocho.data.vocabulary import BASE_ELEMENTS, SENSES, USUAL_ADVANCED, WEAPON_TYPES
from kumite_ninpocho.importing.fields import BLANK, Fields
from kumite_ninpocho.importing.passages import Layout

_KIND_OF: dict[str, str] = {
    **dict.fromkeys((*BASE_ELEMENTS, *USUAL_ADVANCED), "ninjutsu"),
    **dict.fromkeys(WEAPON_TYPES, "taijutsu"),
    **dict.fromkeys(SENSES, "genjutsu"),
}
_SYNONYMS = {"auditory": "audial"}
_SUBTYPE = "|".join((*_KIND_OF, *_SYNONYMS))
_KIND = "ninjutsu|taijutsu|genjutsu|senjutsu|medical"
_RANK = r"\b([edcbas])[ -]?rank(?:ed)?\b|\brank:? ([edcbas])\b"
_WORD = (
    rf"(?:[edcbas][ -]?rank(?:ed)?|rank [edcbas]|{_SUBTYPE}|{_KIND}|jutsu|non[ -]elemental|ne|style|release)"
)
_ITSELF = (
    r"(?:^|^[edcbas]-rank: |\bthis (?:is )?)(?:an? )?(?:(?!of |to |for |against |counters )[a-z-]+,? ){0,2}?"
)
CLASS_WORDS = rf"{_WORD}(?:(?:,| [-/|]| //)? {_WORD}){{0,5}}"  # Such as `C-Rank Fire Ninjutsu`.


def classify(layout: Layout) -> Fields:
    """The most direct statement of each wins. What nothing shows is left for a person."""
    found: Fields = {}
    for clue in _clues(layout):
        kind = found.get("kind")
        suits = kind in (None, "senjutsu") or kind == clue.get("kind", _KIND_OF.get(str(clue.get("subtype"))))
        found = {key: value for key, value in clue.items() if key == "rank" or suits} | found
    classed = {"kind": found.get("kind", BLANK), "rank": found.get("rank", BLANK)}
    subtype = found.get("subtype", BLANK if classed["kind"] == "senjutsu" else None)
    if classed["kind"] in ("taijutsu", "genjutsu") and _KIND_OF.get(str(subtype)) != classed["kind"]:
        subtype = None
    return classed | ({"subtype": subtype} if subtype else {})


def prerequisites(layout: Layout) -> list[str]:
    lines = (each.text.rstrip(".") for each in layout.of("prerequisites"))
    return [part for line in lines for part in re.split(r"[,;] ?| and ", line)]


def _clues(layout: Layout) -> Iterator[Fields]:
    """From the most direct to the least."""
    for passage in layout.of("class"):
        yield _named(f"{passage.label} {passage.text}")
    yield from map(_named, layout.tags)
    for passage in layout.of("prose", "notes"):
        opening = rf"(?:this is |counts as )?(?:an? )?({CLASS_WORDS})(?:$|[.,:])"
        if said := re.match(opening, re.sub(r"[()]", "", fold(passage.text))):
            yield _named(said[1])
    required = [fold(part) for part in prerequisites(layout)]
    yield from (_named(part) for part in required if re.fullmatch(_RANK, part))
    for passage in layout.of("prose")[:2]:
        if said := re.search(
            rf"{_ITSELF}((?:{_WORD} ){{0,3}}(?:nin|tai|gen|sen)?jutsu)\b", fold(passage.text)
        ):
            yield _named(said[1])
    yield from _required(required)
    if styled := re.match(rf"({_SUBTYPE}) (?:style|release)\b", fold(layout.name)):
        yield _named(styled[1])
    figures = fold(" ".join(f"{each.label} {each.text}" for each in layout.of("effect")))
    has_dc = re.search(r"(?:\d|normal|standard) (?:gen(?:jutsu)? )?dc\b(?! for)|^dc ", figures)
    if has_dc and not re.search(r"\bacc", figures):
        yield {"kind": "genjutsu"}
    rules = fold(" ".join(each.text for each in layout.of("effect", "notes")))
    if re.search(r"\b(?:the|a) medic\b|'s medical buff", rules):
        yield {"kind": "medical"}


def _required(parts: list[str]) -> Iterator[Fields]:
    """An affinity is a better clue than mastered jutsu are, and those are better than a weapon."""
    affinities = [match for part in parts if (match := re.search(r"(?:(\w+) )?affinit", part))]
    for match in affinities:
        vague = match[1] in (None, "major", "minor", "any", "an", "elemental", "advanced")
        element = _named(match.string).get("subtype") if vague else match[1]
        sole = element and len(affinities) == 1 and " or " not in match.string
        yield {"kind": _KIND_OF.get(str(element), "ninjutsu")} | ({"subtype": element} if sole else {})
    for pattern in (r"\bmastered\b.*jutsu|jutsu mastered|^medic", r"\bweapons?\b"):
        clues = [_named(part) for part in parts if re.search(pattern, part)]
        subtypes = {clue.get("subtype") for clue in clues} - {None}
        yield from (clue if len(subtypes) < 2 else {"kind": clue["kind"]} for clue in clues if "kind" in clue)


def _named(text: str) -> Fields:
    """What words such as `C-Rank Fire Ninjutsu` name."""
    words, found = fold(text), Fields()
    if rank := re.search(_RANK, words):
        found["rank"] = (rank[1] or rank[2]).upper()
    subtypes = {_SYNONYMS.get(word, word) for word in re.findall(rf"\b(?:{_SUBTYPE})\b", words)}
    kinds = set(re.findall(rf"\b(?:{_KIND})\b", words))
    kinds = {"medical"} if re.search(r"\bmedic(?:al)?\b", words) else kinds
    kinds = kinds or {_KIND_OF[each] for each in subtypes}
    kinds = kinds or ({"ninjutsu"} if re.search(r"\b(?:ne|non[ -]elemental)\b", words) else set())
    return found | {
        key: min(said) for key, said in (("kind", kinds), ("subtype", subtypes)) if len(said) == 1
    }
