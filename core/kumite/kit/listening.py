"""Turns what happens in a fight into the triggers that it sets off, for effects and reminders alike."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import takewhile

from kumite import hooks
from kumite.engine.decorators import hook
from kumite.engine.events import AttackResult, Change, Damage, HeldEntry
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.engine.statuses import Status, names_of
from kumite.kit.abilities import AbilityInForce
from kumite.lazy_fields import lazy_dataclass
from kumite.sheets import triggers as on
from kumite.sheets.modes import ModeEntry
from kumite.sheets.occasions import Occasion, fill_occasion, occasion_of
from kumite.sheets.sheets import Entry
from kumite.sheets.triggers import Trigger, read_triggers
from kumite.words import Amount, fold

_OF_AN_ALLY = {on.IS_HIT: on.ALLY_HIT, on.IS_ATTACKED: on.ALLY_ATTACKED}


@lazy_dataclass(slots=True, repr=False)
class Moment:
    """Something that has just happened, as one fighter would say it."""

    occasion: Occasion
    phrases: tuple[str, ...]
    told: str = ""  # For a reminder, such as `hits Ren`.
    words: tuple[str, ...] = ()  # The names of the status, entry or pool that it is about.
    made_with: Entry | None = None  # The entry of the fighter's own attack.
    moved: tuple[Amount, Amount] = (0, 0)  # The pool before and after.
    only: str = ""  # An entry that is about to end. If given, only what it left waiting hears.

    def times(self, when: str) -> int:
        """How often it sets a `when` off: once, unless one blow crosses several lines."""
        return max(map(self._times, read_triggers(when)), default=0) if when else 0

    def _times(self, trigger: Trigger) -> int:
        if trigger.phrase not in self.phrases or (trigger.word and trigger.word not in self.words):
            return 0
        if not trigger.amount:
            return 1
        (before, now), most = self.moved, self.occasion.me.pools[trigger.word].max
        line = Decimal(most * trigger.amount) / 100 if trigger.percent else trigger.amount
        if trigger.phrase != on.LOSES:
            return now < line <= before if trigger.phrase == on.FALLS else before <= line < now
        if not self.occasion.fight.rules.gauges[trigger.word].counts_up:
            before, now = most - before, most - now
        return max(0, int(now // line - before // line)) if line else 0


class Listening(Status):
    """Borne by the field once any sheet needs it, so that other fights pay nothing."""

    shown = False

    def listens(self, fight: Fight, fighter: Fighter, phrases: Iterable[str]) -> bool:
        """Whether any of these might matter to the fighter. If not, no moment is made of them."""
        return True

    def hear(self, fight: Fight, moment: Moment) -> None:
        raise NotImplementedError

    def _everyone_hears(self, fight: Fight, phrase: str, told: str) -> None:
        for _, fighter in sorted(fight.fighters.items()):
            if not fighter.out and self.listens(fight, fighter, (phrase,)):
                self.hear(fight, Moment(Occasion(fight, fighter), (phrase,), told))

    @hook(phase="late")
    def round_starts(self, fight: Fight) -> None:
        self._everyone_hears(fight, on.ROUND_STARTS, "this round")

    @hook(phase="early")
    def round_ends(self, fight: Fight) -> None:
        self._everyone_hears(fight, on.ROUND_ENDS, "the round ends")

    @hook
    def entry_used(self, fight: Fight, fighter: Fighter, entry: Entry) -> None:
        if not self.listens(fight, fighter, (on.USE,)):
            return
        entered = isinstance(entry, ModeEntry) and entry.is_mode
        occasion = occasion_of(fight, fighter, fight.action)
        words = (fold(entry.name), "a style" if entered else "" if entry.is_never_used else "a technique")
        self.hear(fight, Moment(occasion, (on.USE,), f"uses {entry.name}", words))

    @hook
    def attack_resolved(self, fight: Fight, result: AttackResult) -> None:
        attacker, target = result.attacker, result.target
        mine: tuple[str, ...] = () if result.shielded else (on.MISS,)
        theirs: tuple[str, ...] = (on.DODGE,) if result.outcome == "dodged" else ()
        did, had = "misses", "dodges" if theirs else "attacked by"
        if result.outcome == "hit":
            mine, theirs, did, had = (on.HIT, on.EACH_HIT), (on.IS_HIT,), "hits", "hit by"
            if result.critical:
                mine, theirs = (*mine, on.CRITICAL), (*theirs, on.TAKES_CRITICAL)
        if self.listens(fight, attacker, mine):
            occasion = occasion_of(fight, attacker, result)
            self.hear(fight, Moment(occasion, mine, f"{did} {target.name}", made_with=result.entry))
        theirs += (on.IS_ATTACKED,) if result.last else ()
        watched = () if target.owner else tuple([_OF_AN_ALLY[each] for each in theirs if each in _OF_AN_ALLY])
        for each in (target, *fight.allies(target)) if watched else (target,):
            if self.listens(fight, each, theirs if each is target else watched):
                break
        else:
            return
        occasion = occasion_of(fight, target, result)
        self.hear(fight, Moment(occasion, theirs, f"{had} {attacker.name}"))
        for ally in fight.allies(target) if watched else ():
            if ally is not target and ally is not attacker:
                seen = Occasion(
                    fight, ally, target, attacker, incoming=occasion.incoming, damage=occasion.damage
                )
                self.hear(fight, Moment(seen, watched, f"{target.name} is attacked"))

    @hook("pool_changed", phase="early")  # Before the ruleset puts anyone out.
    def felled(self, fight: Fight, fighter: Fighter, change: Change) -> None:
        gauge, damage = fight.ruleset.gauges[0], change.damage
        if not damage or change.pool != gauge.name:
            return
        pool = fighter.pools[gauge.name]
        left = pool.max - pool.now if gauge.counts_up else pool.now
        if left <= 0 < left + max(change.amount, -change.amount):
            occasion = occasion_of(fight, fighter, damage.number.about)
            occasion.attacker, occasion.damage = fight.fighters.get(damage.by or ""), damage.dealt
            self.hear(fight, Moment(occasion, (on.WOULD_FALL,), "takes a knockout blow"))

    @hook(phase="late")
    def pool_changed(self, fight: Fight, fighter: Fighter, change: Change) -> None:
        gauge, damage = fight.rules.gauges[change.pool], change.damage
        phrases = (on.FALLS, on.RISES, on.LOSES, on.IS_HURT) if damage else (on.FALLS, on.RISES, on.LOSES)
        if gauge.refills or not change.amount or not self.listens(fight, fighter, phrases):
            return
        occasion = occasion_of(fight, fighter, damage.number.about if damage else None)
        if damage:
            occasion.attacker, occasion.damage = fight.fighters.get(damage.by or ""), damage.dealt
        since = takewhile(lambda each: each is not change, reversed(fight.changes))
        undone = sum(each.amount for each in since if (each.fighter, each.pool) == (fighter.name, gauge.name))
        now = fighter.pools[change.pool].now - undone  # An earlier rule may have moved it again.
        told, moved = f"{gauge.label} changes", (now - change.amount, now)
        self.hear(fight, Moment(occasion, phrases, told, (change.pool,), moved=moved))

    @hook(phase="late")
    def goes_out(self, fight: Fight, fighter: Fighter) -> None:
        if fighter.gone or fighter.owner:
            return
        blow = _felling_blow(fight, fighter)
        by = fight.fighters.get(blow.by or "") if blow else None
        if blow and by and by is not fighter:
            occasion = occasion_of(fight, by, blow.number.about)
            occasion.target, used = fighter, occasion.technique.entry if occasion.technique else None
            self.hear(fight, Moment(occasion, (on.KNOCK_OUT,), f"knocks {fighter.name} out", made_with=used))
        for _, ally in sorted(fight.fighters.items()):
            if ally.team == fighter.team and not ally.out:
                occasion = Occasion(fight, ally, attacker=by)
                self.hear(fight, Moment(occasion, (on.ALLY_OUT,), f"{fighter.name} is knocked out"))

    @hook
    def status_inflicted(self, fight: Fight, fighter: Fighter, status: Status) -> None:
        source, words = fight.fighters.get(status.source or ""), tuple(map(fold, names_of(status)))
        if fight.in_secret_call:  # What it set off would give the call away.
            return
        if source and source is not fighter and self.listens(fight, source, (on.INFLICT,)):
            occasion = occasion_of(fight, source, (fight.origin and fight.origin.landing) or fight.action)
            occasion.target, used = fighter, occasion.technique.entry if occasion.technique else None
            self.hear(fight, Moment(occasion, (on.INFLICT,), f"inflicts {words[1]}", words, used))
        if self.listens(fight, fighter, (on.SUFFER,)):
            occasion = Occasion(fight, fighter, attacker=source)
            self.hear(fight, Moment(occasion, (on.SUFFER,), f"suffers {words[1]}", words))


def _felling_blow(fight: Fight, fighter: Fighter) -> Damage | None:
    """The fighter's latest damage, unless it left some of its pool, as when they then yield."""
    for change in reversed(fight.changes):
        if change.fighter == fighter.name and change.damage:
            counts_up = fight.rules.gauges[change.pool].counts_up
            if fighter.pools[change.pool].now <= 0 or (counts_up and change.origin is fight.origin):
                return change.damage
    return None


