"""A trap is armed in secret, on one of four settings, and attacks with its owner's ranged accuracy.

Arming one takes 1 AP, and attaching one to someone takes 0.75 and a melee hit. Three may be armed at a time.
Only those who notice a trap can attack it, as `Aiko's trap`. Only those who carry the same trap, or have trap
lore, can tell its setting.
"""

import re
from dataclasses import field
from decimal import Decimal
from typing import NamedTuple

from kumite import (
    Action,
    Amount,
    Line,
    Secret,
    Status,
    action_fields,
    fold,
    hook,
    status_fields,
    suggest,
    verb,
)
from kumite.hooks import entry_used
from kumite_ninpocho.data.equipment import Item
from kumite_ninpocho.data.techniques import Technique
from kumite_ninpocho.engine.actions import HIDDEN_ACTION, TimedAction, sheet_of
from kumite_ninpocho.engine.attacks import report
from kumite_ninpocho.engine.checks import all_but, auto_detects, fooled_by, roll_awareness, roll_stealth
from kumite_ninpocho.engine.jutsu import UseTechnique, action_for
from kumite_ninpocho.engine.numbers import pick
from kumite_ninpocho.engine.options import TechniqueOption, UseLimit
from kumite_ninpocho.engine.reading.belongings import read_carried
from kumite_ninpocho.engine.records import Attack, Cast, Fight, Fighter, elapsed, everyone, seen

HELD_CP_A_SECOND = 50
ATTACHING_AP = Decimal("0.75")
MOST_TRAPS = 3
DELAYS = (10, 20, 30)

_SETTINGS = {
    "when hit": r"(?:when|if|on) (?:i am |i'm |being )?hit",
    "timed": r"(?:in|after) (\d+) ?(?:s|secs?|seconds)(?: (.+))?",
    "held": r"held|maintained|until released",
    "when attacked": r"(?:when|if) (?:it is )?(?:attacked|tampered with)",
}
_HOW = "Add one of: when hit, in 10 seconds at NAME, held, when attacked."


class Setting(NamedTuple):
    kind: str
    delay: int = 0
    target: str | None = None


class Spring(UseTechnique):
    remote = True


