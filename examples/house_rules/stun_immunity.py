"""A fighter whose sheet says `unshakable: true` can't be stunned, by any means."""

from kumite import Fighter, SheetFields, Status, hook


class Nerve(SheetFields):
    unshakable: bool = False


@hook
def forbid_status(fighter: Fighter, status: Status) -> str | None:
    return "they are unshakable" if status.name == "stunned" and fighter.sheet.unshakable else None
