"""The files in a campaign's subfolder: those that are read, and those that are passed over."""

import os
import re
from pathlib import Path
from typing import NamedTuple, NoReturn

from kumite import Refusal
from kumite.refusals import Problem
from kumite_app import remedies

_YAML = (".yaml", ".yml")
_CLUTTER = re.compile(r"(?i)readme.*|thumbs\.db|desktop\.ini|.*(?:~|\.bak|\.orig)")
_MISNAMED = re.compile(r"(?i)(.+?)[., ]ya?ml?(?!\w).*")  # As Notepad makes `ours.yaml.txt`.


class Listing(NamedTuple):
    read: list[Path]
    misnamed: list[Problem]  # Plainly meant to be read.
    others: list[Problem]


def list_files(folder: Path) -> Listing:
    """List a folder. A missing one counts as empty, but one that can't be opened is refused."""
    listing = Listing([], [], [])
    for top, folders, files in os.walk(folder, onerror=_refuse) if os.path.lexists(folder) else ():
        links = [name for name in folders if os.path.islink(os.path.join(top, name))]
        for name in sorted(files + links):
            path = Path(top, name)
            if name.startswith(".") or (_CLUTTER.fullmatch(name) and not name.lower().endswith(_YAML)):
                continue
            if name in links:
                listing.others.append(Problem("A link to a folder is not followed.", file=str(path)))
            elif name.lower().endswith(_YAML):
                listing.read.append(path)
            elif meant := _MISNAMED.fullmatch(name):
                cause = "This file is not read, since its name doesn't end in .yaml."
                listing.misnamed.append(Problem(cause, f"Rename it {meant[1]}.yaml.", file=str(path)))
            else:
                mend = remedies.IMPORT_TEXT()
                listing.others.append(Problem("This file is not read.", mend, file=str(path)))
    listing.read.sort(key=str)
    return listing


def _refuse(error: OSError) -> NoReturn:
    raise Refusal(f"Can't open this folder: {error.strerror}.", file=str(error.filename))