@status_fields
class Trap(Status):
    """An armed trap."""

    name = "trap"
    item: str
    setting: Setting
    armed_at: Amount
    armed_in: int
    host: str | None = None
    versed: tuple[str, ...] = ()  # Those who can tell its setting.
    paid: int = 0
    let_go: bool = False

    def title(self) -> str:
        return f"trap: {self.item}"

    def detail(self) -> Secret:
        on = f"on {self.host}" if self.host else ""
        return Secret(f"{self.setting.kind} {on}".strip(), self.versed, on)

    def spring(self, fight: Fight, target: str | None) -> TimedAction | None:
        item = next(
            (each for each in fight.fighters[self.bearer].sheet.items if each.name == self.item), None
        )
        fight.lift(self)
        if not (item and target):
            return None
        usual = action_for(fight, self.bearer, item.but(offensive=True), (target,))
        return Spring(
            usual.actor,
            usual.targets,
            technique=usual.technique,
            options=usual.options,
            modifiers=usual.modifiers,
            free=True,
        )

    def at_random(self, fight: Fight) -> str | None:
        others = [each.name for each in everyone(fight) if each.name != self.bearer]
        return others[pick(fight, fight.fighters[self.bearer], len(others))] if others else None

    @hook
    def attack_ends(self, fight: Fight, fighter: Fighter, attack: Attack) -> TimedAction | None:
        armed = self.setting.kind == "when hit" and self.armed_in < fight.round
        struck = attack.best_share and attack.user is not fighter
        return self.spring(fight, attack.user.name) if armed and struck else None

    @hook
    def before_cast_lands(self, fight: Fight, cast: Cast) -> TimedAction | None:
        if self.setting.kind != "when attacked" or not cast.offensive or cast.user.name == self.bearer:
            return None
        aimed = next((each for each in cast.action.options if isinstance(each, AtTrap)), None)
        if aimed:
            tampered = aimed.trap is self and not any(each.disarms_traps for each in cast.action.options)
        else:
            tampered = any(target.name == self.host for target in cast.targets)
        return self.spring(fight, cast.user.name) if tampered else None

    @hook
    def next_clock_stop(self, fight: Fight) -> Amount | None:
        now = fight.time or 0
        if self.setting.kind == "held":
            return now + Decimal(fight.fighters[self.bearer].pools["cp"].now) / HELD_CP_A_SECOND
        return now + self.armed_at + self.setting.delay - elapsed(fight) if self.setting.delay else None

    @hook
    def moment_ends(self, fight: Fight) -> TimedAction | None:
        owner, age = fight.fighters[self.bearer], elapsed(fight) - self.armed_at
        if self.setting.kind == "held":
            owed = int(age * HELD_CP_A_SECOND)
            fight.change(owner, "cp", self.paid - owed)
            self.paid = owed
            if self.let_go or owner.out or not owner.pools["cp"].now:
                return self.spring(fight, self.at_random(fight))
        return self.spring(fight, self.setting.target) if 0 < self.setting.delay <= age else None

    @hook(phase="early")
    def stops_maintaining(self, fight: Fight, user: Fighter, what: str | None, why: str) -> None:
        self.let_go |= user.name == self.bearer and what in (None, self.item)

    @hook
    def moderator_triggers(self, fight: Fight, fighter: Fighter, words: str) -> TimedAction | None:
        if fold(words) not in ("trap", fold(self.item)):
            return None
        return self.spring(fight, self.setting.target or self.host or self.at_random(fight))

    @hook
    def awareness_checked(self, fight: Fight, viewer: Fighter) -> None:
        owner = fight.fighters[self.bearer]
        if not seen(self.seen_by, viewer) and viewer is not owner and not viewer.owner:
            rolls = roll_awareness(fight, viewer, owner), roll_stealth(fight, owner, viewer)
            if rolls[0].total >= rolls[1].total or auto_detects(fight, viewer, owner):
                self.seen_by = (*(self.seen_by or ()), viewer.name)
                fight.tell("check", "{actor} notices {target}'s trap.", viewer, owner, rolls, (viewer.name,))


class AtTrap(TechniqueOption):
    trap: Trap | None = None
    words = "at their trap"

    def prepare_cast(self, cast: Cast) -> str | None:
        armed = cast.fight.all_statuses(Trap)
        traps = (each for each in armed if seen(each.seen_by, cast.user))
        names = [target.name for target in cast.targets]
        self.trap = next((each for each in traps if each.bearer in names or each.host in names), None)
        cast.redirectable = False
        return None if self.trap else "they know of no trap there"

    def attack_begins(self, attack: Attack) -> None:
        attack.stopped = True
        report(attack, "the trap is destroyed" if self.trap and self.trap.id else "the trap is already spent")
        if self.trap:
            attack.cast.fight.lift(self.trap)


@hook
def read_option(fight: Fight, line: Line, technique: Technique, words: str) -> TechniqueOption | None:
    return AtTrap() if words == "at the trap" else None


def _no_room(fighter: Fighter, item: Item) -> str | None:
    traps = fighter.all(Trap)
    if any(trap.item == item.name for trap in traps):
        return "that trap is already armed"
    return f"{MOST_TRAPS} traps are already armed" if len(traps) >= MOST_TRAPS else None


def _lay(
    fight: Fight, owner: Fighter, item: Item, setting: Setting, stealth: Amount, host: str | None
) -> Trap:
    aware = all_but(fight, fooled_by(fight, owner, stealth, f"{owner.name}'s trap", overt=False))
    carriers = {each.name for each in everyone(fight) for own in each.sheet.items if own.name == item.name}
    versed = carriers | {each.name for each in everyone(fight) if "trap lore" in each.sheet.perks}
    trap = Trap(item=item.name, setting=setting, armed_at=elapsed(fight), armed_in=fight.round, host=host)
    trap.seen_by, trap.versed = aware, tuple(sorted(versed))
    return fight.attach(owner, trap)


