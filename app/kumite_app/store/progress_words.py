"""A fight's progress in words, for any front end. None of them tells a secret."""

from kumite import listed
from kumite_app.store import deadlines
from kumite_app.store.fight_log import Pace
from kumite_app.store.progress import Player, Progress


def standing(progress: Progress) -> str:
    """The fight's progress in a few words, such as `round 3, waiting for Ren`."""
    if progress.state != "ongoing":
        result = f"{progress.winner} won" if progress.winner else "drawn"
        return f"{result}, {'and' if progress.ended else 'but not yet'} ended"
    if progress.held:
        return f"round {progress.round}, waiting for the moderator"
    ready = "about to play" if progress.pace.auto else "ready to resolve"
    wait = f"waiting for {listed(progress.missing)}" if progress.missing else ready
    left = f" ({deadlines.show_span(progress.due - deadlines.clock())} left)" if progress.due else ""
    return f"round {progress.round}, {wait}{left}"


def describe_pace(pace: Pace) -> str:
    auto = "Each step plays as soon as its posts are in. " if pace.auto else ""
    late = (
        f"Whoever has not posted after {deadlines.show_span(pace.deadline)} is passed."
        if pace.deadline
        else ""
    )
    return (auto + late).rstrip()


def doing(player: Player, missing: bool) -> str:
    if player.out or missing:
        return "out" if player.out else "post missing"
    if player.npc and not player.post:
        return "an NPC, played by tactics"
    return f"posted for round {player.round}" if player.post else f"next turn in round {player.round}"
