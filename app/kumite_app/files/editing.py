"""Changing a user's YAML file: its comments stay, and a change made meanwhile is never overwritten."""

import hashlib
import re
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, MappingNode, ScalarNode, SequenceNode
from ruamel.yaml.error import YAMLError

from kumite import Refusal
from kumite.refusals import Where
from kumite_app.files.document import Document, as_yaml
from kumite_app.files.text import read_text, trying_to, write_all

_Splice = tuple[int, int, str]  # From, to, and the text that goes there.
_WRITING = threading.Lock()


def version(text: str) -> str:
    """A mark of a file's text, for a form to carry."""
    return hashlib.sha256(text.encode()).hexdigest()[:20]


def save(path: Path, text: str | None, seen: str) -> None:
    """Replace a file whole, or delete it if `text` is None, provided that its version is still `seen`."""
    with _WRITING:
        if not path.exists() or version(read_text(path)) != seen:
            cause = f"{path.name} was changed after this page was opened."
            raise Refusal(cause, "Open it again, and make your change there.")
        with trying_to("change", path):
            if text is None:
                path.unlink()
            else:
                mode = path.stat().st_mode
                write_all([(path.resolve(), text, True)])
                path.chmod(mode)


def edited(document: Document, where: Where, value: object, rename: str | None = None) -> str:
    """The text with `value` at a path of keys, or without that key if it is None. `()` is the whole file."""
    text = document.text
    data = Document(as_yaml(_with(document.data, where, value, rename)), document.file).data
    with suppress(Refusal, YAMLError):
        root = YAML(typ="safe").compose(text)
        for start, end, new in sorted(_splices(text, root, document.data, data), reverse=True):
            text = text[:start] + new + text[end:]
        if Document(text, document.file).data == data:
            return text
    # Aliases tie one part of a file to another, and JSON has no lines to keep, so these are written afresh.
    return "".join(f"{each}\n" for each in _comments(document.text)) + (as_yaml(data) if data else "")


def _with(data: Any, where: Where, value: object, rename: str | None) -> Any:
    if not where:
        return value
    key, data = where[0], data or {}
    changed = data | {key: _with(data.get(key), where[1:], value, rename)}
    if len(where) > 1:
        return changed
    if rename not in (None, key) and rename in data:
        raise Refusal(f"The file already has {rename}.", "Choose another name.")
    kept = {name: each for name, each in changed.items() if name != key or value is not None}
    return {rename if rename and name == key else name: each for name, each in kept.items()}


def _is_block(node: Any, kind: type) -> bool:
    return isinstance(node, kind) and not node.flow_style  # type: ignore[attr-defined]


def _splices(text: str, node: Any, old: Any, new: Any) -> Iterator[_Splice]:
    """The changes that turn a block of keys from `old` into `new`."""
    if not (_is_block(node, MappingNode) and isinstance(new, dict)):
        return
    added = [name for name in new if name not in old]
    indent = " " * node.value[0][0].start_mark.column
    for place, (key, inner) in enumerate(node.value):
        name, start, end = key.value, key.start_mark.index, _end(text, inner)
        if name not in old:
            continue
        if name not in new and place < len(new) and (heir := list(new)[place]) in added:
            added.remove(heir)
            yield start, end, _written(text[start:end], {heir: new[heir]}, indent)
        elif name not in new:
            yield text.rfind("\n", 0, start) + 1, _line_end(text, end) + 1, ""
        elif new[name] == old[name]:
            continue
        elif _is_block(inner, MappingNode) and isinstance(new[name], dict) and new[name]:
            yield from _splices(text, inner, old[name], new[name])
        else:
            yield start, end, _written(text[start:end], {name: new[name]}, indent)
    if added:
        end = _line_end(text, _end(text, node))
        lines = indent + _written("", {name: new[name] for name in added}, indent) + "\n"
        yield end + 1, end + 1, lines if end < len(text) else f"\n{lines}"


def _written(replaced: str, data: dict[str, Any], indent: str) -> str:
    """Keys and values as indented lines, below the comments of the text that they replace."""
    return f"\n{indent}".join([*_comments(replaced), *as_yaml(data).splitlines()])


def _end(text: str, node: Any) -> int:
    """Where a value's own text ends. The parser's mark for a block also takes in the comments after it."""
    if _is_block(node, MappingNode):
        return _end(text, node.value[-1][1])
    if _is_block(node, SequenceNode):
        return _end(text, node.value[-1])
    end: int = node.end_mark.index
    return len(text[:end].rstrip()) if isinstance(node, ScalarNode) else end


def _line_end(text: str, index: int) -> int:
    return found if (found := text.find("\n", index)) >= 0 else len(text)


def _comments(text: str) -> list[str]:
    """Every comment, which is whatever follows a # between two tokens."""
    found, start = [], 0
    for token in YAML(typ="safe", pure=True).scan(text) if "#" in text else ():
        found += re.findall(r"#.*", text[start : token.start_mark.index])
        start = max(start, token.end_mark.index)
    return found
