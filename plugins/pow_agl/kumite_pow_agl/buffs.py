"""A buff or a fighting style takes an action to enter, and then boosts all that its bearer does.

One that is put on an enemy is thrown, and answered, as an attack is.
"""

from kumite import (
    Action,
    HeldEntry,
    Line,
    Number,
    Origin,
    Status,
    Use,
    action_fields,
    hook,
    modifies,
    show_number,
    status_fields,
    verb,
)
from kumite.hooks import entry_used
from kumite_pow_agl import Attack, Fault, Fight, Fighter, Incoming, Plan, Technique, TurnAction, hooks
from kumite_pow_agl.engine.actions import cost_of, techniques_of, why_unseen
from kumite_pow_agl.engine.attacks import strike
from kumite_pow_agl.engine.clock import Clock
from kumite_pow_agl.engine.places import distance
from kumite_pow_agl.engine.stats import AGL, POW, RANGE, SOL, TechniqueStatus


class Buff(TechniqueStatus):
    """An ongoing buff or style, shown under its technique's name."""

    name = "buff"

    def detail(self) -> str:
        boosts = [f"{by:+} {stat.upper()}" for stat, by in self.technique.boosters.items() if by]
        if self.technique.range:
            boosts.append(f"+{show_number(self.technique.range)} m range")
        return ", ".join(boosts)

    @modifies(POW, AGL, SOL)
    def boost(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        if booster := self.technique.boosters[number.asked]:
            tree = hooks.stacking_tree(fight, fighter, self.technique.tree)
            number.add(booster, self.technique.name, group=tree)

    @modifies(RANGE)
    def lengthen(self, fight: Fight, fighter: Fighter, number: Number) -> None:
        if self.technique.range:
            number.add(self.technique.range, self.technique.name)


@status_fields
class Upkeep(Status):
    """Borne by whoever keeps a buff up. It is paid as each later turn of theirs ends."""

    name = "upkeep"
    shown = False
    chakra: int
    due: bool = False

    @hook
    def turn_ends(self, fight: Fight, fighter: Fighter) -> None:
        buff = fight.status(self.parent)
        assert buff  # An upkeep ends with its buff.
        if not self.due:
            self.due = True
        elif fighter.pools["chakra"].now < self.chakra:
            fight.lift(buff, "its upkeep can't be paid")
        else:
            with fight.under(Origin()):
                fight.change(fighter, "chakra", -self.chakra)
                template = "{actor} pays {chakra} chakra to keep up {name}."
                fight.tell("upkeep", template, fighter, chakra=self.chakra, name=buff.title())

    @hook
    def goes_out(self, fight: Fight, fighter: Fighter) -> None:
        if buff := fight.status(self.parent):
            fight.lift(buff, f"{fighter.name} is out")


@action_fields
class Enter(TurnAction):
    """Putting a buff on oneself or a neighbour."""

    technique: Technique = strike

    purpose = "buff"

    def occasions(self) -> tuple[str, ...]:
        return ("buff",) if self.technique.lasts is None or self.technique.lasts.unit != "action" else ()

    def describe(self) -> str:
        return " at ".join((self.technique.name, *self.targets))

    def is_overt(self, fight: Fight) -> bool:
        return bool(self.targets)

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        if thrown := self._as_thrown(fight, fighter):
            return thrown.why_blocked(fight, fighter)
        return (why_unseen(fight, self.targets[0]) if self.targets else None) or self.unusable(fight, fighter)

    def _as_thrown(self, fight: Fight, fighter: Fighter) -> Attack | None:
        at_enemy = any(fight.fighters[name].team != fighter.team for name in self.targets)
        return Attack(self.actor, self.targets, self.technique, line=self.line) if at_enemy else None

    def why_illegal(self, fight: Fight, fighter: Fighter) -> str | None:
        gap = distance(fighter.at, fight.fighters[self.targets[0]].at) if self.targets else 0
        reach = hooks.range_of(fight, fighter, strike) if gap else None
        if reach is None or gap <= reach:
            return None
        cause = f"A buff reaches {show_number(reach)} m, and {self.targets[0]} is {show_number(gap)} m away."
        return Fault(cause, "Move closer first.")

    def act(self, fight: Fight, fighter: Fighter) -> None:
        technique = self.technique
        bearer = fight.fighters[self.targets[0]] if self.targets else fighter
        if thrown := self._as_thrown(fight, fighter):
            thrown.throw(fight, fighter)
            entry_used(fight, fighter, technique)
            return
        buff = _put_on(fight, fighter, bearer, technique)
        template = "{actor} puts {name} on {target}" if self.targets else "{actor} enters {name}"
        template += " ({boosts})." if buff.detail() else "."
        fight.tell("action", template, fighter, bearer, name=technique.name, boosts=buff.detail())
        entry_used(fight, fighter, technique)
        _take_effect(fight, fighter, bearer, buff)


@hook
def hit_lands(fight: Fight, fighter: Fighter, incoming: Incoming) -> None:
    thrower, technique = fight.fighters[incoming.thrower], incoming.technique
    if technique.kind != "buff":
        return
    if technique.upkeep and thrower.out:
        fight.tell("status", "{name} fades, with nobody to keep it up.", fighter, name=technique.name)
        return
    buff = _put_on(fight, thrower, fighter, technique)
    template = "{name} takes hold of {actor}" + (" ({boosts})." if buff.detail() else ".")
    fight.tell("status", template, fighter, name=technique.name, boosts=buff.detail())
    _take_effect(fight, thrower, fighter, buff)


def _put_on(fight: Fight, fighter: Fighter, bearer: Fighter, technique: Technique) -> Buff:
    buff = Buff(technique=technique).replace_earlier(fight, fighter, bearer, technique.lasts)
    if technique.upkeep:
        own_turn = fight.keep(None, Clock).is_turn_of(fight, fighter)
        fight.attach(fighter, Upkeep(chakra=technique.upkeep, parent=buff.id, due=not own_turn))
    return buff


def _take_effect(fight: Fight, fighter: Fighter, bearer: Fighter, buff: Buff) -> None:
    technique = buff.technique
    for effect in technique.effects:
        fight.apply(effect, Use(fight, fighter, bearer, technique.name, parent=buff))
    if technique.manual:
        fight.settle(fighter, technique.name, bearer)


@action_fields
class Release(TurnAction):
    """Ending a buff of one's own."""

    name: str = ""

    purpose = "buff"

    def describe(self) -> str:
        return f"release {self.name}"

    def actions(self) -> int:
        return 0

    def _buffs(self, fight: Fight) -> list[Buff]:
        buffs = fight.all_statuses(Buff)
        return [buff for buff in buffs if buff.source == self.actor and buff.technique.name == self.name]

    def is_overt(self, fight: Fight) -> bool:
        return any(buff.bearer != self.actor for buff in self._buffs(fight))

    def why_blocked(self, fight: Fight, fighter: Fighter) -> str | None:
        return None if self._buffs(fight) else f"{self.name} isn't on"

    def carry_out(self, fight: Fight, fighter: Fighter) -> None:
        fight.tell("action", "{actor} releases {name}.", fighter, name=self.name)
        for buff in self._buffs(fight):
            fight.lift(buff)


def _buffs_of(line: Line) -> list[Technique]:
    return [technique for technique in techniques_of(line) if technique.kind == "buff"]


def _enter(line: Line, technique: Technique, typed: str) -> Enter:
    assert line.poster
    if (technique.split or technique.ongoing) and typed.startswith("("):
        words, _, typed = typed[1:].partition(")")
        technique, typed = technique.variant(words), typed.strip()
    if technique.split:
        mend = f"Write them as POW/AGL, as in '{technique.name} ({technique.split}/0)'."
        raise line.refuse(
            f"{technique.name} has {technique.split} points to split between POW and AGL.", mend
        )
    targets = line.targets(typed)
    friends = [each.name for each in line.fight.fighters.values() if each.team == line.poster.team]
    if technique.type == "external" and not (targets and targets[0] != line.actor and targets[0] in friends):
        raise line.refuse(f"{technique.name} is an external buff.", "Put it on an ally, as in 'at NAME'.")
    if not typed and any(enemy.name in targets for enemy in line.fight.enemies(line.poster)):
        cause = f"A note names an enemy, and {technique.name} is a buff."
        raise line.refuse(cause, "Name the target on the action's own line.")
    if len(targets) > 1:
        raise line.refuse(f"{technique.name} goes on one fighter.", "Post it once for each.")
    return Enter(line.actor, tuple(name for name in targets if name != line.actor), technique)


@hook
def read_line(fighter: Fighter, line: Line) -> Action | None:
    found = line.opens_with(fighter.sheet.techniques)
    return _enter(line, *found) if found and found[0].kind == "buff" else None


@verb("enter|activate {buff}")
def read_enter(line: Line, buff: str) -> Action:
    """Enter a buff or a style. Its name alone does too, and `BUFF at NAME` puts it on a neighbour."""
    return _enter(line, line.pick(buff, _buffs_of(line), "buff"), "")


@verb("release|end {buff}")
def read_release(line: Line, buff: str) -> Action:
    """End a buff of your own, wherever it is. It takes no action."""
    return Release(line.actor, (), None, line.pick(buff, _buffs_of(line), "buff").name)


@hook
def held_entries(fighter: Fighter) -> list[HeldEntry]:
    return [HeldEntry(buff.technique, in_force=True) for buff in fighter.all(Buff)]


@hook(phase="late")
def plan_turn(fight: Fight, fighter: Fighter, plan: Plan) -> None:
    """Tactics enter one buff from a tree that has none, if it ends no other."""
    for buff in fighter.sheet.techniques:
        if buff.kind == "buff" and (buff.pow + buff.agl > 0 or buff.type == "style") and plan.may_prepare:
            if (
                buff.manual
                or buff.split
                or buff.type == "external"
                or (buff.limit and buff.limit.why_not(fight, fighter))
            ):
                continue
            cost = cost_of(fight, fighter, buff)
            borne = [each.technique for each in fighter.all(Buff)]
            new = all(each.tree != buff.tree and not (buff.type and buff.why_it_ends(each)) for each in borne)
            if new and plan.affords(buff.actions, 2 * (cost + buff.upkeep)):
                enter = Enter(fighter.name, (), buff)
                free = (
                    fighter.hooked["waivers"] and buff.actions and enter.is_waived(fight, fighter, "action")
                )
                plan.add(enter, buff.actions - bool(free), cost)
                plan.prepared = True
