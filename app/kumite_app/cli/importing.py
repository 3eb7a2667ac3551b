"""`kumite import`."""

import os
import shlex
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import click

from kumite import Refusal, Rulebook, listed
from kumite.refusals import Problems
from kumite_app.authoring.current_rules import rules_here
from kumite_app.authoring.drafts import FOLDERS, SECTIONS, Draft, one, read_drafts, with_setting
from kumite_app.authoring.library import (
    Filing,
    IfDifferent,
    distinct,
    faults,
    plan,
    refuse_faults,
    save,
    with_faults_blank,
)
from kumite_app.cli import output
from kumite_app.files.campaign import Campaign, lacked_by
from kumite_app.files.document import as_yaml
from kumite_app.files.inspection import open_character
from kumite_app.files.text import read_stream, read_text, write_new
from kumite_app.formats.wording import printable

_STDIN = "standard input"
_TERMINAL = "CON" if os.name == "nt" else "/dev/tty"
_SAID = {
    "added": "Wrote {}.",
    "finished": "Wrote {}.",
    "replaced": "Replaced {}.",
    "unchanged": "{} has it already.",
    "kept": "Kept {}, which differs.",
}


@click.command("import")
@click.argument("what", type=click.Choice([*FOLDERS, "thread"], case_sensitive=False))
@click.argument("files", metavar="[FILE]...", nargs=-1, type=click.Path(allow_dash=True, path_type=Path))
@click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="KEY=VALUE",
    help='What the text leaves out, such as rank=E or master.cp=120. Among several: "Ash Bolt.rank=E".',
)
@click.option("--name", help="Its name, in place of any that the text gives.")
@click.option("--replace", "if_different", flag_value="replace", help="Replace a different one of its name.")
@click.option("--keep", "if_different", flag_value="keep", help="Keep a different one of its name.")
@click.option("--ruleset", help="Outside a campaign: the ruleset. The draft is then printed, not saved.")
@click.option("--output", "saved_as", type=output.PATH, help="Write the draft to this new file instead.")
def command(
    what: str,
    files: tuple[Path, ...],
    settings: tuple[str, ...],
    name: str | None,
    if_different: IfDifferent | None,
    ruleset: str | None,
    saved_as: Path | None,
) -> None:
    """Add sheets, techniques, abilities or items to the campaign, from a forum's text.

    Each FILE holds one, or a thread's page of them; a folder stands for its .txt files. With no FILE, it
    reads standard input. Everything is imported, or nothing is.
    """
    rules, campaign = rules_here(ruleset)
    drafts = _read(rules, campaign, what, files or [Path("-")])
    if name and len(drafts) > 1:
        raise Refusal(f"--name is for one entry, and there are {len(drafts)}.", "Import that one by itself.")
    for setting in settings:
        drafts = with_setting(drafts, setting)
    drafts = distinct(
        [each.named(name or each.name or _ask(f"The name in {each.source}")) for each in drafts]
    )
    refuse_faults(rules, campaign, drafts)
    if saved_as or not campaign:
        drafts = [_asked(rules, campaign, draft) for draft in drafts]
        if saved_as:
            write_new(saved_as, _printed(drafts))
        else:
            click.echo(_printed(drafts), nl=False)
        for draft in drafts:
            output.say(_summary(draft, what))
            _tell_left(draft)
        _tell_blanks(drafts)
        return
    filings = plan(campaign, drafts, if_different or "refuse")
    filings = [replace(f, draft=_asked(rules, campaign, f.draft)) if f.writes else f for f in filings]
    save(campaign, filings)
    _report(Campaign(campaign.folder), filings, what)


