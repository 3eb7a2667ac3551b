"""`kumite import`."""

import os
import shlex
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import click

from kumite import Refusal, Rulebook
from kumite.refusals import Problems
from kumite_app.authoring.current_rules import rules_here
from kumite_app.authoring.drafts import FOLDERS, SECTIONS, Draft, with_setting
from kumite_app.authoring.import_words import (
    describe_draft,
    describe_filing,
    describe_tally,
    lacks_and_faults,
    unplayed_lines,
)
from kumite_app.authoring.library import (
    Filing,
    IfDifferent,
    distinct,
    faults,
    plan,
    read_leniently,
    refuse_faults,
    save,
)
from kumite_app.cli import output
from kumite_app.files.campaign import Campaign
from kumite_app.files.document import as_yaml
from kumite_app.files.text import read_stream, read_text, write_new
from kumite_app.formats.wording import printable

_STDIN = "standard input"
_TERMINAL = "CON" if os.name == "nt" else "/dev/tty"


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
            output.say(describe_draft(draft, what), *unplayed_lines(draft))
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
            found, warnings = read_leniently(rules, campaign, what, text, _STDIN if piped else str(path))
            output.warn(warnings)
            drafts += found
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


def _report(campaign: Campaign, filings: Sequence[Filing], given: str) -> None:
    for filing in filings:
        output.echo(describe_filing(filing, given))
        lacks, problems = lacks_and_faults(campaign, filing.draft)
        output.say(*unplayed_lines(filing.draft), *lacks)
        output.warn(problems)
    if len(filings) > 1:
        output.echo(describe_tally(filings))
    _tell_blanks([each.draft for each in filings])


def _tell_blanks(drafts: Sequence[Draft]) -> None:
    if unfinished := [each for each in drafts if each.blanks]:
        output.say("Still to fill in. To finish one, import it again with:")
    for draft in unfinished:
        keys = (f"{draft.name}.{key}" if len(drafts) > 1 else key for key in draft.blanks)
        output.say("  " + " ".join(f"--set {shlex.quote(f'{key}=...')}" for key in keys))
