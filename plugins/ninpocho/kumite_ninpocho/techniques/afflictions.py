"""The `status` and `cure` effects, and the plain conditions that techniques cause.

The rules name stuns, blinding and enraging without defining them, so what each does is ours.
"""

from collections.abc import Sequence

from pydantic import Field

from kumite import Catalogue, Quantity, Refusal, Rulebook, Status, Use, Whole, Word, choose, hook, listed
from kumite_ninpocho.engine.actions import TimedAction
from kumite_ninpocho.engine.numbers import pick
from kumite_ninpocho.engine.options import Condition, EffectContext, NinpochoEffect, Wound
from kumite_ninpocho.engine.records import Attack, Cast, Fight, Fighter, everyone
from kumite_ninpocho.quantities import EFFECT_CHANCE, MENDING_CHANCE

WELCOME = ("airborne", "stealth")  # Statuses that don't make their technique an attack.
MOMENTARY = ("suppression", "disarmed")
LIMBS = ("arms", "legs", "hands", "feet", "head", "neck", "heart")
WOUNDS = ("bleeding", *LIMBS, "weapon")
_FAMILIES = {"limb": LIMBS, "called shot": (*LIMBS, "weapon")}
_PICKS = ("worst", "random")
_OUTCOMES = {
    **{limb: f"hurt {limb}" for limb in ("arms", "legs", "hands", "feet")},
    **{limb: f"a hurt {limb}" for limb in ("head", "neck", "heart")},
    **{state: f"being {state}" for state in ("airborne", "bound", "immobile")},
    "weapon": "a damaged weapon",
}


def _kind(rules: Rulebook, name: str) -> type[Status]:
    return rules.statuses[
        choose(name, [key for key, kind in rules.statuses.items() if kind.inflictable], "status")
    ]


class Inflict(NinpochoEffect):
    """`{status: bleeding, chance: 20%}` inflicts a status. A wound gets one rank worse."""

    key = "status"
    status: Word
    level: Whole = Field(1, ge=1)

    def check(self, rules: Rulebook) -> None:
        _kind(rules, self.status).check_level(self.level)

    def check_plays(self, catalogue: Catalogue) -> None:
        if self.lasts and not self.lingers():
            raise Refusal(f"The status '{self.status}' is over at once.", "Take 'lasts' out.", ("lasts",))

    def lingers(self) -> bool:
        return self.status not in MOMENTARY

    def can_be_kept(self) -> bool:
        return self.lingers() and self.status not in WOUNDS

    def outcome(self) -> str:
        return _OUTCOMES.get(
            self.status, f"being {self.status}" if self.status.endswith("ed") else self.status
        )

    def hostile(self) -> bool:
        return self.lands_on == "target" and self.status not in WELCOME

    def odds(self, fight: Fight) -> Quantity:
        kind = _kind(fight.rules, self.status)
        return kind.odds if issubclass(kind, Wound) else EFFECT_CHANCE

    def apply(self, use: Use) -> None:
        self.leave(use, _kind(use.fight.rules, self.status)(level=self.level))


