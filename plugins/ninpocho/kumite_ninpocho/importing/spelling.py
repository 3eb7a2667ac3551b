"""An entry's sentences in one spelling, so that a wording need know only one way to write each term."""

from __future__ import annotations

import re
from collections.abc import Callable

from kumite import fold

N = r"(?:\d{1,9}(?:\.\d\d?)?|\.\d\d?)"  # Not `4.400` or `1,5`, which differ from country to country.

_UNITS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_NUMBERS = {word: number for number, word in enumerate(_UNITS.split(), 1)}
_NUMBERS |= {"eighteen": 18, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60}
_RESPELLINGS: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"[`\ue000-\uf8ff]", "'"),
    (r"–(?=[\d.])", "-"),
    (r"(?<=\d),(?=\d{3}(?!\d))", ""),
    (r"^(\d+) ?(?:->|→) ?(?=\d+(?: cp)?$)", r"\1/"),
    (r"\b(each|every) one\b", r"\1"),
    (r"\bno[ -]one\b(?! (?:target|enemy|opponent))", "nobody"),
    (rf"(?<![\w-])(?:{'|'.join(_NUMBERS)})(?![\w-])", lambda word: str(_NUMBERS[word[0]])),
    (r"\b(?:a |one )?(?:single|lone)\b(?!-)", "1"),
    (r"\ba (?:pair|couple) of\b|\btwin\b(?= \w+s\b)", "2"),
    (r"\ba trio of\b", "3"),
    (r"\bhalf a dozen\b", "6"),
    (r"\ba dozen\b", "12"),
    (r"(?<!\bat )\bonce\b(?! (?:it|they|the|this|that|you|cast|active|used|again|more)\b)", "1 times"),
    (r"\btwice\b", "2 times"),
    (r"\bthrice\b", "3 times"),
    (r"\b1 time\b", "1 times"),
    (r"\b(\d+) \(\1\)", r"\1"),
    (r" ?(?:%|\bper ?cent\b)", "%"),
    (r"(?<=\d)(?=(?:cp|hp|ap|dc|dmg|damage|acc|accuracy|chakra|secs?|seconds)\b)", " "),
    (r"(?<=\d)s\b", " seconds"),
    (r"\bsecs?\b", "seconds"),
    (r"(?<=\d) ?[x×] ?(?=\d)", " x "),
    (r"\b(?:minus|negative) (?=\d)", "-"),
    (r"\b(?:base )?(?:dmg|dama?ge|damag|dam+age|damgae|damaeg)\b", "damage"),
    (r"\bpoints of (?=damage|hp|health|chakra|cp)", ""),
    (r"\b(?:acc|ac+ur+acy|accuarcy|accurcy|accuacy)\b|(?<=\d )to[ -]hit\b(?! \w)", "accuracy"),
    (r"\bsup+res+(?=ion|es|ed|ing|\b)", "suppress"),
    (r"\b(?:maintain[ae]nce|maintenence|upkeep)\b", "maintenance"),
    (r"\b(?:hit ?points|health(?: points)?)\b", "hp"),
    (r"(?:(?<=[\d%] )|(?<=max )|(?<=maximum ))chakra(?: points)?\b|\bchakra(?= costs?\b)", "cp"),
    (r"\baction points?\b", "ap"),
    (r"\bmaximum\b(?= [hc]p)", "max"),
    (r"\bevasion\b", "dodge"),
    (r"\b(?:gen|genjutsu) (?=dc\b|saves?\b)", ""),
    (r"\bhand[ -]?(?:seal|sign)s?\b", "handseals"),
    (r"\bauto ?(?=dodg|hit)", "auto-"),
    (r" ?/ ?(?:rnd|round|rd|turn|r)\b|\b(?:per|each|every) (?:rnd|round|turn)\b", " per round"),
    (r"\b(cp|hp|ap|damage|times|uses?) a (?:rnd|round|turn)\b", r"\1 per round"),
    (r"\b(?:a|one) (?:full |whole )?(?=rounds?\b)", "1 "),
    (r"(?<=\d )(?:full|whole) (?=rounds?\b)", ""),
    (r"\b(?:fight|combat|encounter|match)\b", "battle"),
    (r"\b(?:enemies|opponents|foes|victims)\b", "targets"),
    (r"\b(?:enemy|opponent|foe|victim|captive)(?=\b|'s)", "target"),
    (r"\b(?:caster|wearer|bearer|wielder)(?=s?\b)", "user"),
    (r"\b(?:as many as|a maximum of|a max of|no more than|at most(?= \d))", "up to"),
    (r"^(?:drains|takes) (\d+ cp) from (?:the user|you)\b", r"costs \1"),
    (r"\b(?:odds|probability)\b", "chance"),
    (r"\bw/ ?(?!o\b)", "with "),
    (r"\bbetween ([\d.]+) and (?=\d)", r"\1-"),
    (r"\b(?:a )?1 in (2|4|5|10|20) chance", lambda odds: f"{100 // int(odds[1])}% chance"),
    (r"\b1/(2|4|5|10)(?= of the user's)", lambda part: f"{100 // int(part[1])}%"),
    (r" {2,}", " "),
)
_PAIR = rf"(?<![\d./])([+-]?{N})(%| [ch]p)? ?/ ?([+-]?{N})(?![\d/]|%/)(%?)"
_AT = r"(?:(?:at|when|once|if|for|after|with|on|1 times) )?(?:(?:it is|it's|the) )?"
_FIRST, _MASTER = r"(?:rank 1|r1|unmastered)", r"(?:master(?:ed|y)?(?: rank)?|rank 2|r2)"
# `185 cp (230 cp when mastered)`, or `330 at rank 1, 410 once mastered`.
_SPELT_PAIR = (
    rf"(?<![\d./])(?P<first>[+-]?{N}%?)(?P<unit>(?: (?:[chap]p|damage|accuracy|dc))?(?: per round)?)"
    rf"(?: {_AT}{_FIRST}| \({_FIRST}\))?(?:,? (?:or|and)|[,;]| /)? (?P<open>\()?(?:(?:ris|"
    r"increas|dropp)ing to )?"
    rf"(?P<master>[+-]?{N}%?)(?P<again>(?P=unit)| cp| damage)? (?:{_AT}{_MASTER}\b|\({_MASTER}\))(?(open)\))"
)
_SENTENCE_END = (
    r"(?<=[.!?])(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bvs\.)(?<!\bmax\.)\s+(?![^()]{0,200}\))|(?<=\.\))\s+"
)


def sentences(text: str) -> list[str]:
    """A bracketed aside is never cut in two."""
    return [each for each in re.split(_SENTENCE_END, text) if re.search(r"\w", each)]


def respelled(sentence: str) -> str:
    """`Hits twice for 1,200dmg.` as `hits 2 times for 1200 damage`."""
    words = fold(sentence).rstrip(".! ")
    for pattern, respelling in _RESPELLINGS:
        words = re.sub(pattern, respelling, words)
    return words.strip()


def at_rank(words: str, master: bool) -> str:
    """Words with pairs such as `285/355`, as they read at one rank."""
    words = re.sub(
        _SPELT_PAIR,
        lambda pair: pair["master" if master else "first"] + (pair["unit"] or pair["again"] or ""),
        words,
    )
    words = re.sub(rf" \({_FIRST} ?/ ?{_MASTER}\)", "", words)
    words = re.sub(r"(?<=[a-z]) / (?=\d+ cp (?:per round|to maint|maint))", ", ", words)
    return re.sub(_PAIR, r"\3\4" if master else r"\1\4", words)
