"""Text in from files and out to them, with refusals in place of tracebacks."""

import io
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from kumite import Refusal, limits
from kumite.refusals import Problem


@contextmanager
def rewording(change: Callable[[Problem], Problem]) -> Iterator[None]:
    """Change each problem of any refusal raised inside, as to give it a file and a line."""
    try:
        yield
    except Refusal as refusal:
        refusal.problems = list(dict.fromkeys(map(change, refusal.problems)))
        raise


@contextmanager
def trying_to(verb: str, path: Path) -> Iterator[None]:
    """Refuse with the system's reason if the file can't be read, written or changed."""
    try:
        yield
    except FileExistsError as error:
        raise Refusal("It already exists.", "Move it, or choose another name.", file=error.filename) from None
    except OSError as error:
        raise Refusal(f"Can't {verb} it: {error.strerror}.", file=str(path)) from None


def read_text(path: Path, most: int = limits.FILE_BYTES) -> str:
    with trying_to("read", path), path.open("rb") as stream:
        return read_stream(stream, str(path), most)


def read_stream(stream: BinaryIO, name: str, most: int = limits.FILE_BYTES) -> str:
    content = stream.read(most + 1)
    if len(content) > most:
        raise Refusal(f"The file is past the limit of {most / 1_000_000:g} MB.", file=name)
    try:
        text = io.TextIOWrapper(io.BytesIO(content), encoding="utf-8-sig").read()
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise Refusal("This is not UTF-8 text.", "Save it with the encoding UTF-8.", (), name, line) from None
    if "\0" in text:
        raise Refusal("This is not UTF-8 text.", "Save it with the encoding UTF-8.", (), name, 1)
    return text


def write_new(path: Path, text: str) -> None:
    """Write a file that doesn't exist yet, whole or not at all."""
    with trying_to("write", path):
        path.parent.mkdir(parents=True, exist_ok=True)
        stream = path.open("x", encoding="utf-8")
        try:
            with stream:
                stream.write(text)
        except OSError:
            path.unlink()
            raise


def write_all(files: Sequence[tuple[Path, str, bool]]) -> None:
    """Write all or none. Each is a path, its text, and whether it replaces a file that is there."""
    made, drafts = [], {}
    try:
        for path, text, replaces in files:
            if replaces:
                drafts[path] = path.with_name(f".{path.name}.{os.getpid()}")
            write_new(drafts.get(path, path), text)
            made.append(drafts.get(path, path))
    except BaseException:
        for path in made:
            path.unlink()
        raise
    for path, draft in drafts.items():
        draft.replace(path)
