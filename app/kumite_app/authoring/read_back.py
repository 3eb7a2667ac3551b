"""An entry read back in plain words, to compare with the text that it came from.

A ruleset words its own keys in a `read_back.toml` like the one beside this file. A key that neither has is
shown as it is, so nothing that an entry holds is left out.
"""

import re
import sys
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypeVar

from kumite import Effect, Entry, Fight, Fighter, Model, Reminder, Rulebook, show_number
from kumite.hosting.fights import Dice
from kumite.hosting.sheets import describe_entry, read_setup

M = TypeVar("M", bound=Model)

_FILE = "read_back.toml"
_BEARERS = {"defines": "whoever has it", "specials": "the target"}
_NOT_RULES = ("name", "description", "reminders", "name_only")
_GRAMMAR = {  # Where a value doesn't fit the phrase that it fills.
    r"(?<![\d,.])1 times": "once",
    r"\b1 hits have": "1 hit has",
    r"\blatest 1 debuffs": "latest debuff",
    r"\ba(?= (?:8\d?|11|18)[%.])": "an",
    r"\bi\b(?= [a-z])": "I",
    "%%": "%",
}


@dataclass(frozen=True)
class ReadBack:
    name: str
    figures: list[str]  # What each form of it costs and deals, before its user's bonuses.
    rules: list[str]  # Sentences. Those of a part, such as a special action, are indented under it.
    reminders: list[str]


class EntryReader:
    def __init__(self, rules: Rulebook, rulings: object = None) -> None:
        self._words = _words(Path(sys.modules[type(rules.ruleset).__module__].__file__ or ""))
        sheet = {"name": "Anyone", **rules.ruleset.sample}
        self._fight: Fight = Fight.begin(read_setup(rules, [sheet], {}, rulings), Dice(""))

    def read(self, entry: Entry) -> ReadBack:
        fight = self._fight
        with fight.rules.blaming():
            figures = fight.ruleset.figures(fight, fight.fighters["Anyone"], entry)
        return ReadBack(entry.name, [*figures], [*self._sentences(entry)], [*_reminders(entry)])

    def read_held(self, fight: Fight, fighter: Fighter, entry: Entry) -> ReadBack:
        """The entry as this fighter has it: at their rank of it, and at their price."""
        with fight.rules.blaming():
            own = describe_entry(fight, fighter, entry)
            entry, figures = own or (entry, fight.ruleset.figures(fight, fighter, entry))
        return ReadBack(entry.name, [*figures], [*self._sentences(entry)], [*_reminders(entry)])

    def _sentences(self, model: Model, whom: str = "") -> Iterator[str]:
        """`whom` is the one on whom an effect falls if it doesn't say."""
        if isinstance(model, Entry):
            whom = "its owner" if model.is_never_used else "the target"
        order = {key: place for place, key in enumerate(self._words["keys"])}
        for key, value, written in sorted(_given(model), key=lambda each: order.get(each[0], len(order))):
            # A figure that is all formula leaves its fixed parts at 0.
            unused = written == 0 and getattr(model, f"{key.removesuffix('_percent')}_relative", None)
            if key in _NOT_RULES or unused:
                continue
            if effects := _all(Effect, value):
                for effect in effects:
                    yield _sentence(self._effect(effect, key, whom if key == "effects" else ""))
                    for entry in (each for _, inner, _ in _given(effect) for each in _all(Entry, inner)):
                        yield from _indented([f"{entry.name}:", *_indented(self._sentences(entry))])
            elif parts := _parts_in(value):
                for name, part in parts.items():
                    inside = _indented(self._sentences(part, _BEARERS.get(key, whom)))
                    title = self._phrase("parts", key, name)
                    yield f"{title}:" if inside else f"{title}, with no rules of its own."
                    yield from inside
            elif (how := getattr(value, "how", "replace")) != "replace":  # A change to another's figure.
                figure = self._words["figures"].get(key, key.replace("_", " "))
                yield _sentence(f"its {figure} {self._phrase('changes', how, written)}")
            else:
                yield _sentence(self._phrase("keys", key, written))

    def _effect(self, effect: Effect, listed_under: str, whom: str = "") -> str:
        given = {key: (value, written) for key, value, written in _given(effect)}
        before = [
            self._phrase("before", key, given.pop(key)[1]) for key in self._words["before"] if key in given
        ]
        if effect.when and "lasts" in given and "lasts" not in effect.honours:  # How long it waits.
            before.insert(0, f"for the next {_text(given.pop('lasts')[1])}")
        given.pop("definition", None)  # A copy of what its entry defines.
        whom = "" if "on" in given or "on" not in effect.honours else whom
        main, written = given.pop(effect.key, ("", ""))
        group = "; ".join(self._effect(each, "", whom) for each in _all(Effect, main))
        if "pool" in given and effect.key in ("damage", "heal", "drain", "regain"):
            pool = _text(given.pop("pool")[1])
            written = f"{_text(written)} {'as ' * _text(written).endswith(pool)}{pool.upper()}"
        what = self._phrase("effects", effect.key, group or written)
        if "{victim}" in what:  # It goes for the target, whoever's entry it is.
            what, whom = what.replace("{victim}", "{whom}"), ""
        if "{whom}" in what:
            on = given.pop("on", ("", whom or "target"))[1]
            what, whom = what.replace("{whom}", self._phrase("after", "on", on).removeprefix("on ")), ""
        for key in [key for key in given if f"{{{key}}}" in what]:
            what = what.replace(f"{{{key}}}", _text(given.pop(key)[1]))
        if "value" in given:
            amount = _text(given.pop("value")[1])
            amount = f"x{amount[:-1]}" if amount.endswith("x") else f"{'+' * amount[0].isdigit()}{amount}"
            what = f"{amount} {what}"
        after = []
        for key, (value, written) in given.items():
            if inner := _all(Effect, value):
                after.append(f"({'; '.join(self._effect(each, key) for each in inner)})")
            else:
                names = [each.name for each in _all(Entry, value)]
                after.append(self._phrase("after", key, names or written))
        if whom and not group and effect.key != "end":
            after.append(self._phrase("after", "on", whom))
        return ", ".join(filter(None, [self._words["lists"].get(listed_under), *before, what, *after]))

    def _phrase(self, table: str, key: str, written: object) -> str:
        phrases = self._words[table]
        if key in ("if", "provided") and isinstance(written, list):
            written = ", and ".join(written)
        exact = phrases.get(f"{key}={str(written).lower()}")
        if not exact and (written is False or key not in phrases):
            return key.replace("_", " ") if written is True else f"{key.replace('_', ' ')} {_text(written)}"
        return (exact or phrases[key]).replace("{}", _text(written))


