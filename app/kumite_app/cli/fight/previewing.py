"""Showing the moderator a round that has not been published."""

import json
import os
import shlex
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

import click

from kumite.hosting.reports import Report
from kumite_app.cli import output
from kumite_app.formats.data import as_json, dumps
from kumite_app.formats.reminders import itemised
from kumite_app.formats.text import as_text
from kumite_app.store import Preview, StoredFight


def show_preview(fight: StoredFight, preview: Preview, form: str, asked_for: bool) -> None:
    """Print a preview as plain text. It goes to standard output only if the user asked for it."""
    if asked_for and form == "json":
        click.echo(dumps({"preview": True} | json.loads(as_json(preview.report))))
        return
    to_errors = not (asked_for and form == "text")
    banner = click.style(f"======== PREVIEW: not published. {preview.summary} ========", "yellow", bold=True)
    body = as_text(_itemised(preview.report), terminal=(sys.stderr if to_errors else sys.stdout).isatty())
    click.echo(
        f"{banner}\n{body}\n{banner}", err=to_errors, color=False if os.environ.get("NO_COLOR") else None
    )
    for line in _next_moves(fight, preview):
        output.say(line)


def _itemised(report: Report) -> Report:
    rounds = [
        replace(played, events=[line for event in played.events for line in itemised(event)])
        for played in report.rounds
    ]
    return replace(report, rounds=rounds)


def _next_moves(fight: StoredFight, preview: Preview) -> Iterator[str]:
    command = fight.command()
    passes = "".join(f" --pass {shlex.quote(name)}" for name in preview.passed)
    for fighter, actions in groupby(preview.actions, lambda action: action.fighter):
        yield f"{fighter}'s actions:"
        yield from (f"  {action.number}. {action.text}" for action in actions)
    for first in preview.actions[:1]:
        example = f"{shlex.quote(first.fighter)} {first.number} +15% damage"
        yield f"Adjust an action:  {command} call adjust {example}"
    for accept in dict.fromkeys(claim.accept for claim in preview.claims if claim.accept):
        yield f"Accept a claim:    {command} call {shlex.join(accept.split())}"
    for landing, text in preview.unsettled:
        options = " ".join(f"--{name} {shlex.quote(value)}" for name, value in landing.options.items())
        yield text
        yield f"  Call its effect: {command} call damage {shlex.quote(landing.target)} 10 {options}"
        yield f"  Or give it none: {command} call no effect {options}"
    yield f"Look again:        {command} resolve --dry-run{passes}   # the dice stay the same"
    if not preview.unsettled:
        yield f"Publish:           {command} resolve --yes{passes}"
