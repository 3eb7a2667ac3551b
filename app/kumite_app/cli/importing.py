"""`kumite import`."""

import sys
from dataclasses import replace
from pathlib import Path

import click

from kumite import Refusal
from kumite_app.authoring.drafts import FOLDERS, Draft
from kumite_app.authoring.surroundings import rules_here
from kumite_app.cli import output
from kumite_app.files.text import read_stream, read_text, write_new


@click.command("import")
@click.argument("what", type=click.Choice(list(FOLDERS), case_sensitive=False))
@click.argument("file", type=click.Path(allow_dash=True, path_type=Path))
@click.option("--name", help="Its name, in place of any that the text gives.")
@click.option("--ruleset", help="Outside a campaign: the ruleset. The draft is then printed, not saved.")
def command(what: str, file: Path, name: str | None, ruleset: str | None) -> None:
    """Draft a campaign file from a sheet or a technique pasted from a forum.

    FILE holds the pasted text, or is - for standard input. No file is ever overwritten.
    """
    rules, campaign = rules_here(ruleset)
    source = "standard input" if file == Path("-") else str(file)
    pasted = read_stream(sys.stdin.buffer, source) if file == Path("-") else read_text(file)
    try:
        draft = Draft.read(rules, what, pasted, name)
    except Refusal as refusal:
        raise Refusal.of(replace(each, file=each.file or source) for each in refusal.problems) from None
    path = draft.path_in(campaign) if campaign else None
    if path:
        write_new(path, draft.text)
        click.echo(f"Wrote {path}.")
    else:
        click.echo(draft.text, nl=False)
    if draft.left:
        output.say("Left for a person, and kept as comments in the draft:")
        for number, line in draft.left:
            output.say(f"  {source}:{number}: {line}")
    own = str(path or "draft")
    lacks = draft.lacks(rules, campaign, own)
    if in_draft := [problem for problem in lacks if problem.file in (own, "")]:
        output.say("Mend these before the next fight starts:")
        output.warn(in_draft)
    if others := sorted({problem.file for problem in lacks} - {own, ""}):
        output.say(f"Apart from this draft, kumite check finds faults in: {', '.join(others)}")
