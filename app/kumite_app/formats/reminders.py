"""Reminders as the moderator reads them: a list under the entry's name, or warnings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kumite.hosting.posts import LAPSED
from kumite.hosting.reports import EventRecord, Report, SeenEvent, Step
from kumite.refusals import Problem
from kumite.words import show_number


def itemised(event: SeenEvent) -> list[SeenEvent]:
    """A reminder of several rules as a heading, and a line for each. Any other event as it is."""
    if event.kind != "reminder":
        return [event]
    event = event._replace(secret=False)  # Every reminder is, so saying so would only be clutter.
    starts = [place for place, (_, slot) in enumerate(event.pieces) if slot.startswith("text_")]
    if len(starts) < 2:
        return [event]
    heading = event._replace(pieces=[*event.pieces[: starts[0] - 1], ("):", "")])
    rules = [text.strip() for text, _ in event.pieces[starts[0] :] if text.strip()]
    return [heading, *(event._replace(pieces=[(f"• {rule}", "")], nested=True) for rule in rules)]


def with_reminders_itemised(report: Report) -> Report:
    rounds = [
        replace(played, events=[line for event in played.events for line in itemised(event)])
        for played in report.rounds
    ]
    return replace(report, rounds=rounds)


def reminder_warnings(steps: Sequence[Step]) -> Iterator[Problem]:
    """Each of an entry's reminders once, where it first came up."""
    seen = set()
    for step in steps:
        for told in (each for each in step.events if each.kind == "reminder" and "entry" in each.facts):
            facts = {slot: fact.text for slot, fact in told.facts.items()}
            clock = "" if told.time is None else f" at {show_number(told.time, 2)} s"
            for text in (text for slot, text in facts.items() if slot.startswith("text_")):
                if (facts["entry"], text) not in seen:
                    seen.add((facts["entry"], text))
                    about = f"{told.actor}'s {facts['entry']} ({facts['moment']})"
                    yield Problem(f"Round {step.round}{clock}, reminder for {about}, not played: {text}")


def claim_warnings(steps: Sequence[Step]) -> Iterator[Problem]:
    """Each claim that differs from the working, and each adjustment that lapsed."""
    for step in steps:
        yield from (_warning(step, told) for told in step.events if told.kind == "claim")


def unpreviewed_warnings(steps: Sequence[Step]) -> Iterator[Problem]:
    """Each call and adjustment that lapsed in steps that played by themselves, with no preview to say so."""
    yield from lapse_warnings(steps)
    for step in steps:
        yield from (_warning(step, told) for told in step.events if is_lapsed_adjustment(told))


def is_lapsed_adjustment(event: EventRecord) -> bool:
    return event.kind == "claim" and "call" in event.facts


def _warning(step: Step, told: EventRecord) -> Problem:
    facts = {slot: fact.text for slot, fact in told.facts.items()}
    return Problem(f"Round {step.round}: {told.template.format_map(facts)}")


def lapse_warnings(steps: Sequence[Step]) -> Iterator[Problem]:
    """Each call that was kept for a moment that never came."""
    for step in steps:
        yield from (_warning(step, told) for told in step.events if told.template == LAPSED)
