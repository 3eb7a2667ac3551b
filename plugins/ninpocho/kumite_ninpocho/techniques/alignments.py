"""Holy beats Cursed, Cursed beats Spiritual, and Spiritual beats Holy, by 10% of the damage either way.

Holy gives its user back 10% of the damage. Spiritual turns 10% into CP damage, and feeds on real CP damage.
Cursed bites again for 5% as the round ends. Using an aligned technique aligns its user for 10 seconds, but
only as a target.
"""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from kumite import Amount, Number, Status, Until, hook, modifies, status_fields
from kumite_ninpocho.data.techniques import DamagePart
from kumite_ninpocho.data.vocabulary import Alignment, AlignmentName
from kumite_ninpocho.engine.damage import restore, suffer
from kumite_ninpocho.engine.numbers import percent_of
from kumite_ninpocho.engine.options import NinpochoEffect
from kumite_ninpocho.engine.records import Attack, Cast, Fight, Fighter
from kumite_ninpocho.quantities import DAMAGE

BEATS: dict[AlignmentName, AlignmentName] = {"holy": "cursed", "cursed": "spiritual", "spiritual": "holy"}
ADVANTAGE = 10
RETURNED = 10
CONVERTED = 10
CURSE = 5
AFTERGLOW_SECONDS = 10


@status_fields
class Aligned(Status):
    """Holy, Cursed or Spiritual, attacks and all."""

    name = "aligned"
    alignment: AlignmentName

    def title(self) -> str:
        return self.alignment

    def inflict(self, fight: Fight, fighter: Fighter) -> None:
        fight.keep(fighter, AlignmentUser)
        for earlier in fighter.all(Aligned):
            if not earlier.innate:
                fight.lift(earlier)
        fight.attach(fighter, self)
        fight.tell("status", "{actor} is now {what}.", fighter, seen_by=self.seen_by, what=self.alignment)


@status_fields
class Afterglow(Status):
    """Aligned as a target only, after an aligned technique."""

    name = "afterglow"
    alignment: AlignmentName

    def title(self) -> str:
        return f"counts as {self.alignment} when attacked"

    def ends(self, fight: Fight, why: str) -> None:
        if why:
            bearer, template = fight.fighters[self.bearer], "{actor} no longer {what}."
            fight.tell("status", template, bearer, seen_by=self.seen_by, what=self.title())


class Align(NinpochoEffect):
    """`{alignment: holy}` aligns a fighter and their attacks."""

    key = "alignment"
    alignment: Alignment

    def trait(self, label: str) -> Status:
        return Aligned(alignment=self.alignment)


def own_alignment(fighter: Fighter) -> AlignmentName | None:
    """The latest active one, or else the dominant passive one. With all three, the sheet chooses."""
    aligned, stated = fighter.all(Aligned), fighter.sheet.alignment
    if active := [each for each in aligned if not each.innate]:
        return active[-1].alignment
    passive = {each.alignment for each in aligned if not fighter.out} | ({stated} if stated else set())
    return next(
        (each for each in BEATS if each in passive and not any(BEATS[o] == each for o in passive)), stated
    )


def _as_target(fighter: Fighter) -> AlignmentName | None:
    # One gained at this very instant doesn't count yet, so that neither of two simultaneous attacks is first.
    glows = [each for each in fighter.all(Afterglow) if each.until and each.until.left < AFTERGLOW_SECONDS]
    return glows[-1].alignment if glows else own_alignment(fighter)


class CastAlignment:
    alignment: AlignmentName | None = None


class AlignmentUser(Status):
    """A hidden status on anyone whose attacks may be aligned."""

    name = "aligner"
    shown = False

    @hook(phase="late")
    def prepare_cast(self, fight: Fight, fighter: Fighter, cast: Cast) -> None:
        note = cast.note(CastAlignment)
        note.alignment = cast.technique.alignment or own_alignment(fighter)
        if note.alignment == "spiritual":
            cast.damage_parts = tuple(half for part in cast.damage_parts for half in _split(part))

    @modifies(DAMAGE)
    def advantage(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        attack = number.about
        if (
            isinstance(attack, Attack)
            and attack.contested
            and (ours := attack.cast.note(CastAlignment).alignment)
        ):
            theirs = _as_target(attack.target)
            if theirs and theirs != ours:
                number.add(ADVANTAGE if BEATS[ours] == theirs else -ADVANTAGE, "alignment", "percent")

    @hook
    def cast_ends(self, fight: Fight, fighter: Fighter, cast: Cast) -> None:
        if fighter.gone:
            return
        if cast.technique.alignment:
            until = Until("second", AFTERGLOW_SECONDS)
            fight.attach(
                fighter, Afterglow(alignment=cast.technique.alignment, until=until, seen_by=cast.seen_by)
            )
        most = {pool: max((_dealt(each, pool) for each in cast.attacks), default=0) for pool in ("hp", "cp")}
        alignment = cast.note(CastAlignment).alignment
        if alignment == "holy":
            for pool, dealt in most.items():
                restore(fight, fighter, pool, percent_of(dealt, RETURNED), "a Holy attack", ordinary=False)
        elif alignment == "spiritual":
            restore(fight, fighter, "hp", percent_of(most["cp"], RETURNED), "a Spiritual attack")
        elif alignment == "cursed":
            for attack in cast.attacks:
                if attack.damages and not attack.target.gone:
                    curse = fight.keep(attack.target, Curse)
                    curse.hp, curse.cp = curse.hp + _dealt(attack, "hp"), curse.cp + _dealt(attack, "cp")

    @hook
    def moment_ends(self, fight: Fight) -> None:
        for earlier in fight.fighters[self.bearer].all(Afterglow)[:-1]:
            fight.lift(earlier)


def _split(part: DamagePart) -> tuple[DamagePart, ...]:
    if part.pool != "hp" or part.of_max:
        return (part,)
    turned = Decimal(part.base.value * CONVERTED) / 100
    kept = part._replace(base=replace(part.base, value=part.base.value - turned))
    taken = part._replace(base=replace(part.base, value=turned), pool="cp", converted=True)
    if formula := part.formula:
        share = Decimal(CONVERTED) / 100
        return kept._replace(formula=formula.scaled(1 - share)), taken._replace(formula=formula.scaled(share))
    return kept, taken


def _dealt(attack: Attack, pool: str) -> Amount:
    return sum(
        damage.dealt - damage.overflow
        for damage in attack.damages
        if damage.pool == pool and damage.part and not damage.part.converted
    )


@status_fields
class Curse(Status):
    """The Cursed damage taken this round."""

    name = "curse"
    shown = False
    hp: Amount = 0
    cp: Amount = 0

    @hook
    def round_ends(self, fight: Fight) -> None:
        victim = fight.fighters[self.bearer]
        fight.lift(self)
        suffer(fight, victim, percent_of(self.hp, CURSE), "the curse")
        suffer(fight, victim, percent_of(self.cp, CURSE), "the curse", pool="cp")


@hook(phase="late")
def prepare(fight: Fight, fighter: Fighter) -> None:
    sheet = fighter.sheet
    styled = any(isinstance(effect, Align) for ability in sheet.abilities for effect in ability.effects)
    if sheet.alignment or styled or fighter.get(Aligned) or any(each.alignment for each in sheet.repertoire):
        fight.keep(fighter, AlignmentUser)


@hook
def review_sheet(fight: Fight, fighter: Fighter) -> Iterator[str]:
    if len({each.alignment for each in fighter.all(Aligned)}) == len(BEATS) and not fighter.sheet.alignment:
        yield "All three alignments are passive, so the sheet must choose one with 'alignment'."
