"""The words that a condition may use, so that one which could never hold is refused as its file loads.

A rule adds words by listing them in `CONDITION_WORDS` and answering the hook `condition_word`.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from kumite.refusals import Refusal
from kumite.sheets.condition_tests import (
    COUNTS,
    ROLES,
    STANDINGS,
    TECHNIQUES,
    AmountTest,
    CarryTest,
    FigureTest,
    Test,
)
from kumite.words import fold_key, listed, nearest, quote

if TYPE_CHECKING:
    from kumite.loading.rulebook import Rulebook
    from kumite.sheets.catalogue import Catalogue

_MOST_LISTED = 12
_SLIP = 0.85  # How alike two names are, if one may be a slip for the other.


def rule_words(rules: Rulebook, name: str = "CONDITION_WORDS") -> list[str]:
    return [word for plugin in (*rules.built_in, *rules.house_rules) for word in plugin.names(name)]


def status_words(rules: Rulebook) -> list[str]:
    """What a fighter may be or have, whatever the group's files say."""
    return [*STANDINGS, *(name for name, kind in rules.statuses.items() if kind.shown), *rule_words(rules)]


def check_amount(test: AmountTest, rules: Rulebook) -> None:
    counts = () if test.percent or test.lost else (*COUNTS, *rule_words(rules))
    _among(test.what, [*rules.gauges, *counts], "pool")


def check_test(test: Test, catalogue: Catalogue) -> None:
    """Refuse a word that neither the rules nor the group's files give."""
    rules = catalogue.rules
    if isinstance(test, FigureTest):
        _among(test.what, ["rank", *rules.gauges], "figure of a technique")
        return
    choices = sorted(catalogue.words("choose"))
    subjects = [*ROLES, *choices, *rule_words(rules)]
    names = sorted(catalogue.words("name") | catalogue.words("defines"))
    if isinstance(test, AmountTest | CarryTest):
        _among(test.who, subjects, "fighter or choice")
    if isinstance(test, AmountTest):
        if test.what.startswith("stacks of "):
            _among(test.what.removeprefix("stacks of "), [*status_words(rules), *names], "status")
        else:
            check_amount(test, rules)
        return
    _among(test.who, [*subjects, *TECHNIQUES], "fighter or choice")
    options = sorted(catalogue.words(fold_key(test.who)) - {"enemy", "ally"}) if test.who in choices else ()
    for word in test.words:
        if isinstance(test, CarryTest):
            # A technique may need an item that nobody has yet, so only a slip for a known one is refused.
            if nearest(word, items := [*names, *sorted(catalogue.words("items"))], _SLIP):
                _among(word, items, "item")
        elif test.who in TECHNIQUES:
            _among(word, [*_tags(catalogue), *names], "kind of technique")
        elif options:
            _among(word, options, f"option for {test.who}")
        elif test.who not in rule_words(rules):
            _among(word, [*status_words(rules), *ROLES, *choices, *names], "status or choice")


def technique_words(rules: Rulebook) -> list[str]:
    """All that a modifier's `only` could name, and the rules' own `TAGS`. `<key>` is a file's word."""
    tags = dict.fromkeys(tag for each in rules.quantities.values() for tag in each.tags or ())
    return [*tags, *rule_words(rules, "TAGS")]


def _tags(catalogue: Catalogue) -> Iterator[str]:
    for tag in technique_words(catalogue.rules):
        yield from sorted(catalogue.words(tag.strip("<>"))) if tag.startswith("<") else [tag]


def _among(word: str, known: Iterable[str], what: str) -> None:
    words = [*dict.fromkeys(known)]
    if fold_key(word) in map(fold_key, words):
        return
    close = nearest(word, words)
    some = "Choose from" if len(words) <= _MOST_LISTED else "Write one like"
    mend = f"Did you mean '{close}'?" if close else f"{some} {listed(words[:_MOST_LISTED], 'or')}."
    raise Refusal(f"There is no {what} {quote(word)}.", mend if words else "Define it first.")
