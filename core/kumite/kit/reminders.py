"""A rule that Kumite doesn't play is put before the moderator at its moment, and changes nothing.

Bare text comes up as its entry is used, and each round while the entry is in force. On an attack, `I hit` and
`I miss` mean that attack alone.
"""

from collections.abc import Iterable, Iterator

from kumite.engine.actions import Action
from kumite.engine.decorators import hook
from kumite.engine.events import Event
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter
from kumite.kit.listening import Listening, Moment, entries_held
from kumite.sheets.reminders import Reminder
from kumite.sheets.sheets import Entry, entries_in
from kumite.sheets.triggers import ROUND_STARTS, is_own_attack
from kumite.words import fold


class Reminding(Listening):
    """Borne by the field once any sheet has a reminder, so that other fights pay nothing."""

    name = "reminders"

    def listens(self, fight: Fight, fighter: Fighter, phrases: Iterable[str]) -> bool:
        return any(not each.sheet.reminder_phrases.isdisjoint(phrases) for each in fight.fighters.values())

    def hear(self, fight: Fight, moment: Moment) -> None:
        me = moment.occasion.me
        if moment.only:
            return
        if ROUND_STARTS in moment.phrases:
            _remind_of_round(fight, me)
            return
        own_attack = any(map(is_own_attack, moment.phrases))
        held = [each.entry for each in entries_held(fight, me) if not (own_attack and each.attacks)]
        for entry in filter(None, (moment.made_with, *held)):
            texts = [each.text for each in _reminders(me, entry) if moment.times(each.when)]
            _remind(fight, me, entry, moment.told, texts)

    @hook("entry_used")
    def remind_of_use(self, fight: Fight, fighter: Fighter, entry: Entry) -> None:
        _remind(fight, fighter, entry, "used", _texts(fighter, entry, ""))

    @hook
    def after_action(self, fight: Fight, fighter: Fighter, action: Action) -> None:
        """Where the ruleset announces no use, an action uses the entries that it holds or names."""
        if not fighter.hooked["held_entries"]:
            words = f" {fold(action.describe())} "
            named = (entry for entry in fighter.sheet.entries if f" {fold(entry.name)} " in words)
            for entry in (*entries_in(action), *named):
                self.remind_of_use(fight, fighter, entry)


@hook
def prepare(fight: Fight, fighter: Fighter) -> None:
    if not fighter.owner and fighter.sheet.has_reminders:  # A minion's sheet comes from its owner's.
        fight.keep(None, Reminding)


def stop_reminding(fight: Fight) -> None:
    """For a fight whose record nobody will read."""
    if reminding := fight.get(Reminding):
        fight.lift(reminding)


def _remind_of_round(fight: Fight, fighter: Fighter) -> None:
    owner = fight.fighters[fighter.owner] if fighter.owner else None
    owners = [held.entry.name for held in entries_held(fight, owner)] if owner else []
    for entry, in_force, _ in entries_held(fight, fighter):
        texts = _texts(fighter, entry, ROUND_STARTS, *[""] * in_force)
        if not fighter.hooked["held_entries"]:
            # Such a ruleset may announce no attack either, and the reminder must not be lost.
            timed = (each for each in _reminders(fighter, entry) if each.when not in ("", ROUND_STARTS))
            texts += [f"When {each.when}: {each.text}" for each in timed]
        if entry.name not in owners:  # Each clone would say its maker's abilities again.
            _remind(fight, fighter, entry, "this round", texts)


def _reminders(fighter: Fighter, entry: Entry) -> Iterator[Reminder]:
    for each in entry.reminders:
        if not each.other or any(fold(held.name) == fold(each.other) for held in fighter.sheet.entries):
            yield each


def _texts(fighter: Fighter, entry: Entry, *moments: str) -> list[str]:
    return [
        each.text for each in _reminders(fighter, entry) if not {*each.when.split(" or ")}.isdisjoint(moments)
    ]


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
