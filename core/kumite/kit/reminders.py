"""A rule that Kumite doesn't play is put before the moderator at its moment, and changes nothing.

Bare text comes up as its entry is used, and each round while the entry is in force. On an attack, `I hit` and
`I miss` mean that attack alone.
"""

from collections.abc import Iterable, Iterator
from dataclasses import fields

from kumite import hooks
from kumite.engine.actions import Action
from kumite.engine.decorators import hook
from kumite.engine.events import AttackResult, Event, HeldEntry
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.engine.statuses import Status
from kumite.sheets.reminders import DODGE, HIT, IS_HIT, MISS, ROUND_STARTS
from kumite.sheets.sheets import Entry
from kumite.words import fold


class Reminding(Status):
    """Borne by the field once any sheet has a reminder, so that other fights pay nothing."""

    name = "reminders"
    shown = False

    @hook(phase="late")
    def round_starts(self, fight: Fight) -> None:
        for _, fighter in sorted(fight.fighters.items()):
            if not fighter.out:
                _remind_of_round(fight, fighter)

    @hook
    def entry_used(self, fight: Fight, fighter: Fighter, entry: Entry) -> None:
        _remind(fight, fighter, entry, "used", _texts(entry, ""))

    @hook
    def attack_resolved(self, fight: Fight, result: AttackResult) -> None:
        attacker, target, hit = result.attacker, result.target, result.outcome == "hit"
        when, moment = (HIT, f"hits {target.name}") if hit else (MISS, f"misses {target.name}")
        riding = [held.entry for held in _held(fight, attacker) if not held.attacks]
        for entry in filter(None, (result.entry, *riding)):
            _remind(fight, attacker, entry, moment, _texts(entry, when))
        if result.outcome != "stopped":
            when, moment = (IS_HIT, f"hit by {attacker.name}") if hit else (DODGE, f"dodges {attacker.name}")
            for held in _held(fight, target):
                _remind(fight, target, held.entry, moment, _texts(held.entry, when))

    @hook
    def after_action(self, fight: Fight, fighter: Fighter, action: Action) -> None:
        """Where the ruleset announces no use, an action uses the entries that it holds or names."""
        if not fighter.hooked["held_entries"]:
            held = (getattr(action, field.name) for field in fields(action))
            words = f" {fold(action.describe())} "
            named = (entry for entry in fighter.sheet.entries if f" {fold(entry.name)} " in words)
            for entry in (*(each for each in held if isinstance(each, Entry)), *named):
                self.entry_used(fight, fighter, entry)


@hook
def prepare(fight: Fight, fighter: Fighter) -> None:
    if not fighter.owner and fighter.sheet.has_reminders:  # A minion's sheet comes from its owner's.
        fight.keep(None, Reminding)


def _held(fight: Fight, fighter: Fighter) -> list[HeldEntry]:
    if fighter.hooked["held_entries"]:
        return [held for answer in hooks.held_entries(fight, fighter) for held in answer]
    usable = [*getattr(fighter.sheet, "techniques", ()), *getattr(fighter.sheet, "items", ())]
    return [HeldEntry(entry, in_force=entry not in usable) for entry in fighter.sheet.entries]


def _remind_of_round(fight: Fight, fighter: Fighter) -> None:
    owners = (
        [held.entry.name for held in _held(fight, fight.fighters[fighter.owner])] if fighter.owner else []
    )
    for entry, in_force, _ in _held(fight, fighter):
        texts = _texts(entry, ROUND_STARTS, "") if in_force else _texts(entry, ROUND_STARTS)
        if not fighter.hooked["held_entries"]:
            # Such a ruleset may announce no attack either, and the reminder must not be lost.
            texts += [f"When {r.when}: {r.text}" for r in entry.reminders if r.when not in ("", ROUND_STARTS)]
        if entry.name not in owners:  # Each clone would say its maker's abilities again.
            _remind(fight, fighter, entry, "this round", texts)


def _texts(entry: Entry, *moments: str) -> list[str]:
    return [reminder.text for reminder in entry.reminders if reminder.when in moments]


def _remind(fight: Fight, fighter: Fighter, entry: Entry, moment: str, texts: Iterable[str]) -> None:
    """Tell an entry's texts as one event. Those that the round has had already are only pointed to."""
    if not (due := list(dict.fromkeys(texts))):
        return
    fresh = due
    for earlier, same_action in _this_rounds(fight):
        if earlier.facts["entry"] == entry.name:
            if same_action and (earlier.actor, earlier.facts["moment"]) == (fighter.name, moment):
                return
            fresh = [text for text in fresh if text not in earlier.facts.values()]
    facts = {f"text_{place}": text for place, text in enumerate(fresh, 1)}
    words = [f"{{{slot}}}" for slot in facts]
    if fresh != due:
        words.append("The rest is as above." if fresh else "As above.")
    template = f"Reminder for {{actor}}, {{entry}} ({{moment}}): {' '.join(words)}"
    about = {"entry": entry.name, "moment": moment, "round": fight.round}
    # Not by `fight.tell`: a rule that heard of it might roll a die, or show it to a hidden fighter's side.
    fight.events.append(
        Event("reminder", template, fighter.name, None, about | facts, (), fight.time, fight.depth, (), None)
    )


def _this_rounds(fight: Fight) -> Iterator[tuple[Event, bool]]:
    """The round's reminders not yet written up, latest first, and whether no action has come since each."""
    same_action = True
    for event in reversed(fight.events):
        same_action &= event.kind != "action"
        if event.kind == "reminder" and "round" in event.facts:
            if event.facts["round"] != fight.round:
                return
            yield event, same_action
