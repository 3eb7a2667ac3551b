"""Deciding what a fight's channel is sent next. Nothing here reads the store or reaches Discord."""

from collections.abc import Iterable, Mapping

from kumite.hosting.reports import MODERATOR
from kumite_app.bot import channel_messages
from kumite_app.bot.replies import Reply
from kumite_app.store import Progress
from kumite_app.store.channels import Feed, Outgoing
from kumite_app.store.news import News


def with_opening(feed: Feed, news: News) -> Feed:
    """The opening goes ahead of anything that the fight brings from another channel."""
    opening = [Outgoing(kind="opening", text=text) for text in channel_messages.opening(news.progress)]
    return feed.but(opened=True, outbox=opening + feed.outbox)


def with_news(feed: Feed, news: News) -> Feed:
    """The feed with the next messages that tell the fight, or unchanged if the channel has them all."""
    if feed.restored:
        notice = _news(Reply(channel_messages.RESTORED).messages)
        return feed.but(restored=False, closed=False, prompted={}, outbox=notice)
    if news.told != feed.told:
        outbox = _news(text for item in news.items for text in channel_messages.news_item(item))
        return feed.but(told=news.told, outbox=outbox, prompted={} if news.new_turn else feed.prompted)
    if feed.standings is None:
        return feed.but(outbox=[Outgoing(kind="standings", text=channel_messages.standings(news))])
    return feed


def with_last_word(feed: Feed, news: News, users: Mapping[str, int]) -> Feed:
    """The feed with the fight's closing, or with a prompt for whoever doesn't yet know they are awaited."""
    progress = news.progress
    if progress.ended and feed.closed:
        return feed.but(finished=True)
    if progress.ended:
        return feed.but(closed=True, outbox=_news(channel_messages.closing(news)))
    awaited = _awaited(progress, users, feed.moderator)
    fresh = {name: user for name, user in awaited.items() if (name, user) not in feed.prompted.items()}
    mentions = list(dict.fromkeys(user for user in fresh.values() if user))
    texts = channel_messages.prompt(progress, fresh, mentions) if fresh else []
    outbox = [
        Outgoing(kind="prompt", text=text, mentions=[user for user in mentions if f"<@{user}>" in text])
        for text in texts
    ]
    return feed.but(prompted=awaited, outbox=outbox)


def _awaited(progress: Progress, users: Mapping[str, int], moderator: int | None) -> dict[str, int | None]:
    if progress.state != "ongoing":
        return {}
    if progress.held or not (progress.missing or progress.pace.auto):
        return {MODERATOR: moderator}
    return {name: users.get(name) for name in progress.missing}


def _news(texts: Iterable[str]) -> list[Outgoing]:
    return [Outgoing(kind="news", text=text) for text in texts]
