"""What a sheet's form holds: a file's data put into its controls, and read out of them again.

A control's name is its path, such as `sheet.weapons.0.type`. A value that its control can't hold, such as
a technique written out in full, is shown as YAML under that name and `:yaml`, so that saving never loses it.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from werkzeug.datastructures import MultiDict

from kumite import Refusal
from kumite.hosting.remedies import reworded
from kumite.refusals import Problem, Where
from kumite.words import fold_key
from kumite_app.files.document import Document, as_yaml
from kumite_app.web.mends import WORDING
from kumite_app.web.sheet_form import YES_OR_NO, FormField

_EMPTY: tuple[object, ...] = (None, "", [], {})


class FormValues:
    def __init__(self, form: FormField, typed: MultiDict[str, str]) -> None:
        self.form, self.typed = form, typed
        self.faults: dict[str, list[str]] = {}  # By the name of the control at fault.
        self._names: dict[Where, str] = {}
        self._problems: list[Problem] = []

    @classmethod
    def of(cls, form: FormField, data: object) -> "FormValues":
        return cls(form, MultiDict(list(_shown(form, "sheet", data))))

    def rows(self, name: str) -> list[int]:
        """The numbers of a list's rows."""
        pattern = re.compile(rf"{re.escape(name)}\.([0-9]{{1,4}})(?![0-9])")
        return sorted({int(found[1]) for key in self.typed if (found := pattern.match(key))})

    def holds(self, name: str) -> bool:
        """Whether anything is typed, or at fault, in a control or those inside it."""
        used = [*self.faults, *(key for key, value in self.typed.items(multi=True) if value)]
        return any(key == name or key.startswith((f"{name}.", f"{name}:")) for key in used)

    def read(self, before: "FormValues | None" = None) -> dict[str, Any]:
        """The data, without what was left empty. What was blank `before` may stay so."""
        data = self._value(self.form, "sheet", (), before)
        if self._problems:
            raise Refusal.of(self._problems)
        return data if isinstance(data, dict) else {}

    def blame(self, problems: Iterable[Problem]) -> None:
        """Put each problem beside the control that is nearest to its place."""
        for problem in problems:
            places = (problem.where[:length] for length in range(len(problem.where), 0, -1))
            if name := next((self._names[place] for place in places if place in self._names), None):
                self.faults.setdefault(name, []).append(
                    f"{problem.cause} {reworded(problem, WORDING).mend}".strip()
                )

    def _value(self, item: FormField, name: str, where: Where, before: "FormValues | None" = None) -> Any:
        self._names[where] = name
        typed = self.typed.get(name, "").strip()
        if item.kind == "yaml" or f"{name}:yaml" in self.typed:
            return self._yaml(self.typed.get(f"{name}:yaml", ""), where)
        if item.asked and not typed and (before is None or before.holds(name)):
            mend = f"Type a number. The default is {item.default}."
            self._problems.append(Problem(f"{item.label.capitalize()} is blank.", mend, where))
        match item.kind:
            case "group":
                data = {
                    part.key: self._value(part, f"{name}.{part.key}", (*where, part.key), before)
                    for part in item.parts
                }
                return {key: value for key, value in data.items() if value not in _EMPTY}
            case "effect":
                return self._effect(item, name, where)
            case "choice" if item.choices == YES_OR_NO and typed in YES_OR_NO:
                return typed == "true"
            case "place":
                place = [self._value(part, f"{name}.{part.key}", (*where, part.key)) for part in item.parts]
                return None if place == ["", ""] else place
            case "rows":
                rows = enumerate(self._kept(name))
                return [self._value(item.parts[0], row, (*where, place)) for place, row in rows]
            case "pairs":
                return self._pairs(item, name, where)
            case "names":
                return [each.strip() for each in self.typed.getlist(name) if each.strip()]
            case "flag":
                return bool(typed) or None
            case "number" if re.fullmatch(r"-?[0-9]{1,18}", typed):
                return int(typed)
        return typed

    def _effect(self, item: FormField, name: str, where: Where) -> Any:
        kind = self.typed.get(f"{name}:kind", "")
        if kind not in item.kinds():
            self._problems.append(Problem("An effect has no kind.", "Choose one, or tick Remove.", where))
            return None
        data = self._value(item.kinds()[kind], name, where)
        if kind not in data:
            self._problems.append(Problem(f"An effect's '{kind}' is blank.", "Fill it in.", (*where, kind)))
        return data

    def _kept(self, name: str) -> list[str]:
        rows = (f"{name}.{number}" for number in self.rows(name))
        return [row for row in rows if self.holds(row) and f"{row}:remove" not in self.typed]

    def _pairs(self, item: FormField, name: str, where: Where) -> dict[str, Any]:
        pairs, held = {}, item.parts[1]
        for row in self._kept(name):
            key = self.typed.get(f"{row}.name", "").strip()
            if not key or key in pairs:
                self._problems.append(Problem("Each row needs a name of its own.", "", where))
            pairs[key] = self._value(held, f"{row}.{held.key}", (*where, key))
        return pairs

    def _yaml(self, text: str, where: Where) -> object:
        try:
            return Document(text.replace("\r\n", "\n"), "").data
        except Refusal as refusal:
            self._problems += [Problem(each.cause, each.mend, where) for each in refusal.problems]
            return None


