"""Loading, saving and recognising an export, without loading the rest of the store."""

from pathlib import Path

from kumite import Refusal, limits
from kumite_app.files.document import Document
from kumite_app.files.text import read_text, trying_to, write_all

MARK = "kumite_export"
EXPORT_BYTES = 1_000_000_000


def load_document(path: Path) -> Document:
    """Load a file that may be an export. An export, known by its first line, may be far larger."""
    text = read_text(path, EXPORT_BYTES if _is_marked(path) else limits.FILE_BYTES)
    return Document(text, str(path), max(len(text), limits.FILE_BYTES))


def is_export(document: Document) -> bool:
    return isinstance(document.data, dict) and MARK in document.data


def save_export(path: Path, text: str) -> None:
    """Write an export whole or not at all. It may replace an earlier export, but no other file."""
    if (replaces := path.exists()) and not (path.is_file() and _is_marked(path)):
        raise Refusal("It already exists, and is not an export.", "Choose another name.", file=str(path))
    write_all([(path, f"{text}\n", replaces)])


def _is_marked(path: Path) -> bool:
    with trying_to("read", path), path.open("rb") as stream:
        return MARK.encode() in stream.readline(100).replace(b"\0", b"")  # UTF-16 has the zeros.
