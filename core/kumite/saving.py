"""A fight between steps, as plain data and back."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING, Any

import pydantic

from kumite.engine.dice import Dice
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter, Pool
from kumite.engine.statuses import Status
from kumite.posts.calls import read_call
from kumite.posts.manual_techniques import ManualLanding
from kumite.refusals import Refusal
from kumite.sheets.catalogue import Catalogue
from kumite.sheets.fight_setup import Setup
from kumite.words import Amount

if TYPE_CHECKING:
    from kumite.loading.rulebook import Rulebook

Saved = dict[str, Any]


# pydantic imports `TypeAdapter` when it is first named, and a fight that is never saved needs none.
_adapter: Callable[[Any], pydantic.TypeAdapter[Any]] = cache(lambda kind: pydantic.TypeAdapter(kind))


def to_plain(kind: Any, value: object) -> Any:
    """A typed value as JSON's types, which `from_plain` takes back."""
    return _adapter(kind).dump_python(value, mode="json", exclude_defaults=True, warnings="error")


def from_plain(kind: Any, plain: object, context: object = None) -> Any:
    return _adapter(kind).validate_python(plain, context=context)


_Pools = dict[str, Pool]
_Place = tuple[Amount, Amount] | None


def save(fight: Fight) -> Saved:
    """Everything but the rules and the seed. Events not yet written up are left out."""
    return {
        "rulings": fight.rulings.written(),
        "scene": fight.scene.written(),
        "round": fight.round,
        "in_round": fight.in_round,
        "over": fight.over,
        "winner": fight.winner,
        "fighters": [
            {
                "sheet": fighter.sheet.written(),
                "team": fighter.team,
                "owner": fighter.owner,
                "at": to_plain(_Place, fighter.at),
                "pools": to_plain(_Pools, fighter.pools),
                "out": fighter.out,
                "gone": fighter.gone,
            }
            for fighter in fight.fighters.values()
        ],
        "statuses": [_save_status(fight.rules, status) for status in fight.all_statuses(Status)],
        "last_id": fight.last_id,
        "calls": [call.text for call in fight.calls],
        "landed": [list(landing) for landing in fight.agenda.landed],
        "dice": {"counts": dict(fight.dice.counts), "used": dict(fight.dice.used)},
    }


def _save_status(rules: Rulebook, status: Status) -> list[object]:
    kind = type(status)
    rule = f"The status {kind.__name__} of {rules.names.get(kind.__module__, kind.__module__)} can't be saved"
    if rules.statuses.get(getattr(kind, "name", "")) is not kind:
        raise Refusal(f"{rule}.", "Define it at the top of a rule's module, with a `name` of its own.")
    if loose := vars(status).keys() - kind.__dataclass_fields__.keys():
        raise Refusal(f"{rule}: '{min(loose)}' is no field.", "Add @dataclass(kw_only=True, eq=False).")
    try:
        return [kind.name, _adapter(kind).dump_python(status, mode="json", by_alias=True, warnings="error")]
    except (TypeError, ValueError, NameError) as error:
        raise Refusal(f"{rule}: {error}", "Keep only plain values, of the types declared, in it.") from error


def restore(rules: Rulebook, saved: Saved, dice: Dice) -> Fight:
    """The fight as it was saved. No hook runs."""
    return restorer(rules, saved)(dice)


def restorer(rules: Rulebook, saved: Saved) -> Callable[[Dice], Fight]:
    """A function that restores the fight as often as is wanted. Its sheets are read once, and shared."""
    catalogue = Catalogue(rules, {}, stored=True)
    rulings = rules.rulings.read(saved["rulings"], catalogue)
    scene = rules.ruleset.scene.read(saved["scene"])
    sheets = [rules.sheet.read(each["sheet"], catalogue) for each in saved["fighters"]]
    return partial(_restore, Setup(rules, rulings, scene, sheets), catalogue, saved)


def _restore(setup: Setup, catalogue: Catalogue, saved: Saved, dice: Dice) -> Fight:
    rules = setup.rules
    fight: Fight = Fight(setup, dice)
    fight.round, fight.in_round, fight.last_id = saved["round"], saved["in_round"], saved["last_id"]
    fight.last_round = fight.round
    dice.begin_round(fight.round)
    dice.counts, dice.used = dict(saved["dice"]["counts"]), dict(saved["dice"]["used"])
    for sheet, each in zip(setup.sheets, saved["fighters"], strict=True):
        fighter = Fighter(sheet.name, each["team"], sheet, rules.board.always, each["owner"])
        fighter.at, fighter.pools = from_plain(_Place, each["at"]), from_plain(_Pools, each["pools"])
        fighter.out, fighter.gone = each["out"], each["gone"]
        fight.enrol(fighter)
    for name, fields in saved["statuses"]:
        if name not in rules.statuses:
            raise Refusal(f"The fight holds the status '{name}', which none of its rules defines any more.")
        status = from_plain(rules.statuses[name], fields, catalogue)
        fight.attach(fight.fighters.get(status.bearer), status)
    fight.calls = [read_call(fight, text) for text in saved["calls"]]
    fight.agenda.landed = [ManualLanding(*each) for each in saved.get("landed", ())]  # Older saves have none.
    if saved["over"]:
        fight.finish(saved["winner"])
    return fight