def _own_key(item: FormField, key: str) -> str:
    return item.spellings.get(fold_key(key), fold_key(key))


def _kind_of(item: FormField, value: Any) -> str | None:
    """The kind of effect whose controls hold every key of the value."""
    keys = map(fold_key, value) if isinstance(value, dict) else ()
    return next((key for key in keys if key in item.kinds() and _fits(item.kinds()[key], value)), None)


def _fits(item: FormField, value: Any) -> bool:
    match item.kind:
        case "effect":
            return _kind_of(item, value) is not None
        case "choice" if item.choices == YES_OR_NO and isinstance(value, bool):
            return True
        case "group":
            keys = {part.key for part in item.parts}
            return isinstance(value, dict) and len({_own_key(item, key) for key in value} & keys) == len(
                value
            )
        case "place":
            return isinstance(value, list) and len(value) == len(item.parts)
        case "rows":
            return isinstance(value, list)
        case "pairs":
            return isinstance(value, dict)
        case "names":
            return isinstance(value, list) and all(isinstance(each, str) for each in value)
        case "flag":
            return isinstance(value, bool)
    return item.kind != "yaml" and type(value) in (str, int) and "\n" not in str(value)


def _shown(item: FormField, name: str, value: Any) -> Iterator[tuple[str, str]]:
    if value in _EMPTY:
        return
    if not _fits(item, value):
        yield f"{name}:yaml", as_yaml(value).removesuffix("...\n")
    elif item.kind == "effect" and (kind := _kind_of(item, value)):
        yield f"{name}:kind", kind
        yield from _shown(item.kinds()[kind], name, value)
    elif item.kind == "choice" and isinstance(value, bool):
        yield name, str(value).lower()
    elif item.kind in ("group", "place"):
        keys = [_own_key(item, key) for key in value] if item.kind == "group" else "xy"
        given = dict(zip(keys, value.values() if item.kind == "group" else value, strict=True))
        for part in item.parts:
            yield from _shown(part, f"{name}.{part.key}", given.get(part.key))
    elif item.kind == "rows":
        for number, each in enumerate(value):
            yield from _shown(item.parts[0], f"{name}.{number}", each)
    elif item.kind == "pairs":
        for number, (key, each) in enumerate(value.items()):
            yield f"{name}.{number}.name", key
            yield from _shown(item.parts[1], f"{name}.{number}.{item.parts[1].key}", each)
    elif item.kind == "names":
        yield from ((name, each) for each in value)
    elif value is not False:
        yield name, str(value)


def _untouched(item: FormField, value: Any) -> Any:
    """What a control that shows the value gives back, if nobody changes it."""
    return FormValues.of(item, value)._value(item, "sheet", ())


def in_own_spelling(item: FormField, old: Any, new: Any) -> Any:
    """The form's data with the file's own keys, in its order, so that what didn't change isn't rewritten."""
    if _untouched(item, old) == new:
        return old
    if item.kind == "effect" and (kind := _kind_of(item, old)) and kind == _kind_of(item, new):
        return in_own_spelling(item.kinds()[kind], old, new)
    if item.kind == "rows" and _fits(item, old) and _fits(item, new):
        if len(old) != len(new):
            known = [(_untouched(item.parts[0], each), each) for each in old]
            return [next((own for shown, own in known if shown == each), each) for each in new]
        return [in_own_spelling(item.parts[0], *pair) for pair in zip(old, new, strict=True)]
    if not (item.kind == "group" and _fits(item, old) and isinstance(new, dict)):
        return old if str(old) == str(new) else new
    parts, rest, data = {part.key: part for part in item.parts}, dict(new), {}
    for key, value in old.items():
        own = _own_key(item, key)
        if own in rest:
            data[key] = in_own_spelling(parts[own], value, rest.pop(own))
        elif not any(_shown(parts[own], own, value)):
            data[key] = value
    return data | rest
