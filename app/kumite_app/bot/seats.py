"""Which fight a request is about, and for which of its fighters the user may act."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256

from kumite import Refusal, fold, listed
from kumite.hosting.fights import choose_name
from kumite_app.bot.replies import MOST_BUTTONS, Button, Reply
from kumite_app.bot.request import Request
from kumite_app.store import Progress, StoredFight

_KEY_DIGITS = 16


def key_of(text: str) -> str:
    """Stands for a text in a button's ID, which has no room for it."""
    return sha256(text.encode()).hexdigest()[:_KEY_DIGITS]


def fight_key(progress: Progress) -> str:
    """Not the fight's ID, which another fight can take once a backup is restored."""
    return progress.seed_hash[:_KEY_DIGITS]


def fight_here(request: Request) -> StoredFight:
    if (name := request.store.channels.fight_in(request.channel_id)) is None:
        mend = "Use the command in the fight's channel or thread."
        if request.is_moderator:
            mend += " Or start one with /fight start, or bring one in with /fight here."
        raise Refusal("There is no fight here.", mend)
    return request.store.fight(name)


@dataclass(frozen=True)
class Seats:
    """A fight, and one user's places in it. A moderator may act for anyone, as at the web table."""

    fight: StoredFight
    progress: Progress
    own: list[str]
    allowed: list[str]

    @classmethod
    def of(cls, request: Request, key: str = "") -> "Seats":
        """In the fight that a button's key stands for, or else in this channel's."""
        fight, progress = (
            _keyed_fight(request, key) if key else ((here := fight_here(request)), here.progress())
        )
        # One who has left may still have to learn that their post wasn't played.
        names = list(dict.fromkeys([*progress.players, *(each.post.fighter for each in progress.notices)]))
        own = [name for name, user in request.store.players.users(names).items() if user == request.user_id]
        return cls(fight, progress, own, names if request.is_moderator else own)

    def named(self, typed: str) -> list[str]:
        """The fighter that was typed, or with none typed, all that the user may have meant."""
        if not self.allowed:
            cause = f"You have no fighter in {self.progress.name}."
            raise Refusal(cause, "A moderator can give you one.")
        if not typed:
            return self.own or self.allowed
        name = choose_name(typed, dict.fromkeys([*self.progress.players, *self.allowed]))
        if name not in self.allowed:
            raise Refusal(f"{name} is not your fighter.", f"You play {listed(self.own)}.")
        return [name]

    def keyed(self, key: str) -> list[str]:
        """Like `named`, for a button's key. A fighter may have been given away since it was made."""
        if not key:
            return self.named("")
        if found := [name for name in self.allowed if key_of(fold(name)) == key]:
            return found
        raise Refusal("That fighter is not yours, or has left the fight.")

    def keys(self, name: str) -> tuple[str, str]:
        return fight_key(self.progress), key_of(fold(name))

    def ask_which(self, names: Sequence[str], action: str, *arguments: str) -> Reply:
        """A button for each fighter, with the awaited first."""
        awaited = self.progress.missing
        buttons = [
            Button(name, action, *self.keys(name), *arguments, primary=name in awaited)
            for name in sorted(names, key=lambda name: name not in awaited)[:MOST_BUTTONS]
        ]
        more = " For one without a button, name them in the command." * (len(names) > MOST_BUTTONS)
        return Reply(f"Which fighter?{more}", buttons=buttons)


def _keyed_fight(request: Request, key: str) -> tuple[StoredFight, Progress]:
    store = request.store
    here = store.channels.fight_in(request.channel_id)
    for name in sorted(store.fight_names(), key=lambda name: name != here):
        if fight_key(progress := (fight := store.fight(name)).progress()) == key:
            return fight, progress
    raise Refusal("That fight is no longer in the campaign.")


def own_fighters(request: Request) -> list[str]:
    seats = Seats.of(request)
    return [*seats.own, *seats.allowed]


def fighters_meant(request: Request, seats: Seats) -> list[str]:
    """In autocomplete, those whom the command may be for, going by its `fighter` option so far."""
    named = seats.named(request.options.get("fighter", ""))
    return [name for name in named if name in seats.progress.players]
