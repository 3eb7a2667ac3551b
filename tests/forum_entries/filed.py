"""The entries in examples/forum/as_data, as a sheet would hold them."""

from pathlib import Path

from kumite_app.files.document import Document

FOLDER = Path(__file__).parents[2] / "examples/forum/as_data"


def technique(stem):
    return Document.load(FOLDER / f"{stem}.yaml").data


def having(*stems):
    """A sheet with these abilities or items."""
    sheet = {}
    for stem in stems:
        for section, entries in technique(stem).items():
            sheet.setdefault(section, []).extend({"name": name, **keys} for name, keys in entries.items())
    return sheet
