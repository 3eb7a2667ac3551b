"""The words of the messages in a fight's channel. They are made only from what the public may see."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from kumite import show_number
from kumite.hosting.reports import MODERATOR, Report, SeenEvent, SeenFighter
from kumite_app.bot.replies import Line, Reply, bold, joined, mention
from kumite_app.formats import wording
from kumite_app.formats.cutting import Group, length, whole
from kumite_app.formats.forums import Discord
from kumite_app.formats.map import draw_map
from kumite_app.store import Progress
from kumite_app.store.news import News
from kumite_app.store.progress_words import describe_pace, doing, standing

RESTORED = "The moderator has put back a backup. Whatever came after it was made is taken back."
_HOW_TO_PLAY = "When you are mentioned, press Post and write your actions. Ordinary messages are not played."


class _StepMarkup(Discord):
    """A step lists only the fighters that it changed, since the standings have everyone."""

    def listed(self, report: Report, name: str, fighter: SeenFighter) -> bool:
        was = report.start.get(name)
        moved = any(pool.changes and not pool.gauge.refills for pool in fighter.pools.values())
        return moved or was is None or _state(was) != _state(fighter)


def _state(fighter: SeenFighter) -> object:
    pools = [(pool.now, pool.max) for pool in fighter.pools.values() if not pool.gauge.refills]
    return pools, fighter._replace(pools={})


_MARKUP = _StepMarkup()


def opening(progress: Progress) -> list[str]:
    return Reply(
        joined("The fight ", bold(progress.name), f" ({progress.ruleset}) is played here."),
        *filter(None, [describe_pace(progress.pace)]),
        _HOW_TO_PLAY,
        _figure("Seed hash", progress.seed_hash),
    ).messages


def news_item(item: Report | SeenEvent) -> list[str]:
    return _MARKUP.posts(item) if isinstance(item, Report) else Reply(item.text).messages


def closing(news: News) -> list[str]:
    progress = news.progress
    return Reply(
        joined("The fight ", bold(progress.name), f" has ended. {wording.outcome(news.latest)}"),
        _figure("Seed", progress.seed or ""),
        _figure("Seed hash", progress.seed_hash),
    ).messages


def prompt(progress: Progress, fighters: Collection[str], users: Collection[int]) -> list[str]:
    """Says whom the fight waits for, and why the last post of any of `fighters` was not played."""
    return Reply(
        joined(_headline(progress), *(joined(" ", mention(user)) for user in users)),
        *["Go on with /fight resolve."] * (MODERATOR in fighters),
        *_deadline(progress),
        *(each.cause for each in progress.notices if each.dropped and each.post.fighter in fighters),
    ).messages


def standings(news: News) -> str:
    """How everyone stands, in one message. A crowd loses the map, then its notes, then its last fighters."""
    progress, played = news.progress, news.latest.rounds[-1]
    present = {name: each for name, each in played.fighters.items() if not each.gone}
    top: list[Line] = [
        joined(bold(f"Standings of {progress.name}")),
        _headline(progress),
        *_deadline(progress),
    ]
    full, brief = ([_fighter(name, present, progress, notes) for name in present] for notes in (True, False))
    if played.field:
        full.append(Group([_MARKUP.field(played.field)]))
    drawn = draw_map(played.fighters)
    layouts: list[list[Line]] = [[*full, Group(_MARKUP.map(drawn), "\n")]] if drawn else []
    layouts += [[*full], [*brief]]
    layouts += ([*brief[:count], f"And {len(brief) - count} more."] for count in reversed(range(len(brief))))
    texts = ("\n".join(whole(joined(line)) for line in [*top, *lines]) for lines in layouts)
    return next(text for text in texts if length(text) <= _MARKUP.most_characters)


def _fighter(name: str, present: Mapping[str, SeenFighter], progress: Progress, notes: bool) -> Group:
    fighter, side = present[name], wording.side(name, present)
    facts = [
        f"{pool.gauge.label} {show_number(pool.now)} / {show_number(pool.max)}"
        for pool in fighter.pools.values()
        if pool.max and not pool.gauge.refills
    ]
    facts.append(wording.notes(fighter if notes else fighter._replace(statuses=[])))
    if notes and progress.state == "ongoing" and name in progress.players and not fighter.out:
        facts.append(doing(progress.players[name], name in progress.missing))
    rest = "".join(f" · {fact}" for fact in facts if fact)
    return Group([_MARKUP.bullet, bold(name), _MARKUP.text(f" ({side})" * bool(side) + rest)])


def _headline(progress: Progress) -> str:
    # Discord counts the time left down by itself. And names are left out of a crowd, to fit one message.
    few = progress.missing if len(progress.missing) <= 6 else [f"{len(progress.missing)} posts"]
    words = standing(replace(progress, due=None, missing=few))
    return f"{words if progress.winner else words[0].upper() + words[1:]}."


def _deadline(progress: Progress) -> list[Group]:
    moment = int(progress.due or 0)
    return [Group([f"Deadline: <t:{moment}:f> (<t:{moment}:R>)"])] if moment else []


def _figure(label: str, digits: str) -> Group:
    return Group([f"{label}: `{digits}`"])
