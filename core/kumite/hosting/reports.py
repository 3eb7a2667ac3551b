"""Writing steps up, and showing each viewer their share."""

from kumite.reports.record import EventRecord, Step, Sum, Term, explain, write_opening, write_up
from kumite.reports.views import (
    FOR_THE_MODERATOR,
    MODERATOR,
    PUBLIC,
    Report,
    SeenChange,
    SeenEvent,
    SeenFighter,
    SeenPool,
    SeenRound,
    SeenStatus,
    view,
)
