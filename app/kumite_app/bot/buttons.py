"""The buttons under a fight's standings, and under each message that says whom it waits for."""

from kumite_app.bot.replies import Button
from kumite_app.store import Progress


def fight_buttons(progress: Progress) -> list[Button]:
    return []