@cache
def _words(ruleset_file: Path) -> dict[str, dict[str, str]]:
    paths = (Path(__file__).with_name(_FILE), ruleset_file.with_name(_FILE))
    common, *own = (tomllib.loads(path.read_text(encoding="utf-8")) for path in paths if path.is_file())
    return {table: phrases | (own[0].get(table, {}) if own else {}) for table, phrases in common.items()}


def _given(model: Model) -> Iterator[tuple[str, object, object]]:
    """Each key that was written, with its value as read and as plain data."""
    written = model.written()
    for name, field in type(model).model_fields.items():
        if written.get(key := field.alias or name) not in (None, "", [], {}):
            value = getattr(model, name)
            yield key, value, str(value) if key == "uses" else written[key]  # A file may omit `per battle`.


def _all(kind: type[M], value: object) -> list[M]:
    return [each for each in value if isinstance(each, kind)] if isinstance(value, tuple) else []


def _indented(lines: Iterable[str]) -> list[str]:
    return [f"  {line}" for line in lines]


def _parts_in(value: object) -> Mapping[str, Model]:
    parts = value if isinstance(value, Mapping) else {"": value}
    return {name: part for name, part in parts.items() if isinstance(part, Model)}


def _reminders(model: Model, within: str = "") -> Iterator[str]:
    for _, value, _ in _given(model):
        for each in _all(Reminder, value):
            other = f"With {each.other}: " if each.other else ""
            yield f"{within}{other}{f'When {each.when}: ' if each.when else ''}{each.text}"
        for name, part in _parts_in(value).items():
            yield from _reminders(part, f"({name}) " if name else within)


def _text(written: object) -> str:
    if isinstance(written, Mapping):
        return "; ".join(f"{key.replace('_', ' ')}: {_text(value)}" for key, value in written.items())
    if isinstance(written, list | tuple):
        return ", ".join(map(_text, written))
    if isinstance(written, bool):
        return "yes" if written else "no"
    if isinstance(written, int):
        return show_number(written)
    return str(written).removeprefix("=").replace("_", " ")


def _sentence(words: str) -> str:
    for slip, mended in _GRAMMAR.items():
        words = re.sub(slip, mended, words)
    return f"{words[:1].upper()}{words[1:].rstrip('.')}."
