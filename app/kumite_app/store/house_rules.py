"""A fight keeps the hash of each house rule, so that an edit never changes its play unnoticed."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from kumite import Refusal, Rulebook
from kumite.refusals import Problem
from kumite_app.files.rules import campaign_rule_files, load_rules
from kumite_app.files.text import read_text
from kumite_app.store.fight_log import FightLog
from kumite_app.store.log_entries import Hashes


def rules_now(fight_log: FightLog, folder: Path) -> Rulebook:
    """A fight's rules as their files now stand. They are cached until a file is edited."""
    names = tuple(fight_log.house_rules)
    texts = tuple((path, read_text(path)) for path in campaign_rule_files(folder)) if names else ()
    return _rulebook(fight_log.ruleset, names, folder.resolve(), texts)


@lru_cache(maxsize=8)
def _rulebook(ruleset: str, names: tuple[str, ...], folder: Path, texts: object) -> Rulebook:
    return load_rules(ruleset, names, folder)


def hashes_of(rules: Rulebook) -> Hashes:
    return {
        rule.name: sha256(read_text(Path(rule.module.__file__ or "")).encode()).hexdigest()
        for rule in rules.house_rules
    }


def changed_since(recorded: Hashes, rules: Rulebook) -> Hashes:
    """The new hash of each rule that differs, under the name that was recorded."""
    pairs = zip(recorded.items(), hashes_of(rules).values(), strict=False)
    return {name: now for (name, was), now in pairs if was != now}


def refuse_changed(names: Sequence[str], accept: Callable[..., str]) -> None:
    """Refuse these rules, if any. `accept` gives the mend for a `rule`."""
    if names:
        raise Refusal.of(
            Problem(
                f"The house rule {name} has changed since this fight last played by it.",
                accept(rule=name),
            )
            for name in names
        )
