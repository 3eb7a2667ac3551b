"""The short ways to name a fighter: `Sora` or `Sora Mizuno` for Mizuno Sora."""

import re
from collections.abc import Iterable
from functools import lru_cache

from kumite.refusals import Refusal
from kumite.words import choose, fold, listed, quote

# Words of a name, as in `Ren of the Sand`, that call nobody by themselves.
_SMALL = frozenset(["the", "of", "no", "de", "von", "van", "and", "at", "on", "to", "in", "me", "my", "all"])


@lru_cache(maxsize=256)
def short_names(names: tuple[str, ...]) -> dict[str, list[str]]:
    """Whom each short form may mean. The forms are folded, and none is somebody's whole name."""
    meant: dict[str, list[str]] = {}
    whole = set(map(fold, names))
    for name in dict.fromkeys(names):
        for form in _short_forms(fold(name), whole):
            meant.setdefault(form, []).append(name)
    return {form: fighters for form, fighters in meant.items() if form not in whole}


def _short_forms(name: str, everyone: set[str]) -> set[str]:
    # Neither `Aiko's Toad` nor `Aiko Clone 1` is ever called Aiko.
    _, owned, own = name.rpartition("'s ")
    if name[-1:].isdigit() and (maker := " ".join(name.split()[:-2])) in everyone:
        owned, own = maker, name.removeprefix(f"{maker} ")
    words = [word.strip("\"',()") for word in own.split()]
    forms = {word for word in words if re.search(r"[^\W\d_]{2}", word) and word not in _SMALL}
    if owned:
        return forms | {own}
    plain = re.sub(r' ?"[^"]*"| ?\([^()]*\)|,', "", own).split()  # Less any nickname.
    turned = (" ".join(plain[cut:] + plain[:cut]) for cut in range(len(plain)))
    return forms | set(turned)


def refuse_if_shared(typed: str, names: Iterable[str]) -> None:
    """Refuse a short name that several fighters answer to."""
    meant = short_names(tuple(names)).get(fold(typed), [])
    if len(meant) > 1:
        raise Refusal(f"{quote(typed)} may mean {listed(meant, 'or')}.", "Write more of the name.")


def choose_name(typed: str, names: Iterable[str], what: str = "fighter") -> str:
    """Like `choose`, but a short form will do if it can mean only one of them."""
    known = tuple(names)
    if typed in known:
        return typed
    refuse_if_shared(typed, known)
    meant = short_names(known).get(fold(typed))
    return meant[0] if meant else choose(typed, known, what)
