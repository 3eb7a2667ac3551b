"""A die of an attack is rolled again before anything comes of it, and the second face stands.

A ruleset with such dice lists them in `REROLLS`, and asks `die_to_reroll` once for each hit that it rolls.
"""

from pydantic import Field

from kumite.engine.events import AttackResult
from kumite.engine.fight import Fight
from kumite.engine.numbers import Number
from kumite.kit.listening import Moment
from kumite.kit.triggers import Triggering
from kumite.refusals import Refusal, under
from kumite.sheets import triggers as on
from kumite.sheets.catalogue import Catalogue
from kumite.sheets.condition_tests import rule_words
from kumite.sheets.effect_use import Use
from kumite.sheets.effects import Effect
from kumite.sheets.models import Word
from kumite.sheets.occasions import occasion_of
from kumite.words import choose, listed

# What the attacker and the target would say of a miss, a hit and a critical.
_MINE: tuple[str, ...] = (on.MISS, on.HIT, on.CRITICAL)
_THEIRS: tuple[str, ...] = (on.DODGE, on.IS_HIT, on.TAKES_CRITICAL)


class _Unsettled(AttackResult):
    """How an attack would go, if no die were rolled again."""

    again = ""


def die_to_reroll(fight: Fight, result: AttackResult) -> str:
    """Which of the `REROLLS` an effect has rolled again, if any. The attacker's effects are asked first."""
    if not (triggering := fight.get(Triggering)) or not triggering.may_offer(fight, RerollEffect.key):
        return ""
    roll = _Unsettled(*result)
    said = slice(0, 1) if result.outcome != "hit" else slice(1, 2 + result.critical)
    sides = (result.attacker, _MINE[said], result.entry), (result.target, _THEIRS[said], None)
    for fighter, phrases, entry in sides:
        if not fighter.out and triggering.listens(fight, fighter, phrases):
            moment = Moment(occasion_of(fight, fighter, roll), phrases, made_with=entry)
            triggering.offer(moment, RerollEffect.key)
    return roll.again


class RerollEffect(Effect):
    """`{when: I miss, reroll: attack, uses: 1 per round}` rolls that die again. So may `defence`."""

    key = "reroll"
    honours = ("chance",)
    reroll: Word = Field(description="The die: attack or defence.")

    def check_plays(self, catalogue: Catalogue) -> None:
        if not (dice := rule_words(catalogue.rules, "REROLLS")):
            cause = f"{catalogue.rules.ruleset.name} has no dice to roll again."
            raise Refusal(cause, "Take the effect out.", ("reroll",))
        with under("reroll"):
            choose(self.reroll.replace("defense", "defence"), dice, "die")
        phrases, known = {each.phrase for each in on.read_triggers(self.when)}, (*_MINE, *_THEIRS)
        if not phrases or not phrases.issubset(known):
            mend = f"Give it a 'when' of its own: {listed(map(repr, known), 'or')}."
            raise Refusal("A reroll answers the roll of an attack.", mend, ("reroll",))
        if "on" in self.model_fields_set:
            raise Refusal("'reroll' already says whose die it is.", "Take 'on' out.", ("on",))

    def outcome(self) -> str:
        return "a reroll"

    def play(self, use: Use, chance: Number | None = None) -> bool:
        """It spends no use once the attack is settled, or if a die is to be rolled again already."""
        if use.fired is self and not (
            isinstance(roll := use.occasion().about, _Unsettled) and not roll.again
        ):
            return False
        return super().play(use, chance)

    def apply(self, use: Use) -> None:
        roll = use.occasion().about
        assert isinstance(roll, _Unsettled)
        roll.again = self.reroll.replace("defense", "defence")
        template = "{name} has the {die} die rolled again."
        use.fight.tell("note", template, use.user, seen_by=use.seen_by, name=use.name, die=roll.again)
