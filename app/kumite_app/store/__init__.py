"""A campaign's fights, kept in SQLite. The commands, the web table and the simulator all come this way.

Nothing here prints. Each method is one transaction on a connection of its own, so a `Store` may be shared
between threads, and any number of processes may open one folder.
"""

from kumite_app.store.fight_log import Pace
from kumite_app.store.posting import Echo
from kumite_app.store.previews import NeedsReview, Preview
from kumite_app.store.progress import Player, Progress
from kumite_app.store.resolving import Resolved
from kumite_app.store.service import Store
from kumite_app.store.stored_fight import Stale, StoredFight

__all__ = [
    "Echo",
    "NeedsReview",
    "Pace",
    "Player",
    "Preview",
    "Progress",
    "Resolved",
    "Stale",
    "Store",
    "StoredFight",
]
