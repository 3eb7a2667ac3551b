"""What an undo would take back."""

from dataclasses import dataclass

from kumite import listed
from kumite_app.store.fight_log import FightLog, Row
from kumite_app.store.log_entries import Called, Played, Start

_NOUNS = {"step": "a turn", "call": "a call", "join": "a join", "leave": "a leave", "amend": "an amendment"}


@dataclass(frozen=True)
class NextUndo:
    moves: list[Row]  # Latest first.
    what: str  # Such as `round 3` or `a call in round 3`.
    detail: str  # A call's text in brackets, for the moderator alone.
    described: str  # For the moderator, such as `Aiko's turn in round 3`.


def next_undo(fight_log: FightLog) -> NextUndo | None:
    """None if the fight is at its start."""
    standing = fight_log.standing()
    move, after = next(standing)
    if isinstance(move.entry, Start):
        return None
    moves = [move]
    for earlier, position in standing:
        # A step that waited for nobody goes with the one before it.
        if position.waiting or not (isinstance(move.entry, Played) and isinstance(earlier.entry, Played)):
            break
        move, after = earlier, position
        moves.append(move)
    whole = isinstance(move.entry, Played) and after.round != position.round and not position.acted
    what = f"round {position.round}" if whole else f"{_NOUNS[move.entry.do]} in round {position.round}"
    detail = f" ({move.entry.text})" if isinstance(move.entry, Called) else ""
    takers = move.entry.awaited if isinstance(move.entry, Played) and not whole else []
    described = f"{listed(takers)}'s turn in round {position.round}" if takers else what + detail
    return NextUndo(moves, what, detail, described)
