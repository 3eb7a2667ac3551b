"""Telling an export from an encounter, without loading the rest of the store."""

from pathlib import Path

from kumite import Refusal, limits
from kumite_app.files.document import Document
from kumite_app.files.text import read_text

MARK = "kumite_export"
EXPORT_BYTES = 1_000_000_000


def load_document(path: Path) -> Document:
    """A file that may be an export, whose first line then earns it the higher limit."""
    try:
        with path.open("rb") as stream:
            marked = MARK.encode() in stream.readline(100)
    except OSError as error:
        raise Refusal(f"Can't read it: {error.strerror}.", file=str(path)) from None
    text = read_text(path, EXPORT_BYTES if marked else limits.FILE_BYTES)
    return Document(text, str(path), max(len(text), limits.FILE_BYTES))


def is_export(document: Document) -> bool:
    return isinstance(document.data, dict) and MARK in document.data
