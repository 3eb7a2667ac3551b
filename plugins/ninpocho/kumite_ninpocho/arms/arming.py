"""Arming a trap takes 1 AP, and attaching one to someone 0.75 and a melee hit. Three may be armed."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from decimal import Decimal

from kumite import Action, Amount, Line, fold, hook, suggest, verb
from kumite.hooks import entry_used
from kumite_ninpocho.arms.items import read_carried
from kumite_ninpocho.arms.traps import Setting, Trap
from kumite_ninpocho.data.equipment import Item
from kumite_ninpocho.engine.actions import HIDDEN_ACTION, TimedAction, sheet_of
from kumite_ninpocho.engine.checks import all_but, fooled_by, roll_stealth
from kumite_ninpocho.engine.jutsu import UseTechnique, action_for
from kumite_ninpocho.engine.options import Claim, TechniqueOption
from kumite_ninpocho.engine.records import Attack, Cast, Fight, Fighter, elapsed, everyone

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


def _no_room(fighter: Fighter, item: Item) -> str | None:
    traps = fighter.all(Trap)
    if any(trap.item == item.name for trap in traps):
        return "that trap is already armed"
    return f"{MOST_TRAPS} traps are already armed" if len(traps) >= MOST_TRAPS else None


def _lay(
    fight: Fight, owner: Fighter, item: Item, setting: Setting, stealth: Amount, host: str | None
) -> Trap:
    aware = all_but(fight, fooled_by(fight, owner, stealth, f"{owner.name}'s trap", overt=False))
    carriers = (each for each in everyone(fight) if any(own.name == item.name for own in each.sheet.items))
    versed = {
        each.name for each in (*carriers, *(e for e in everyone(fight) if "trap lore" in e.sheet.perks))
    }
    trap = Trap(item=item.name, setting=setting, armed_at=elapsed(fight), armed_in=fight.round, host=host)
    trap.seen_by, trap.versed = aware, tuple(sorted(versed))
    return fight.attach(owner, trap)


@dataclass(eq=False, repr=False)
class Arm(TimedAction):
    """Arming a trap."""

    moves = True
    item: Item = field(kw_only=True)
    setting: Setting = field(kw_only=True)

    def price(self, fight: Fight, fighter: Fighter) -> tuple[Amount, Amount]:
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

    def skips(self, action: UseTechnique, fighter: Fighter) -> str | None:
        return _no_room(fighter, self.item)

    def prepare_cast(self, cast: Cast) -> None:
        cast.seen_by, cast.cover = (cast.user.name,), "a trap"

    def goes_off(self, cast: Cast) -> None:
        assert cast.event
        cast.event.seen_by, cast.event.cover = cast.seen_by, HIDDEN_ACTION

    def hits(self, attack: Attack) -> None:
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


def _read_trap(line: Line, typed: str) -> tuple[Item, str, tuple[Claim, ...]]:
    found = read_carried(line, typed)
    if not found or found[0].type != "trap":
        traps = [item.name for item in sheet_of(line).items if item.type == "trap"]
        raise line.refuse(f"'{typed}' names no trap of {line.actor}'s.", suggest(typed, traps))
    return found


@verb("arm|set {trap_and_setting}")
def read_arm(line: Line, trap_and_setting: str) -> Action:
    """Arm a trap: `when hit`, `in 20 seconds at NAME`, `held` or `when attacked`."""
    item, rest, claims = _read_trap(line, trap_and_setting)
    return Arm(line.actor, item=item, setting=_read_setting(line, rest), claims=claims)


@verb("attach {trap_and_target_and_setting}")
def read_attach(line: Line, trap_and_target_and_setting: str) -> Action:
    """Put a trap on someone with a melee attack: `attach Tag to Ren when attacked`."""
    item, rest, claims = _read_trap(line, trap_and_target_and_setting)
    host, setting = line.fighter_then(rest.replace(",", ""))
    touch = Item.model_construct(name=item.name, ap=ATTACHING_AP, aim=item.attaches_by, offensive=True)
    action = action_for(line.fight, line.actor, touch, (host,))
    action.add(Attaching(item, _read_setting(line, setting, host)))
    action.claims += claims
    return action
