"""Everyone posts in secret, and the round plays all the posts at once on a ten-second line."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import ClassVar

from kumite import (
    Action,
    Amount,
    CostedRuleset,
    Entry,
    Forecast,
    Gauge,
    Lasts,
    Pasted,
    Posts,
    Refusal,
    Until,
    limits,
)
from kumite_ninpocho import hooks
from kumite_ninpocho.battlefield.scenery import Scene
from kumite_ninpocho.data.equipment import Ability, Item
from kumite_ninpocho.data.sheets import Sheet, Stats
from kumite_ninpocho.data.techniques import Technique
from kumite_ninpocho.engine.action_points import coming_ap
from kumite_ninpocho.engine.actions import as_timed
from kumite_ninpocho.engine.checking import check_round, round_budget, summary_of
from kumite_ninpocho.engine.clock import play_round
from kumite_ninpocho.engine.instants import react_together
from kumite_ninpocho.engine.jutsu import UseTechnique
from kumite_ninpocho.engine.maintained import still_maintained
from kumite_ninpocho.engine.own_figures import figures_of
from kumite_ninpocho.engine.records import ROUND_SECONDS, Fight, Fighter
from kumite_ninpocho.engine.round_state import round_state
from kumite_ninpocho.quantities import MAX_AP, MAX_CP, MAX_HP


class Ninpocho(CostedRuleset[Sheet]):
    """Ninpocho Chronicles: secret posts on a ten-second line, paid for in AP."""

    name = "ninpocho"
    sheet = Sheet
    mechanics = (
        "kumite.modifiers",
        "kumite.passing",
        "kumite.tactics",
        "kumite.yielding",
        "allies.clones",
        "allies.contracts",
        "allies.creations",
        "equipment.armor",
        "equipment.handling",
        "equipment.items",
        "equipment.made_weapons",
        "equipment.poisons",
        "equipment.traps",
        "techniques.affinities",
        "techniques.afflictions",
        "techniques.alignments",
        "techniques.autos",
        "techniques.backlash",
        "techniques.bans",
        "techniques.barriers",
        "techniques.binds",
        "techniques.buffs",
        "techniques.channeling",
        "techniques.clashes",
        "techniques.combos",
        "techniques.exclusives",
        "techniques.extra_damage",
        "techniques.free_attacks",
        "techniques.genjutsu",
        "techniques.ongoing",
        "techniques.opposed",
        "techniques.riders",
        "techniques.senses",
        "techniques.swaps",
        "techniques.upkeep",
        "character.abilities",
        "character.allowances",
        "character.chakra_burn",
        "character.class_rules",
        "character.stance",
        "character.styles",
        "character.temporary",
        "battlefield.arenas",
        "battlefield.flight",
        "battlefield.retreat",
        "battlefield.scenery",
        "battlefield.stealth",
        "battlefield.terrain",
        "health.bleeding",
        "health.called_shots",
        "health.healing",
        "health.knockouts",
        "health.limbs",
        "health.resting",
        "health.suppression",
        "posting.conditionals",
        "posting.defaults",
        "posting.maintaining",
        "posting.moderation",
        "posting.tactics",
    )
    loaded_on_use = (
        "engine.forecast",
        "posting.tactics.choosing",
        "posting.tactics.drafting",
        "posting.tactics.marks",
        "posting.tactics.plain_attacks",
        "posting.tactics.planning",
        "posting.tactics.playbook",
        "posting.tactics.plays",
        "posting.tactics.remedies",
        "posting.tactics.sizing_up",
        "posting.tactics.trials",
    )
    gauges = (
        Gauge("hp", "HP", MAX_HP, overdraft=True),
        Gauge("cp", "CP", MAX_CP),
        Gauge("ap", "AP", MAX_AP, refills=True),
    )
    sample: ClassVar[Mapping[str, object]] = {"rank": "C", "stats": dict.fromkeys(Stats.model_fields, 100)}
    sections: ClassVar[Mapping[str, type[Entry]]] = {
        "techniques": Technique,
        "abilities": Ability,
        "items": Item,
    }
    name_only: ClassVar[Mapping[str, Mapping[str, object]]] = {
        # As an item it has no rank, school or seals to be guessed.
        "techniques": {"kind": "item", "ap": 0, "targets": limits.FIGHTERS, "offensive": False},
        "abilities": {"free": True},
        "items": {"ap": 0, "targets": limits.FIGHTERS, "offensive": False},
    }
    pools = ("ap", "cp")
    plain_costs: ClassVar = {"ap": 1}
    pool_aliases: ClassVar = {"chakra": "cp"}
    judged_in_play = ("cp",)
    too_dear: ClassVar = {
        "ap": ("{name}'s actions cost {total} AP, and the round gives {limit}.", "Take out {excess} AP.")
    }
    scene = Scene
    seconds = ROUND_SECONDS
    private_sheets = True
    starter = Path(__file__).with_name("starter.yaml")
    demo = Path(__file__).with_name("demo.yaml")
    phrasebook = Path(__file__).with_name("phrasebook.yaml")

    def waiting(self, fight: Fight) -> Sequence[Fighter]:
        return [fighter for fighter in fight.fighters.values() if not (fighter.out or fighter.owner)]

    def play(self, fight: Fight, posts: Posts) -> None:
        play_round(fight, posts)

    def why_illegal(self, fight: Fight, fighter: Fighter, action: Action) -> str | None:
        timed = as_timed(action)
        return timed.why_illegal(fight, fighter) or hooks.why_illegal(fight, fighter, timed)

    def perform_out_of_turn(self, fight: Fight, action: Action) -> bool:
        """It is a reaction, so unless it is reflexive it pushes the fighter's later actions back."""
        return react_together(fight, [as_timed(action)])

    def check(self, fight: Fight, fighter: Fighter, actions: Sequence[Action]) -> None:
        check_round(fight, fighter, actions)

    def summarise(self, fight: Fight, fighter: Fighter, actions: Sequence[Action]) -> str:
        return summary_of(round_budget(fight, fighter, actions))

    def available(self, fight: Fight, payer: Fighter, pool: str) -> Amount:
        return coming_ap(fight, payer) if pool == "ap" else super().available(fight, payer, pool)

    def maintained(self, fight: Fight, fighter: Fighter, actions: Sequence[Action]) -> list[str]:
        return still_maintained(fighter, actions)

    def forecast(self, fight: Fight, fighter: Fighter, actions: Sequence[Action]) -> Forecast:
        from kumite_ninpocho.engine.forecast import forecast_round  # Only a preview needs it.

        return forecast_round(fight, fighter, actions)

    def figures(self, fight: Fight, fighter: Fighter, entry: Entry) -> Sequence[str]:
        return figures_of(entry)

    def minions(self, fight: Fight, fighter: Fighter) -> Mapping[str, str]:
        return {
            said: sheet.name for each in hooks.could_command(fight, fighter) for said, sheet in each.items()
        }

    def split_pasted(self, what: str, text: str) -> Sequence[Pasted]:
        from kumite_ninpocho.importing.threads import split_page

        return split_page(what, text)

    def import_pasted(self, what: str, text: str) -> tuple[Mapping[str, object], Sequence[tuple[int, str]]]:
        from kumite_ninpocho.importing.entries import draft_entry
        from kumite_ninpocho.importing.sheets import draft_sheet

        return draft_sheet(text) if what == "sheet" else draft_entry(what, text)

    def targets_of(self, fight: Fight, action: Action) -> tuple[str, ...]:
        if isinstance(action, UseTechnique) and not action.targets and action.actor in fight.fighters:
            return tuple(each.name for each in action.aimed_at(fight, fight.fighters[action.actor]))
        return super().targets_of(fight, action)

    def shares_limits_with(self, fight: Fight, fighter: Fighter) -> Fighter:
        """A clone or creation counts against its maker's limits."""
        maker = round_state(fighter).maker
        return fight.fighters[maker] if maker else fighter

    def check_duration(self, lasts: Lasts) -> None:
        super().check_duration(lasts)
        if lasts.unit == "turn":
            raise Refusal("ninpocho has no turns.", "Give the duration in seconds or rounds.")

    def until(self, fight: Fight, bearer: Fighter, lasts: Lasts) -> Until:
        lasts = lasts.rolled(fight, bearer)
        return Until("second", lasts.count * (ROUND_SECONDS if lasts.unit == "round" else 1))
