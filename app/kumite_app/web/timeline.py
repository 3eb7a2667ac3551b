"""A timed round as a line of seconds, with a lane for each fighter."""

from dataclasses import dataclass

from kumite.hosting.reports import SeenEvent, SeenRound

LANE = 44  # Pixels, as in the style sheet.
_ON_THE_TARGET = ("damage", "heal")


@dataclass(frozen=True)
class TimelineEvent:
    event: SeenEvent
    place: int  # Among the round's events.
    shape: str  # action, damage, heal, out or other
    fighter: str
    x: str
    y: int
    from_y: int | None  # The lane of whoever caused it, if that is another.
    cause: str | None


@dataclass(frozen=True)
class Timeline:
    lanes: dict[str, int]  # The height of each fighter's line.
    ticks: dict[int, str]
    marks: list[TimelineEvent]

    @property
    def height(self) -> int:
        return LANE * len(self.lanes)


def draw_timeline(played: SeenRound, seconds: int | None) -> Timeline | None:
    if not seconds:
        return None
    timed = [
        (place, event, event.time) for place, event in enumerate(played.events) if event.time is not None
    ]
    active = {name for _, event, _ in timed for name in (event.actor, event.target)}
    names = [name for name, each in played.fighters.items() if name in active or not each.out]
    lanes = {name: place * LANE + LANE // 2 for place, name in enumerate(names)}
    marks, cause = [], None
    for place, event, time in timed:
        cause = event.actor if event.kind == "action" else cause if event.nested else None
        fighter = (event.target or event.actor) if event.kind in _ON_THE_TARGET else event.actor
        shape = event.kind if event.kind in ("action", "out", *_ON_THE_TARGET) else "other"
        # Other consequences share their action's second, and would only hide its mark.
        if fighter in lanes and not (shape == "other" and event.nested):
            from_y = lanes.get(cause) if cause and cause != fighter and shape in _ON_THE_TARGET else None
            marks.append(
                TimelineEvent(
                    event, place, shape, fighter, f"{time / seconds:.2%}", lanes[fighter], from_y, cause
                )
            )
    stride = -(-seconds // 12)
    ticks = {second: f"{second / seconds:.2%}" for second in range(0, seconds + 1, stride)}
    return Timeline(lanes, ticks, marks) if marks else None
