"""The chat channel that each fight lives in, and how much of the fight has been posted there."""

from sqlite3 import Connection
from typing import Literal

from pydantic import Field

from kumite import Refusal
from kumite_app import remedies
from kumite_app.store.database import Database
from kumite_app.store.fight_log import FightLog
from kumite_app.store.log_entries import Stored
from kumite_app.store.news import News, news_of
from kumite_app.store.schema import CHANNELS


class Outgoing(Stored):
    """A message that is to be posted."""

    kind: Literal["opening", "news", "standings", "prompt"]
    text: str
    mentions: list[int] = Field(default=[])


class Feed(Stored):
    """What a fight's channel has been sent. A message is stored here before it goes, and until it has."""

    channel: int | None  # None once the channel has been deleted.
    moderator: int | None = None  # The user to mention when the fight waits for one.
    opened: bool = False
    told: int = 0  # The last log entry whose messages have been posted or are in the outbox.
    outbox: list[Outgoing] = Field(default=[])
    last_message: int | None = None
    standings: int | None = None  # That message's id.
    prompted: dict[str, int | None] = Field(default={})  # Who knows that they are awaited, and their users.
    restored: bool = False  # A backup has been put back, and the channel has yet to hear of it.
    closed: bool = False  # The seed has been posted, or is in the outbox.
    finished: bool = False  # The fight has ended, and all of it has been posted.


class Channels:
    """A fight is in at most one channel, and a channel has at most one fight that has not ended."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def fight_in(self, channel: int) -> str | None:
        """The name of the channel's open fight, or else of the last that it had."""
        with self._database.reading() as connection:
            here = _fights_in(connection, channel)
            return here[-1].name if here else None

    def channel_of(self, fight: int) -> int | None:
        feed = self.feeds().get(fight)
        return feed.channel if feed else None

    def require_free(self, channel: int) -> None:
        with self._database.reading() as connection:
            _require_free(connection, channel)

    def place(self, fight: int, channel: int, moderator: int | None = None, from_start: bool = True) -> None:
        """Put a fight in a channel, or move it there with all that it has yet to post.

        Without `from_start`, a fight that has had no channel posts only what happens from now on.
        """
        with self._database.writing() as connection:
            fight_log, old = FightLog(connection, fight), feeds_in(connection).get(fight)
            if old and old.channel == channel:
                keep_feed(connection, fight, old.but(moderator=moderator or old.moderator))
                return
            _require_free(connection, channel)
            feed = Feed(channel=channel, moderator=moderator, told=0 if from_start else fight_log.entries)
            if old:
                news = [each for each in old.outbox if each.kind == "news"]
                feed = feed.but(told=old.told, outbox=news, restored=old.restored)
                feed = feed.but(moderator=moderator or old.moderator, closed=old.closed)
                CHANNELS.delete(connection, fight)  # Rows are in the order that fights were placed.
            keep_feed(connection, fight, feed)

    def feeds(self) -> dict[int, Feed]:
        """By fight, in the order that they were placed."""
        with self._database.reading() as connection:
            return feeds_in(connection)

    def news(self, fight: int, told: int) -> News:
        with self._database.reading() as connection:
            return news_of(FightLog(connection, fight), told)

    def swap(self, fight: int, old: Feed, new: Feed) -> bool:
        """Replace a fight's feed, unless a move or a restore has changed it since `old` was read."""
        with self._database.writing() as connection:
            if feeds_in(connection).get(fight) != old:
                return False
            keep_feed(connection, fight, new)
        return True


def feeds_in(connection: Connection) -> dict[int, Feed]:
    return {row["fight"]: Feed.model_validate_json(row["feed"]) for row in CHANNELS.rows(connection)}


def keep_feed(connection: Connection, fight: int, feed: Feed) -> None:
    text = feed.model_dump_json(exclude_defaults=True)
    if CHANNELS.get(connection, fight):
        CHANNELS.update(connection, fight, feed=text)
    else:
        CHANNELS.insert(connection, fight=fight, feed=text)


def restore_feeds(backup: Connection, todays: dict[int, Feed]) -> None:
    """Give a backup today's feeds, since what has been posted stays posted. Each channel is to be told."""
    saved, taken = feeds_in(backup), set()
    for fight in saved:
        CHANNELS.delete(backup, fight)
    feeds = {fight: feed for fight, feed in saved.items() if fight not in todays} | todays
    for fight in reversed(feeds):
        if not FightLog(backup, fight).ended:
            # A fight that is open again gives way to one that has since taken its channel.
            if feeds[fight].channel in taken:
                feeds[fight] = feeds[fight].but(channel=None)
            taken.add(feeds[fight].channel)
    for fight, feed in feeds.items():
        keep_feed(backup, fight, feed.but(restored=not feed.finished))


def _fights_in(connection: Connection, channel: int) -> list[FightLog]:
    feeds = feeds_in(connection)
    here = [FightLog(connection, fight) for fight, feed in feeds.items() if feed.channel == channel]
    return sorted(here, key=lambda each: not each.ended)


def _require_free(connection: Connection, channel: int) -> None:
    if (here := _fights_in(connection, channel)) and not here[-1].ended:
        cause = f"The fight {here[-1].name} is in this channel, and has not ended."
        raise Refusal(cause, remedies.END_OR_GO_ELSEWHERE())
