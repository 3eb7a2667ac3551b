"""Dice as people type them to a chat bot or a forum's roller: wrapped, and followed by words."""

import re

from kumite.refusals import Refusal
from kumite.sheets.dice_expressions import Expression, Wrapped
from kumite.sheets.dice_hints import OR_BRACKET_IT, spelling_of
from kumite.sheets.dice_notation import read_dice, tidy_dice
from kumite.words import quote

# Each has the dice, and may have words that go with them.
_WRAPPERS = (
    r"`+(?P<dice>[^`]+)`+(?P<words>.*)",
    r"(?:[/!.$?]r(?:oll)?|roll)(?![a-ce-z]):?(?P<dice>.+)(?P<words>)",
    r"\[\[(?P<dice>.+)\]\](?P<words>.*)",
    r"\[(?:roll|dice)\d*\](?P<dice>.+)\[/(?:roll|dice)\d*\](?P<words>.*)",
    r"\[(?:roll|dice)=(?P<dice>\d*d[\d%][^\]]*)\](?P<words>[^\[]*)(?:\[/(?:roll|dice)\])?",
    r"\[(?:roll|dice)=(?P<words>[^\]]*)\](?P<dice>.+)\[/(?:roll|dice)\]",
)
_OUTSIDE_LABEL = r"(?![^\[]*\])"
_NOTATION = (
    r"(?:df|d(?=[\d%])|k[hl]?|[dp][hl]|r[ro]?|e|x|cs|(?:min?|max?)(?=\d))"
    r"(?![^\W\d]|['-][^\W\d]{2}|'s)"
)
_WORDS = re.compile(
    rf"""(?:[:,;]? (?=[("']?(?!{_NOTATION})[^\W\d])| ?#(?!\d*d\d)){_OUTSIDE_LABEL}""", re.IGNORECASE
)
_EDGE = r"\(?(?:with |at |w/ ?)?(adv|advantage|dis|disadv|disadvantage)\)?"
_ONE_D20 = re.compile(rf"(?<![\w,.])1?d20(?![\w!,<>=]){_OUTSIDE_LABEL}", re.IGNORECASE)
_HARMLESS_NUMBER = r"\b(?:dc|ac|vs\.?|round|turn) ?\d+\b|\b\d+(?:st|nd|rd|th)\b"


def read_chat_dice(typed: str) -> Expression:
    """Read a roll such as `/r 1d20+5 adv stealth`. Words that follow it are its label."""
    text = _unwrapped(tidy_dice(typed))
    text = re.sub(rf"(?<=\d)(?=(?:adv|dis)\b){_OUTSIDE_LABEL}", " ", text, flags=re.IGNORECASE)
    dice, words = _split(text)
    if edge := _edge_in(words):
        before, after = words[: edge.start()], words[edge.end() :]
        dice, words = _split(f"{_with_edge(dice, edge[1])} {before} {after}")
    expression = read_dice(dice)
    if not words:
        return expression
    _check_label(words)
    label = f" [{words.replace('[', '(').replace(']', ')')}]"
    return Expression(expression.text + label, Wrapped("", expression.tree, label), ())


def _unwrapped(text: str) -> str:
    for wrapper in _WRAPPERS:
        if match := re.fullmatch(wrapper, text, re.IGNORECASE):
            return _unwrapped(f"{match['dice'].strip()} {match['words'].strip()}".strip())
    return text


def _split(text: str) -> tuple[str, str]:
    dice, *words = _WORDS.split(" ".join(text.split()), maxsplit=1)
    return dice, "".join(words).strip()


def _edge_in(words: str) -> re.Match[str] | None:
    """Advantage or disadvantage, as the first word or the last. Elsewhere it may be only prose."""
    if re.search(r"\b(no|not|without|lost|loses?|of)\b", words, re.IGNORECASE):
        return None
    first = re.match(rf"{_EDGE}[,:]?(?= |$|[-+]\d)", words, re.IGNORECASE)
    return first or re.search(rf" {_EDGE}$", words, re.IGNORECASE)


def _with_edge(dice: str, word: str) -> str:
    twice = "2d20kh1" if word.lower().startswith("adv") else "2d20kl1"
    dice, found = _ONE_D20.subn(twice, dice)
    if found != 1:
        raise Refusal(f"{quote(word)} needs one plain d20 to roll twice.", f"Write it out, as in {twice}.")
    return dice


def _check_label(words: str) -> None:
    mend = spelling_of(words)
    figures = re.search(r"\d|(?<!\w)[-+*/×÷]|\+", re.sub(_HARMLESS_NUMBER, "", words, flags=re.IGNORECASE))
    if mend or figures:
        raise Refusal(
            f"{quote(words)} might be meant to change the roll.",
            OR_BRACKET_IT(otherwise=mend or "Put all the dice and numbers first."),
        )
