"""The words that a filter such as `only: fire` may name, so that one which could never hold is refused.

A tag like `<element>` stands for whatever the group's files give under that key.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING

from kumite.refusals import Refusal
from kumite.words import fold, fold_key, listed, nearest, quote

if TYPE_CHECKING:
    from kumite.sheets.sheets import Catalogue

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


def check_tag(catalogue: Catalogue, key: str, word: str, tags: Collection[str], what: str) -> None:
    """A house rule that gives numbers tags of its own lists them in `TAGS`."""
    fixed = [tag for tag in tags if not tag.startswith("<")]
    if word in fixed or any(word in rule.names("TAGS") for rule in catalogue.rules.house_rules):
        return
    keys = [tag.strip("<>") for tag in tags if tag.startswith("<")]
    if any(word in catalogue.words(each) for each in keys):
        return
    if close := nearest(
        word, [*fixed, *sorted(own for each in keys for own in catalogue.words(each))], _ALIKE
    ):
        mend = f"Did you mean '{close}'?"
    elif keys:
        mend = f"Write one like {listed(fixed[:3], 'or')}, or an entry's {listed(keys[:2], 'or')}."
    else:
        mend = f"Choose from {listed(fixed, 'or')}." if fixed else f"Take '{key}' out."
    raise Refusal(f"{quote(word)} would never apply: {what} never has that tag.", mend, (key,))
