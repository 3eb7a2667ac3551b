"""What the core asks of the ruleset, and the list of its mechanics."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import ClassVar

from kumite import Action, Lasts, Posts, Refusal, Ruleset, Until
from kumite_d20_rp.data.sheets import Fight, Fighter, Sheet
from kumite_d20_rp.data.techniques import Technique
from kumite_d20_rp.engine import legality, pools, turns
from kumite_d20_rp.engine.actions import TurnAction
from kumite_d20_rp.engine.minions import recruits_of
from kumite_d20_rp.initiative import order_of, seat_everyone


class D20Rp(Ruleset[Sheet]):
    """Turns in initiative order and opposed d20 rolls, with seals, grapples, tools and minions."""

    name = "d20_rp"
    sheet = Sheet
    mechanics = (
        "kumite.modifiers",
        "kumite.passing",
        "kumite.tactics",
        "kumite.yielding",
        "arts.imbuing",
        "arts.shunshin",
        "arts.strength",
        "arts.taijutsu",
        "arts.grapples",
        "arts.weapons",
        "conditions.falling",
        "conditions.poison",
        "conditions.prone",
        "conditions.smoke",
        "conditions.stuns",
        "criticals",
        "defences",
        "initiative",
        "jutsu.casting",
        "jutsu.effects",
        "jutsu.focus",
        "jutsu.genjutsu",
        "jutsu.ninjutsu",
        "jutsu.passives",
        "jutsu.repertoire",
        "jutsu.seals",
        "minions.clones",
        "minions.combos",
        "minions.puppets",
        "minions.replacement",
        "minions.summons",
        "movement",
        "tactics",
        "tools.bag",
        "tools.blades",
        "tools.missiles",
        "tools.pills",
        "tools.tags",
        "tools.traps",
        "vitals",
    )
    gauges = pools.gauges
    sample: ClassVar = {
        "level": 20,
        "rank": "chuunin",
        "mods": {"str": 3, "dex": 4, "con": 5, "int": 2, "wis": 3},
    }
    sections: ClassVar = {"techniques": Technique}
    starter = Path(__file__).with_name("starter.yaml")
    demo = Path(__file__).with_name("demo.yaml")

    def start(self, fight: Fight) -> None:
        seat_everyone(fight)
        if any(fighter.out for fighter in fight.fighters.values()):
            fight.judge()

    def waiting(self, fight: Fight) -> Sequence[Fighter]:
        awaited = order_of(fight).awaited(fight)
        return (awaited,) if awaited else ()

    def play(self, fight: Fight, posts: Posts) -> None:
        turns.play_step(fight, posts)

    def check(self, fight: Fight, fighter: Fighter, actions: Sequence[Action]) -> None:
        legality.check_post(fight, fighter, actions)

    def aids(self, sheet: Sheet) -> list[str]:
        return [*(weapon.name for weapon in sheet.weapons), *(each.name for each in sheet.techniques)]

    def summarise(self, fight: Fight, fighter: Fighter, actions: Sequence[Action]) -> str:
        return legality.check_post(fight, fighter, actions).summary()

    def foresee(self, fight: Fight, fighter: Fighter, actions: Sequence[Action]) -> None:
        for action in actions:
            if (
                isinstance(action, TurnAction)
                and (actor := fight.fighters.get(action.actor))
                and not actor.gone
            ):
                action.foresee(fight, actor)

    def minions(self, fight: Fight, fighter: Fighter) -> Mapping[str, str]:
        return {said: recruit.name for recruit in recruits_of(fight, fighter) for said in recruit.called}

    def check_duration(self, lasts: Lasts) -> None:
        super().check_duration(lasts)
        if not isinstance(lasts.count, int):
            raise Refusal(f"{self.name} counts whole turns, not {lasts}.", "Round it.")

    def until(self, fight: Fight, bearer: Fighter, lasts: Lasts) -> Until:
        count = int(lasts.rolled(fight, bearer).count)
        if lasts.unit == "turn":
            return turns.after_turns(fight, bearer, count)
        return turns.after_rounds(fight, count)
