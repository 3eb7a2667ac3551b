"""The words that a filter such as `only: fire` may name, so that one which could never hold is refused.

A tag like `<element>` stands for whatever the group's files give under that key.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from typing import TYPE_CHECKING

from kumite.refusals import Refusal
from kumite.words import fold, fold_key, listed, nearest, quote

if TYPE_CHECKING:
    from kumite.engine.fight import Fight
    from kumite.engine.numbers import Quantity
    from kumite.loading.rulebook import Rulebook

_ALIKE = 0.7  # How like a known word a slip must be.


def words_by_key(typed: object) -> dict[str, set[str]]:
    """Every word that data gives under each key, at any depth."""
    found: dict[str, set[str]] = defaultdict(set)
    unread = [("", typed)]
    while unread:
        key, value = unread.pop()
        if isinstance(value, Mapping):
            found[key].update(fold(str(inner)) for inner in value)
            unread += [(fold_key(str(inner)), each) for inner, each in value.items()]
        elif isinstance(value, list | tuple):
            unread += [(key, each) for each in value]
        elif isinstance(value, str | int) and key not in ("description", "reminders"):
            found[key].update(map(fold, (str(value), *str(value).split(","))))
    return found


def check_call_tags(fight: Fight, words: Collection[str], quantity: Quantity) -> None:
    """Check a call's `only`, where the group's own words are those on the fighters' sheets."""
    if words and quantity.tags is not None:
        given = words_by_key([fighter.sheet.written() for fighter in fight.fighters.values()])
        for word in words:
            check_tag(fight.rules, given.__getitem__, "only", word, quantity.tags, quantity.title)


def check_tag(
    rules: Rulebook,
    given: Callable[[str], Collection[str]],
    key: str,
    word: str,
    tags: Collection[str],
    what: str,
) -> None:
    """Refuse a word, written under `key`, that is none of the tags of `what` or a house rule's `TAGS`."""
    fixed = [tag for tag in tags if not tag.startswith("<")]
    if word in fixed or any(word in rule.names("TAGS") for rule in rules.house_rules):
        return
    keys = [tag.strip("<>") for tag in tags if tag.startswith("<")]
    if any(word in given(each) for each in keys):
        return
    if close := nearest(word, [*fixed, *sorted(own for each in keys for own in given(each))], _ALIKE):
        mend = f"Did you mean '{close}'?"
    elif keys:
        mend = f"Write one like {listed(fixed[:3], 'or')}, or an entry's {listed(keys[:2], 'or')}."
    else:
        mend = f"Choose from {listed(fixed, 'or')}." if fixed else f"Take '{key}' out."
    raise Refusal(f"{quote(word)} would never apply: {what} never has that tag.", mend, (key,))
