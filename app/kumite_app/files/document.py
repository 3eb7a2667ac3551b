"""A YAML file as plain data that remembers its lines.

Only whole numbers, true, false and null are converted. All else stays text for the models to read, so
`1.10`, `007` and `123e4567` arrive as typed.
"""

from __future__ import annotations

import copy
import io
import re
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.representer import SafeRepresenter

from kumite import Refusal, limits
from kumite.refusals import Problem, Where
from kumite.words import fold_key, quote, tidy
from kumite_app.files.text import read_text, rewording

_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,17}")
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_LOST_TAIL = re.compile(r" +#\d[^\n]{0,20}")
_SPLIT_NUMBER = re.compile(r",\d{3}(?!\d)")
_HARD_SPACES = str.maketrans("\u00a0\u202f\u2007\u2028\u2029\x85", "      ", "\u200b\ufeff")
_INVISIBLE = "[\x85\xa0\u2007\u200b\u2028-\u202f\u2066-\u2069\ufeff]"


@dataclass(slots=True, eq=False, repr=False)
class _Node:
    """A value, with the lines that it and its parts are on."""

    value: Any
    line: int
    parts: dict[Any, tuple[int, _Node]] = field(default_factory=dict)  # Each with its key's line.
    size: int = 1  # With aliases written out.
    height: int = 0
    literal: bool = False  # A `|` block, whose lines are the file's.


class Document:
    def __init__(self, text: str, file: str, most: int = limits.FILE_BYTES) -> None:
        self.text = text
        self.file = file
        self._root = _Builder(text.translate(_HARD_SPACES), file, most).root()
        self.data: Any = self._root.value

    @classmethod
    def load(cls, path: Path) -> Document:
        return cls(read_text(path), str(path))

    def mapping(self, what: str) -> dict[str, Any]:
        """The top level's keys and values, with the keys folded."""
        if not isinstance(self.data, dict):
            cause = "The file is empty." if self.data is None else f"This is not {what}."
            raise Refusal(cause, f"Write {what} as 'key: value' lines.", (), self.file, self._root.line)
        folded: dict[str, Any] = {}
        for key, value in self.data.items():
            if fold_key(key) in folded:
                cause = f"The key {quote(key)} is given twice."
                raise Refusal(cause, "Keep one.", (), self.file, self._root.parts[key][0])
            folded[fold_key(key)] = value
        return folded

    def with_items(self, key: str, places: list[int]) -> Document:
        """A copy in which the items of a top-level list are found at these places of the list as typed."""
        moved, parts = copy.copy(self), dict(self._root.parts)
        for spelt, (line, node) in self._root.parts.items():
            if fold_key(str(spelt)) == key:
                parts[spelt] = line, replace(node, parts=dict(enumerate(map(node.parts.__getitem__, places))))
        moved._root = replace(self._root, parts=parts)
        return moved

    def locate(self, problem: Problem) -> Problem:
        return problem if problem.file else replace(problem, file=self.file, line=self.line(problem.where))

    def locating(self) -> AbstractContextManager[None]:
        """Give any refusal raised inside its file and line."""
        return rewording(self.locate)

    def line(self, where: Where) -> int:
        """The line of the deepest part of the path that the file has."""
        node, line = self._root, self._root.line
        for step in where:
            if node.literal and isinstance(step, int):
                return node.line + 1 + step
            alike = (part for key, part in node.parts.items() if fold_key(str(key)) == fold_key(str(step)))
            if not (found := node.parts.get(step) or next(alike, None)):
                break
            line, node = found
        return line


class _Quoting(SafeRepresenter):
    """The writer follows YAML 1.2 and our reader 1.1, so text that they might take differently is quoted."""

    def represent_text(self, text: str) -> Any:
        doubtful = text.lower() in _WORDS or re.search(r"[?:\n]|^[“‘]", text) or re.search(_INVISIBLE, text)
        return self.represent_scalar("tag:yaml.org,2002:str", text, '"' if doubtful else None)

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Quoting.add_representer(str, _Quoting.represent_text)


def _writer(pure: bool, width: int) -> YAML:
    writer = YAML(typ="safe", pure=pure)
    writer.Representer, writer.default_flow_style, writer.width = _Quoting, None, width
    writer.sort_base_mapping_type_on_output = False  # type: ignore[assignment]
    return writer


def as_yaml(data: object) -> str:
    """Plain data as a file that a person can read and edit."""
    writer, stream = _writer(pure=True, width=110), io.StringIO()
    writer.get_serializer_representer_emitter(stream, None)  # A float can't be represented before this.
    node = writer.representer.represent_data(data)
    if hasattr(node, "flow_style"):  # A lone word or figure has none.
        node.flow_style = False
    writer.serialize(node, stream)
    return stream.getvalue()


def as_exact_yaml(data: object) -> str:
    """Plain data as YAML that reads back exactly. No line is folded, and invisible characters are escaped."""
    stream = io.StringIO()
    _writer(pure=False, width=2**30).dump(data, stream)
    # They are all in quotes.
    return re.sub(_INVISIBLE, lambda odd: f"\\u{ord(odd[0]):04x}", stream.getvalue())


class _Parser(YAML):
    def official_plug_ins(self) -> list[str]:
        """Skip ruamel's search for plug-ins, which takes a fifth of the time of reading a file."""
        return []


