"""Where a fight has got to, and who it is waiting for."""

from dataclasses import dataclass

from kumite import fold
from kumite.hosting.fights import State
from kumite_app.store.fight_log import FightLog, Hold, Pace, seed_hash
from kumite_app.store.log_entries import PostNotice
from kumite_app.store.posting import missing, round_due
from kumite_app.store.sides import sides_at


@dataclass(frozen=True)
class Player:
    team: str
    out: bool
    round: int  # The one that their next post is for.
    awaited: bool  # The next step is theirs.
    post: str | None  # As typed. It is a secret of theirs and the moderator's.
    npc: bool


@dataclass(frozen=True)
class Progress:
    """How a fight stands. `step`, `calls`, `notices` and posts' texts are secret; the rest is public."""

    name: str
    ruleset: str
    state: State
    winner: str | None
    ended: bool
    round: int
    step: int  # Changes with every entry but a post. Give it back as `expect` to act only on what was seen.
    players: dict[str, Player]
    missing: list[str]
    calls: list[str]  # Kept for a later moment.
    seed_hash: str
    seed: str | None  # Once the fight has ended.
    notices: list[PostNotice]  # Those whose fighter has not posted since.
    pace: Pace
    held: Hold | None  # Why a step that would play by itself waits for the moderator.
    due: float | None  # When those who are missing will be passed, in seconds since 1970.

    def notices_for(self, fighter: str) -> list[PostNotice]:
        return [each for each in self.notices if fold(each.post.fighter) == fold(fighter)]

    @property
    def latest_notices(self) -> list[PostNotice]:
        """The notices that the last entry caused."""
        return [each for each in self.notices if each.entry == self.step]


def progress_of(fight_log: FightLog) -> Progress:
    position, posts = fight_log.position(), fight_log.pending.posts
    sides, npcs = sides_at(position), position.npcs
    awaited = missing(position, fight_log.pending)
    held = fight_log.pending.held if position.state == "ongoing" else None
    players = {
        name: Player(
            sides[team],
            name in position.out,
            round_due(position, name),
            name in position.waiting,
            posts[name].text if name in posts else None,
            name in npcs,
        )
        for name, team in position.teams.items()
    }
    return Progress(
        fight_log.name,
        fight_log.ruleset,
        position.state,
        position.winner and sides.get(position.winner, position.winner),
        fight_log.ended,
        position.round,
        fight_log.latest(posts=False),
        players,
        awaited,
        position.calls,
        seed_hash(fight_log.seed),
        fight_log.seed if fight_log.ended else None,
        [each for each in fight_log.pending.notices if not each.answered],
        fight_log.pace,
        held,
        fight_log.pending.due if awaited and not held else None,
    )
