"""A step is one fighter's turn, and a round is one turn for everyone standing."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import ClassVar

from kumite import Action, Entry, Gauge, Lasts, Posts, Ruleset, Until, hook, show_number
from kumite_pow_agl.data.sheets import Fight, Fighter, Sheet, Technique
from kumite_pow_agl.engine import checking, clock
from kumite_pow_agl.engine.actions import ACTIONS, MAX_CHAKRA, TurnAction, actions_needed, allowance
from kumite_pow_agl.engine.stats import MAX_INJURY
from kumite_pow_agl.engine.turns import play_turn


class PowAgl(Ruleset[Sheet]):
    """POW against AGL, with no dice: answer what is incoming, then attack with the actions left."""

    name = "pow_agl"
    sheet = Sheet
    mechanics = (
        "kumite.modifiers",
        "kumite.passing",
        "kumite.tactics",
        "kumite.yielding",
        "advice",
        "areas",
        "buffs",
        "cover",
        "exhaustion",
        "feasibility",
        "injuries",
        "movement",
        "ranges",
        "restraints",
        "spam",
        "stealth",
        "tactics",
        "trees",
        "utility",
        "weapons",
    )
    gauges = (
        Gauge("injury", "Injury", MAX_INJURY, counts_up=True),
        Gauge("chakra", "Chakra", MAX_CHAKRA),
        Gauge("actions", "Actions", ACTIONS, refills=True),
    )
    sample: ClassVar[Mapping[str, object]] = {"stats": {"pow": 20, "agl": 20, "sol": 20}, "chakra": 100}
    sections: ClassVar[Mapping[str, type[Entry]]] = {"techniques": Technique}
    starter = Path(__file__).with_name("starter.yaml")
    demo = Path(__file__).with_name("demo.yaml")

    def waiting(self, fight: Fight) -> Sequence[Fighter]:
        fighter = clock.next_up(fight)[1]
        return (fighter,) if fighter else ()

    def play(self, fight: Fight, posts: Posts) -> None:
        order = fight.keep(None, clock.Clock)
        if fighter := clock.call_up(fight):
            order.place = clock.next_up(fight)[0] + 1
            play_turn(fight, fighter, posts.get(fighter.name, ()))
            clock.end_places(fight, order.place)
        # The next place is announced now, so that advice and tactics see what will hold on that turn.
        if not fight.judge() and not clock.call_up(fight):
            fight.end_round()
            order.place = order.called = order.ended = 0
            if not fight.over:
                clock.call_up(fight)

    def check(self, fight: Fight, fighter: Fighter, actions: Sequence[Action]) -> None:
        checking.check(fight, fighter, actions)

    def aids(self, sheet: Sheet) -> list[str]:
        return [*([sheet.weapon.name] if sheet.weapon else []), *(each.name for each in sheet.techniques)]

    def summarise(self, fight: Fight, fighter: Fighter, actions: Sequence[Action]) -> str:
        chakra, left = checking.chakra_needed(fight, fighter, actions), fighter.pools["chakra"].now
        used = f"{actions_needed(actions)} of {allowance(fight, fighter)} actions"
        return f"{used}, {show_number(chakra)} of {show_number(left)} chakra"

    def check_duration(self, lasts: Lasts) -> None:
        """Turns, rounds and seconds all count."""

    def until(self, fight: Fight, bearer: Fighter, lasts: Lasts) -> Until:
        return clock.until(fight, bearer, lasts)


@hook
def place_passed(fight: Fight, fighter: Fighter) -> bool:
    order = fight.get(clock.Clock)
    return order is not None and fighter.name in list(fight.fighters)[: order.place]


@hook(phase="late")
def prevent_action(fight: Fight, fighter: Fighter, action: Action) -> str | None:
    if not isinstance(action, TurnAction):
        return None if fighter.pools["actions"].now else "no actions are left"
    if reason := action.obstacle(fight, fighter):
        return reason
    left = fighter.pools["actions"].now
    # What is due is never more than a plain action or the posted cost, and is dearer to work out.
    short = left < max(1, action.actions()) and left < action.actions_due(fight)
    return "no actions are left" if short else None