def set_off(
    fight: Fight,
    fighter: Fighter,
    phrase: str,
    *,
    target: Fighter | None = None,
    attacker: Fighter | None = None,
    healed: Amount = 0,
    about: object = None,
    only: str = "",
) -> None:
    """Announce a trigger for a fighter: one of the kit's, or one that a rule lists in its `TRIGGERS`.

    With `only`, the effects that this entry left waiting hear it, and nothing else does. A phrase that
    begins `I land` is also heard by the technique that it is `about`.
    """
    phrases = phrase, fold(phrase)
    for listener in fight.all(Listening):
        if not listener.listens(fight, fighter, phrases):
            continue
        occasion = Occasion(fight, fighter, target, attacker, healed=healed, about=about)
        if about:
            fill_occasion(fight, occasion)
            occasion.target, occasion.healed = target, healed
        made_with = occasion.technique.entry if occasion.technique and on.is_own_attack(phrase) else None
        listener.hear(fight, Moment(occasion, phrases, phrase, made_with=made_with, only=only))


def announce_healing(
    fight: Fight, healer: Fighter, patient: Fighter, amount: Amount, about: object = None
) -> None:
    """Set off `I heal someone` and `I am healed`, for healing that is direct and restores something."""
    if amount and fight.get(Listening):
        set_off(fight, healer, on.HEAL, target=patient, healed=amount, about=about)
        set_off(fight, patient, on.IS_HEALED, healed=amount)


def entries_held(fight: Fight, fighter: Fighter) -> Iterator[HeldEntry]:
    """The entries that the fighter could use, and those at work on them."""
    in_force = {each.entry for each in fighter.all(AbilityInForce)}
    if fighter.hooked["held_entries"]:
        yield from (HeldEntry(each, in_force=True) for each in fighter.sheet.entries if each.name in in_force)
        for answer in hooks.held_entries(fight, fighter):
            yield from (held for held in answer if held.entry.name not in in_force)
        return
    usable = [*getattr(fighter.sheet, "techniques", ()), *getattr(fighter.sheet, "items", ())]
    for entry in fighter.sheet.entries:
        if not isinstance(entry, ModeEntry) or entry.in_force(fighter):
            yield HeldEntry(entry, in_force=entry not in usable)