class Cure(NinpochoEffect):
    """`{cure: bleeding}` takes off a rank, or two on a critical. Other statuses just end.

    `limb` stands for any limb, `called shot` for weapons too, and `or` joins several. It eases all that fit,
    or only the `worst` or a `random` one, as in `random bleeding or limb`. A plain `limb` is the worst.
    """

    key = "cure"
    honours = ("chance", "on")
    cure: Word
    ranks: Whole = Field(1, ge=1)

    @property
    def _choice(self) -> tuple[str, list[str]]:
        """`worst`, `random` or nothing, and the kinds that it chooses among."""
        which, _, kinds = ("worst limb" if self.cure == "limb" else self.cure).partition(" ")
        return (which, kinds.split(" or ")) if which in _PICKS and kinds else ("", self.cure.split(" or "))

    @property
    def _names(self) -> list[str]:
        return [name for kind in self._choice[1] for name in _FAMILIES.get(kind, (kind,))]

    def check(self, rules: Rulebook) -> None:
        known = [*_FAMILIES, *(name for name, kind in rules.statuses.items() if kind.shown)]
        for kind in self._choice[1]:
            choose(kind, known, "status")

    def check_plays(self, catalogue: Catalogue) -> None:
        which, kinds = self._choice
        if momentary := next((kind for kind in kinds if kind in MOMENTARY), None):
            raise Refusal(
                f"The status '{momentary}' is over at once, so nothing can cure it.", "Take this out."
            )
        if len(kinds) > 1 and not which:
            mend = f"Write 'worst {self.cure}' or 'random {self.cure}', or one cure for each."
            raise Refusal(f"'{self.cure}' doesn't say which is cured.", mend, ("cure",))
        if self.ranks > 1 and not self._is_of_a_wound(catalogue.rules):
            raise Refusal(
                f"'{self.cure}' has no ranks, and a cure just ends it.", "Take 'ranks' out.", ("ranks",)
            )

    def outcome(self) -> str:
        which, kinds = self._choice
        if kinds == ["limb"]:
            return "mending a limb"
        return f"a cure for {listed(kinds, 'or') if which else self.cure}"

    def odds(self, fight: Fight) -> Quantity:
        return MENDING_CHANCE if self._is_of_a_wound(fight.rules) else EFFECT_CHANCE

    def _is_of_a_wound(self, rules: Rulebook) -> bool:
        return any(issubclass(rules.statuses.get(name, Status), Wound) for name in self._names)

    def ranks_eased(self) -> int:
        return self.ranks

    def eases(self, statuses: Sequence[Status]) -> list[Status]:
        found = self._fitting(statuses)
        return sorted(found, key=lambda each: -each.level)[:1] if self._choice[0] else found

    def _fitting(self, statuses: Sequence[Status]) -> list[Status]:
        names = self._names
        return [each for each in statuses if each.name in names and not each.innate]

    def apply(self, use: Use) -> None:
        patient, which = self.bearer(use), self._choice[0]
        found = self._fitting(patient.statuses)
        if found and which == "worst":
            found = [max(found, key=lambda each: each.level)]
        elif found and which == "random":  # A secret one would show by being picked.
            found = [each for each in found if each.seen_by != ()] or found
            found = [found[pick(use.fight, use.user, len(found))]]
        for status in found:
            if isinstance(status, Wound):
                critical = isinstance(use, EffectContext) and use.critical
                status.ease(use.fight, patient, self.ranks * (2 if critical else 1))
            else:
                use.fight.lift(status, "it is undone")


class Stunned(Condition):
    """Actions that complete while it lasts are lost."""

    name = "stunned"

    @hook
    def why_blocked(self, fight: Fight, fighter: Fighter, action: TimedAction) -> str:
        return self.stop(action)

    @hook
    def cannot_move(self, fight: Fight, fighter: Fighter) -> str:
        return self.reason()


class Immobile(Condition):
    """Nothing that needs movement can be done, and that includes dodging."""

    name = "immobile"

    @hook
    def why_blocked(self, fight: Fight, fighter: Fighter, action: TimedAction) -> str | None:
        return self.stop(action) if action.needs_movement() else None

    @hook
    def cannot_move(self, fight: Fight, fighter: Fighter) -> str:
        return self.reason()

    @hook
    def cannot_defend(self, fight: Fight, fighter: Fighter, attack: Attack) -> str | None:
        return None if attack.cast.technique.rolls == "genjutsu" else self.reason()


class Blinded(Condition):
    """Everyone is out of the line of sight."""

    name = "blinded"

    @hook
    def cannot_see(self, fight: Fight, viewer: Fighter, target: Fighter) -> str | None:
        return self.reason() if viewer.name == self.bearer else None


class Enraged(Condition):
    """Each target is picked at random. Only aid can come back to its user, and self-only actions are safe."""

    name = "enraged"

    @hook(phase="late")
    def cast_begins(self, fight: Fight, fighter: Fighter, cast: Cast) -> None:
        if cast.targets != [fighter] and cast.redirectable:
            others = [each for each in everyone(fight) if each is not fighter or not cast.technique.harmful]
            picked = [others.pop(pick(fight, fighter, len(others))) for _ in cast.targets[: len(others)]]
            for target in picked:
                if target not in cast.targets:
                    fight.tell("redirected", "It goes for {target} instead.", fighter, target)
            cast.targets = picked