@action_fields
class Arm(TimedAction):
    """Arming a trap."""

    moves = True
    item: Item = field(kw_only=True)
    setting: Setting = field(kw_only=True)

    def ap_and_timing(self, fight: Fight, fighter: Fighter) -> tuple[Amount, Amount]:
        return self.item.base_ap, self.item.base_ap

    def skipped(self, fight: Fight, fighter: Fighter) -> str | None:
        return _no_room(fighter, self.item)

    def act(self, fight: Fight, fighter: Fighter) -> None:
        stealth = roll_stealth(fight, fighter)
        template, cover = "{actor} arms {trap} ({ap} AP).", HIDDEN_ACTION
        event = fight.tell(
            "action", template, fighter, None, (stealth,), (), cover, trap=self.item.name, ap=self.cost
        )
        event.seen_by = _lay(fight, fighter, self.item, self.setting, stealth.total, None).seen_by
        entry_used(fight, fighter, self.item)


class Attaching(TechniqueOption):
    def __init__(self, item: Item, setting: Setting) -> None:
        self.item, self.setting = item, setting

    def why_skipped(self, fighter: Fighter) -> str | None:
        return _no_room(fighter, self.item)

    def prepare_cast(self, cast: Cast) -> None:
        cast.seen_by, cast.cover = (cast.user.name,), "a trap"

    def cast_begins(self, cast: Cast) -> None:
        assert cast.event
        cast.event.seen_by, cast.event.cover = cast.seen_by, HIDDEN_ACTION

    def hits_in_full(self, attack: Attack) -> None:
        fight, user = attack.cast.fight, attack.user
        trap = _lay(fight, user, self.item, self.setting, roll_stealth(fight, user).total, attack.target.name)
        assert attack.cast.event
        attack.cast.event.seen_by = trap.seen_by
        entry_used(attack.cast.fight, attack.user, self.item)


def _read_setting(line: Line, typed: str, host: str | None = None) -> Setting:
    for kind, pattern in _SETTINGS.items():
        if match := re.fullmatch(rf"\(?(?:(?:to )?(?:trigger|go off) )?(?:{pattern})\)?", fold(typed)):
            if kind != "timed":
                return Setting(kind)
            targets = line.targets(match[2] or "") or ((host,) if host else ())
            if int(match[1]) not in DELAYS or len(targets) != 1:
                raise line.refuse("A timed trap waits 10, 20 or 30 seconds, and has one target.", _HOW)
            return Setting(kind, int(match[1]), targets[0])
    raise line.refuse(f"'{typed}' is not a trap's setting." if typed else "A trap needs a setting.", _HOW)


@hook
def read_item(fight: Fight, line: Line, item: Item, rest: str) -> TimedAction | None:
    return Arm(line.actor, item=item, setting=_read_setting(line, rest)) if item.type == "trap" else None


def _read_trap(line: Line, typed: str) -> tuple[Item, str, tuple[UseLimit, ...]]:
    found = read_carried(line, typed)
    if not found or found[0].type != "trap":
        traps = [item.name for item in sheet_of(line).items if item.type == "trap"]
        raise line.refuse(f"'{typed}' names no trap of {line.actor}'s.", suggest(typed, traps))
    return found


@verb("arm|set {trap_and_setting}")
def read_arm(line: Line, trap_and_setting: str) -> Action:
    """Arm a trap: `when hit`, `in 20 seconds at NAME`, `held` or `when attacked`."""
    item, rest, limits = _read_trap(line, trap_and_setting)
    return Arm(line.actor, item=item, setting=_read_setting(line, rest), limits=limits)


@verb("attach {trap_and_target_and_setting}")
def read_attach(line: Line, trap_and_target_and_setting: str) -> Action:
    """Put a trap on someone with a melee attack: `attach Tag to Ren when attacked`."""
    item, rest, limits = _read_trap(line, trap_and_target_and_setting)
    host, setting = line.fighter_then(rest.replace(",", ""))
    touch = Item.model_construct(name=item.name, ap=ATTACHING_AP, aim=item.attaches_by, offensive=True)
    action = action_for(line.fight, line.actor, touch, (host,))
    action.add(Attaching(item, _read_setting(line, setting, host)))
    action.limits += limits
    return action
