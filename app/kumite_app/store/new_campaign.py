"""A new campaign's folder, with examples cut from the ruleset's own demo."""

import json
import re
import textwrap
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from kumite import Model, Refusal, Rulebook, fold
from kumite.hosting.fights import to_plain
from kumite.words import fold_key
from kumite_app.files.document import Document, as_yaml
from kumite_app.files.encounter import demo_document, example_sheet
from kumite_app.files.rules import CAMPAIGN_FILE, load_rules
from kumite_app.files.text import write_all
from kumite_app.store.database import MARKER_FILE, STORE_FILE
from kumite_app.store.service import Store

_CAMPAIGN = """\
# A fight takes these settings when it starts. Editing them changes only later fights.
ruleset: {ruleset}

# House rules, by name and in order: installed ones, or Python files in house_rules/.
# house_rules: [my_rule]
"""
_RULINGS = "\n# Where the rules leave a choice. To change one, uncomment it and the next line.\n# rulings:\n"
_SHEET = """\
# An example character. Copy this file to make another, and see its numbers with:
#   kumite sheet characters/{file}
"""
_TECHNIQUES = """\
# What the sheets in characters/ may name. Add to this file, or put more files beside it.
# Mark one 'manual: true' if the moderator should call its effect. 'kumite check' finds mistakes.
"""


def make_campaign(folder: Path, ruleset: str) -> list[str]:
    """Write the folder, whole or not at all, and name its example characters."""
    rules = load_rules(ruleset)
    demo = demo_document(rules.ruleset)
    data = demo.mapping("an encounter")
    files = {Path("techniques", "examples.yaml"): _TECHNIQUES + _sections(demo, rules.ruleset.sections)}
    names = []
    for place, fighter in enumerate(data["fighters"]):
        sheet = example_sheet(fighter)
        names.append(next(str(value) for key, value in sheet.items() if fold_key(key) == "name"))
        path = Path("characters", re.sub(r"\W+", "_", fold(names[-1])) + ".yaml")
        more = _commented(rules.sheet, [*map(fold_key, sheet), "team"], "")
        files[path] = _SHEET.format(file=path.name) + _sheet(demo, place, sheet) + _optional(more)
    files[Path(CAMPAIGN_FILE)] = _settings(rules, data.get("scene"))
    files[Path("house_rules", "README.txt")] = "Start a house rule here with 'kumite new-rule NAME'.\n"
    _write(folder, files)
    return names


def _write(folder: Path, files: dict[Path, str]) -> None:
    for taken in (folder / CAMPAIGN_FILE, folder / STORE_FILE, folder / MARKER_FILE):
        if taken.exists():
            raise Refusal(f"{folder} already holds a campaign.", "Choose another folder.")
    write_all([(folder / path, text, False) for path, text in files.items()])
    try:
        Store(folder).revision()
    except Refusal:
        for path in (*files, Path(STORE_FILE), Path(MARKER_FILE)):
            (folder / path).unlink(missing_ok=True)
        raise


def _settings(rules: Rulebook, scene: object) -> str:
    rulings = "".join(_commented(rules.rulings, (), "  "))
    text = _CAMPAIGN.format(ruleset=rules.ruleset.name) + (rulings and _RULINGS + rulings)
    return f"{text}\n{as_yaml({'scene': scene})}" if scene else text


def _commented(model: type[Model], given: Iterable[str], indent: str) -> Iterator[str]:
    """A comment for each other key that may be set, with its default."""
    skipped = set(given)
    for name, field in model.model_fields.items():
        if (key := field.alias or name) not in skipped and not field.is_required():
            default = to_plain(Any, field.get_default(call_default_factory=True))
            value = default if isinstance(default, str) else "" if default is None else json.dumps(default)
            setting = f"# {indent}{key}: {value}"
            yield f"{setting:<34} # {field.description}\n" if field.description else f"{setting.rstrip()}\n"


def _optional(comments: Iterable[str]) -> str:
    text = "".join(comments)
    return text and f"\n# A sheet may also have:\n{text}"


def _sections(demo: Document, sections: Iterable[str]) -> str:
    known = list(sections)
    keys = [key for key in demo.data if fold_key(key) in known]
    return "\n".join(_or_plain(_cut(demo, (key,)), {key: demo.data[key]}) for key in keys)


def _sheet(demo: Document, place: int, sheet: dict[str, Any]) -> str:
    text = re.sub(r"(?m)^( *)- ", r"\1  ", _cut(demo, ("fighters", place)), count=1)
    return _or_plain(re.sub(r"(?m)^(?:team|tactics):.*\n(?: .*\n)*", "", _flush_left(text)), sheet)


def _flush_left(text: str) -> str:
    """Line up the comments above a list's item with the item's keys."""
    lines = text.splitlines(keepends=True)
    above = next(place for place, line in enumerate(lines) if not line.lstrip().startswith("#"))
    return "".join(line.lstrip() for line in lines[:above]) + textwrap.dedent("".join(lines[above:]))


def _cut(demo: Document, where: tuple[str | int, ...]) -> str:
    """The lines of one key or list item, with the comments just above it."""
    lines = demo.text.splitlines(keepends=True)
    first = last = demo.line(where) - 1
    indent = _indent(lines[first])
    for number in range(first + 1, len(lines)):
        if _indent(lines[number]) > indent and lines[number].strip():
            last = number
        elif lines[number].strip() and not lines[number].lstrip().startswith("#"):
            break
    while first and lines[first - 1].startswith(" " * indent + "#"):
        first -= 1
    return "".join(lines[first : last + 1]).rstrip() + "\n"


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _or_plain(text: str, data: dict[str, Any]) -> str:
    """The cut text if it reads as the same data, or else the data written afresh."""
    with suppress(Refusal):
        if Document(text, "").data == data and not re.search(r"(?m)^\{", text):
            return text
    return as_yaml(data)
