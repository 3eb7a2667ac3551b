"""What each fighter has just done and suffered, for `my last target` and `I did not attack this round`."""

from __future__ import annotations

from kumite.engine.actions import Action
from kumite.engine.decorators import hook
from kumite.engine.events import AttackResult, Change
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.engine.secrets import Audience
from kumite.engine.statuses import Status
from kumite.kit.choosing import Choose
from kumite.kit.listening import set_off
from kumite.lazy_fields import status_fields
from kumite.sheets.occasions import LAST_FOES, Deeds, Occasion, is_secret, occasion_of
from kumite.sheets.triggers import CHANGE_TARGET, IS_TARGETED

CONDITION_WORDS = LAST_FOES


@status_fields
class LastFoes(Status):
    """Whom the bearer last aimed at, and who last hurt them."""

    name = "last foes"
    shown = False
    targets: tuple[str, ...] = ()
    targets_before: tuple[str, ...] = ()
    attacking: bool = False  # The action that was aimed at `targets` is under way.
    attacker: str | None = None

    def last_target(self, occasion: Occasion) -> str | None:
        """For an attack that has been made, it is the target of the one before."""
        to_come = isinstance(occasion.about, Action) and not self.attacking
        made = occasion.technique or occasion.target
        last = self.targets_before if made and not to_come else self.targets
        return (
            occasion.target.name
            if occasion.target and occasion.target.name in last
            else next(iter(last), None)
        )


class Remembering(Status):
    """Borne by the field once any sheet looks back, so that other fights pay nothing."""

    name = "remembering"
    shown = False

    @hook(phase="early")
    def before_action(self, fight: Fight, fighter: Fighter, action: Action) -> None:
        if not (foes := _foes(fight, fighter, action)):
            return
        hidden = action.hides_targets()
        _note(fight, fighter, "attacked", (fighter.name,) if hidden else None)
        last, names = fight.keep(fighter, LastFoes), tuple(foe.name for foe in foes)
        last.targets_before, last.targets, last.attacking = last.targets, names, True
        if last.targets_before and {*names}.isdisjoint(last.targets_before):
            set_off(fight, fighter, CHANGE_TARGET, target=foes[0], about=action)
        for foe in () if hidden else foes:
            set_off(fight, foe, IS_TARGETED, attacker=fighter, about=action)

    @hook(phase="early")
    def after_action(self, fight: Fight, fighter: Fighter, action: Action) -> None:
        if not isinstance(action, Choose):
            _note(fight, fighter, "acted")
        if last := fighter.get(LastFoes):
            last.attacking = False

    @hook(phase="late")
    def attack_resolved(self, fight: Fight, result: AttackResult) -> None:
        known_to = _witnesses(fight)
        _note(fight, result.target, "was attacked", known_to)
        if result.outcome == "hit":
            _note(fight, result.attacker, "hit", known_to)
            _note(fight, result.target, "was hit", known_to)
        elif result.outcome == "dodged":
            _note(fight, result.target, "dodged", known_to)

    @hook(phase="early")
    def pool_changed(self, fight: Fight, fighter: Fighter, change: Change) -> None:
        if change.damage and not is_secret(fight):
            _note(fight, fighter, "took damage")
            known = (witnesses := _witnesses(fight)) is None or fighter.name in witnesses
            if known and change.damage.by not in (None, fighter.name) and not fighter.gone:
                fight.keep(fighter, LastFoes).attacker = change.damage.by


def _foes(fight: Fight, fighter: Fighter, action: Action) -> list[Fighter]:
    """The enemies whom it is aimed at. The ruleset knows the target of one that names none."""
    aimed = [*map(fight.fighters.get, action.targets)] or [occasion_of(fight, fighter, action).target]
    return [each for each in aimed if each and each.team != fighter.team and not isinstance(action, Choose)]


def _witnesses(fight: Fight) -> Audience:
    """Who may know of what is happening."""
    return fight.origin.seen_by if fight.origin else None


def _note(fight: Fight, fighter: Fighter, deed: str, known_to: Audience = None) -> None:
    if not fighter.gone:
        rounds = fight.keep(fighter, Deeds).rounds
        for key in [deed] if known_to is None else [Deeds.key(deed, name) for name in known_to]:
            rounds[key] = sorted({*rounds.get(key, ()), fight.round})[-2:]


@hook
def prepare(fight: Fight, fighter: Fighter) -> None:
    if fighter.sheet.looks_back:
        fight.keep(None, Remembering)


@hook
def condition_word(fighter: Fighter, occasion: Occasion, word: str) -> str | None:
    if word not in CONDITION_WORDS or not (last := fighter.get(LastFoes)):
        return None
    return last.last_target(occasion) if word == "last target" else last.attacker