class _Builder:
    def __init__(self, text: str, file: str, most: int) -> None:
        self.text, self.file, self.most = text, file, most
        self.anchors: dict[str, _Node] = {}
        self.events = _Parser(typ="safe").parse(text)

    def root(self) -> _Node:
        roots = []
        try:
            for event in self.events:
                if isinstance(event, events.NodeEvent):
                    roots.append(self._node(event, 1, flow=False))
        except MarkedYAMLError as error:
            raise self._syntax(error) from None
        except YAMLError as error:
            odd = re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]", self.text)
            line = self.text.count("\n", 0, odd.start()) + 1 if odd else 1
            raise self._refuse("The file holds a control character.", "Delete it.", line) from error
        roots = [root for root in roots if root.value is not None]
        if len(roots) > 1:
            raise self._refuse("A second document starts here.", "Take out the '---'.", roots[1].line)
        return roots[0] if roots else _Node(None, 1)

    def _refuse(self, cause: str, mend: str, line: int) -> Refusal:
        return Refusal(cause, mend, (), self.file, line)

    def _syntax(self, error: MarkedYAMLError) -> Refusal:
        lines = self.text.split("\n")
        opened = error.context_mark and re.search("flow|quoted|simple key", error.context or "")
        number = min((error.context_mark if opened else error.problem_mark).line, len(lines) - 1)
        if "\t" in lines[min(error.problem_mark.line, len(lines) - 1)]:
            return self._refuse("This line has a tab.", "Indent with spaces.", error.problem_mark.line + 1)
        if lines[number].startswith("```"):
            return self._refuse("This line is a Markdown fence, not YAML.", "Delete it.", number + 1)
        if "mapping values" in error.problem:
            mend = "If the text has a colon in it, put it in quotes; otherwise check the indentation."
        elif opened:
            mend = "Check this line's brackets, quotes and colon."
        else:
            mend = "Check the indentation, and put text that starts with [ { @ % * or ` in quotes."
        return self._refuse(f"This is not valid YAML: {error.problem}.", mend, number + 1)

    def _node(self, event: Any, depth: int, flow: bool) -> _Node:
        line = event.start_mark.line + 1
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self.anchors:
                cause = f"{quote('*' + event.anchor)} refers to no finished anchor."
                raise self._refuse(cause, "If it is text, put it in quotes.", line)
            node = self.anchors[event.anchor]
        elif event.tag not in (None, "tag:yaml.org,2002:str"):
            raise self._refuse(
                "YAML tags are not read.", "If the text starts with '!', put it in quotes.", line
            )
        elif isinstance(event, events.ScalarEvent):
            node = _Node(
                self._scalar(event, line, flow), line, size=len(event.value) + 1, literal=event.style == "|"
            )
        elif depth > limits.NESTING:
            raise self._too_deep(line)
        else:
            node = self._collection(event, depth, line)
        if depth + node.height - 1 > limits.NESTING:
            raise self._too_deep(line)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def _too_deep(self, line: int) -> Refusal:
        return self._refuse(f"The file is nested past the limit of {limits.NESTING} deep.", "", line)

    def _scalar(self, event: Any, line: int, flow: bool) -> object:
        text: str = event.value
        if event.style or event.tag:
            return text
        end = event.end_mark.index
        whole = bool(_WHOLE.fullmatch(text))
        if text and not whole and (tail := _LOST_TAIL.match(self.text, end)):
            cause = f"YAML would drop {quote(tail[0].strip())} after {quote(text)} as a comment."
            raise self._refuse(cause, "Put the text in quotes, or a space after the #.", line)
        if flow and whole and 0 < abs(int(text)) < 1000 and (rest := _SPLIT_NUMBER.match(self.text, end)):
            cause = f"Inside brackets, {text}{rest[0]} could be one number or two."
            raise self._refuse(cause, f"Write {text}{rest[0][1:]}, or put a space after the comma.", line)
        if len(text) > 1 and text[0] in "“‘" and text[-1] in "”’" and tidy(text).count(tidy(text[0])) == 2:
            return text[1:-1]
        return int(text) if whole else _WORDS.get(text.lower(), text)

    def _collection(self, start: Any, depth: int, line: int) -> _Node:
        mapping = isinstance(start, events.MappingStartEvent)
        node, merged = _Node(None, line), _Node(None, line)
        while not isinstance(event := next(self.events), events.CollectionEndEvent):
            item = first = self._node(event, depth + 1, start.flow_style)
            key: object = len(node.parts)
            if mapping:
                key = self._key(first, node)
                item = self._node(next(self.events), depth + 1, start.flow_style)
            if key == "<<":
                self._merge(item, merged)
            else:
                node.parts[key] = (event.start_mark.line + 1, item)
            node.size += item.size + (first.size if mapping else 0)
            node.height = max(node.height, item.height + 1)
            if node.size > 2 * self.most:
                cause = f"With its aliases written out, the file is past the limit of {self.most / 1e6:g} MB."
                raise self._refuse(cause, "", line)
        node.parts = merged.parts | node.parts
        values = {key: part.value for key, (_, part) in node.parts.items()}
        node.value = values if mapping else list(values.values())
        return node

    def _key(self, key: _Node, mapping: _Node) -> str:
        if isinstance(key.value, dict | list) or key.value is None:
            raise self._refuse("A key must be text.", "If it has brackets, put it in quotes.", key.line)
        text = str(key.value)
        if text in mapping.parts:
            cause = f"The key {quote(text)} is given twice; it is also on line {mapping.parts[text][0]}."
            raise self._refuse(cause, "Keep one.", key.line)
        return text

    def _merge(self, item: _Node, merged: _Node) -> None:
        for source in [part for _, part in item.parts.values()] if isinstance(item.value, list) else [item]:
            if not isinstance(source.value, dict):
                raise self._refuse("'<<' merges keys and values, and this is neither.", "", source.line)
            merged.parts = source.parts | merged.parts