def _read(rules: Rulebook, campaign: Campaign | None, what: str, files: Sequence[Path]) -> list[Draft]:
    drafts, problems = [], Problems()
    for path in dict.fromkeys(_text_files(files)):
        with problems.under():
            piped = path == Path("-")
            if piped and sys.stdin.isatty():
                output.say(f"Paste the text, then press Enter and Ctrl-{'Z' if os.name == 'nt' else 'D'}.")
            text = read_stream(sys.stdin.buffer, _STDIN) if piped else read_text(path)
            found, skipped = read_drafts(rules, what, text, _STDIN if piped else str(path))
            output.warn(skipped)
            for draft, unclear in (with_faults_blank(rules, campaign, each) for each in found):
                output.warn(replace(each, mend="It is left to fill in.") for each in unclear)
                drafts.append(draft)
    problems.refuse()
    return drafts


def _text_files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        inside = sorted(path.glob("[!.]*.[tT][xX][tT]")) if path.is_dir() else [path]
        if not inside:
            raise Refusal("This folder has no .txt files.", "Name the files themselves.", file=str(path))
        yield from inside


def _ask(question: str) -> str:
    """The answer from the terminal, even if the text was piped in. With no terminal, it is empty."""
    if not sys.stderr.isatty():
        return ""
    try:
        terminal = open(os.dup(0) if sys.stdin.isatty() else _TERMINAL)  # noqa: SIM115
    except OSError:
        return ""
    with terminal:
        click.echo(f"{printable(question)}: ", nl=False, err=True)
        return terminal.readline().strip()


def _asked(rules: Rulebook, campaign: Campaign | None, draft: Draft) -> Draft:
    for key in draft.blanks:
        while answer := _ask(f"{draft.name}'s {key} (Enter leaves it for later)"):
            problems = Problems()
            with problems.under():
                answered = draft.set(key, answer)
                problems += faults(rules, campaign, answered)
            if not problems:
                draft = answered
                break
            output.warn(replace(each, file="") for each in problems)
    return draft


def _printed(drafts: Sequence[Draft]) -> str:
    """The drafts as YAML. Several are laid out as in an encounter file."""
    if len(drafts) == 1:
        return drafts[0].text
    sections = {
        section: {each.name: each.fields for each in drafts if each.what == what}
        for what, section in SECTIONS.items()
    }
    sheets = [{"name": each.name, **each.fields} for each in drafts if each.what == "sheet"]
    return as_yaml({key: value for key, value in {**sections, "fighters": sheets}.items() if value})


def _summary(draft: Draft, given: str) -> str:
    sort = one(draft.what) if given in (draft.what, "thread") else f"{one(draft.what)}, not {one(given)}"
    return f"{draft.name} is {sort}: {draft.summary}."


def _report(campaign: Campaign, filings: Sequence[Filing], given: str) -> None:
    for draft, path, outcome in ((each.draft, each.path, each.outcome) for each in filings):
        output.echo(f"{_summary(draft, given)} {_SAID[outcome].format(path)}")
        _tell_left(draft)
        if draft.what == "sheet" and not draft.blanks:
            _tell_lacks(campaign, draft.name)
    if len(filings) > 1:
        counts = Counter("unfinished" if each.draft.blanks else each.outcome for each in filings)
        click.echo(f"In all: {listed(f'{count} {outcome}' for outcome, count in counts.items())}.")
    _tell_blanks([each.draft for each in filings])


def _tell_left(draft: Draft) -> None:
    if draft.left:
        output.say("  Not played, or only in part:")
    for number, line in draft.left:
        output.say(f"    {draft.source}:{number}: {line}")


def _tell_lacks(campaign: Campaign, name: str) -> None:
    problems = Problems()
    with problems.under():
        lineup = open_character(campaign, campaign.character(name))
        problems += lineup.faults
        if lacked := lacked_by(next(iter(lineup.fight.fighters.values())).sheet):
            output.say(f"  Not imported or not finished yet, so left to the moderator: {listed(lacked)}.")
    output.warn(problems)


def _tell_blanks(drafts: Sequence[Draft]) -> None:
    if unfinished := [each for each in drafts if each.blanks]:
        output.say("Still to fill in. To finish one, import it again with:")
    for draft in unfinished:
        keys = (f"{draft.name}.{key}" if len(drafts) > 1 else key for key in draft.blanks)
        output.say("  " + " ".join(f"--set {shlex.quote(f'{key}=...')}" for key in keys))
