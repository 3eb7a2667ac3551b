"""The buttons under a fight's standings, and under each message that says whom it waits for."""

from kumite_app.bot.replies import Button
from kumite_app.bot.seats import fight_key
from kumite_app.store import Progress


def fight_buttons(progress: Progress) -> list[Button]:
    """They are the same for everyone, and each acts for whoever presses it."""
    key = fight_key(progress)
    reading = [Button("My sheet", "sheet", key), Button("My view", "view", key)]
    if progress.state != "ongoing":
        return reading
    return [Button("Post", "post", key, primary=True), Button("Incoming", "incoming", key), *reading]
