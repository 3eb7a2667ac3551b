"""Importing a sheet or an entry from a text box or an attached file, and filling in its blanks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from io import BytesIO
from threading import Lock
from typing import Literal, cast

import discord
from discord import app_commands

from kumite import Refusal, choose, listed
from kumite.refusals import Problem
from kumite_app.authoring import import_words, library, library_edits
from kumite_app.authoring.drafts import Draft, with_setting
from kumite_app.authoring.library import IfDifferent
from kumite_app.bot.commands import Commands
from kumite_app.bot.going_on import warnings
from kumite_app.bot.replies import (
    BOX_CHARACTERS,
    MOST_BUTTONS,
    Box,
    Button,
    Field,
    Reply,
    Route,
    box_length,
    shortened,
)
from kumite_app.bot.request import Request
from kumite_app.bot.seats import key_of
from kumite_app.files.campaign import Campaign
from kumite_app.files.text import read_stream

commands = Commands()

What = Literal["sheet", "technique", "ability", "item", "thread"]

_WHAT = "What the text holds. Give abilities and items one at a time. A thread is a forum's page."
_EXISTING = "What to do if the campaign has a different one of that name. By default, refuse."
_NAME = "Its name, in place of any that the text gives."
_PASTED = "pasted text"
_FULL_BOX = BOX_CHARACTERS - 10  # A paste that was cut short may then have lost some spaces at its end.
_MOST_LINES = 60
_LINE_CHARACTERS = 300
_saving = Lock()


@commands.slash(
    "import paste", "Import a sheet or an entry from pasted text.", moderators=True, reads_only=True
)
@app_commands.describe(what=_WHAT, existing=_EXISTING)
def paste(request: Request, what: What, existing: IfDifferent = "refuse") -> Box:
    hint = f"For more than {BOX_CHARACTERS:,} characters, use /import file."
    fields = [Field("Text", hint=hint), Field("Name", hint=_NAME, required=False, one_line=True)]
    return Box(f"Import: {what}", Route("pasted", what, existing), fields)


@commands.action("pasted", moderators=True)
def pasted(request: Request, what: str, existing: str) -> Reply:
    text, name = request.texts
    if box_length(text) >= _FULL_BOX:
        cause = f"That fills the box's {BOX_CHARACTERS:,} characters, so its end may have been cut off."
        raise Refusal(cause, "Attach it as a text file, with /import file. Nothing was imported.")
    return _import(request, what, text, _PASTED, name, cast(IfDifferent, existing))


@commands.slash("import file", "Import a sheet or an entry from a text file.", moderators=True)
@app_commands.describe(what=_WHAT, file="A plain text file.", name=_NAME, existing=_EXISTING)
def attached(
    request: Request, what: What, file: discord.Attachment, name: str = "", existing: IfDifferent = "refuse"
) -> Reply:
    text = read_stream(BytesIO(request.download(file)), file.filename)
    return _import(request, what, text, file.filename, name, existing)


def _import(request: Request, what: str, text: str, source: str, name: str, existing: IfDifferent) -> Reply:
    with _saving:
        campaign = Campaign(request.store.folder)
        drafts, problems = library.read_leniently(campaign.rules, campaign, what, text, source)
        if name.strip() and len(drafts) > 1:
            raise Refusal(
                f"A name is for one entry, and there are {len(drafts)}.", "Import that one by itself."
            )
        drafts = library.distinct([each.named(name.strip()) for each in drafts])
        library.refuse_faults(campaign.rules, campaign, drafts)
        filings = library.plan(campaign, drafts, existing)
        library.save(campaign, filings)
    return _reported(request, filings, what, problems)


def _reported(
    request: Request, filings: Sequence[library.Filing], what: str, problems: Sequence[Problem] = ()
) -> Reply:
    campaign, lines, problems = Campaign(request.store.folder), [], list(problems)
    for filing in filings:
        lacks, faults = import_words.lacks_and_faults(campaign, filing.draft)
        problems += faults
        within = replace(filing, path=filing.path.relative_to(campaign.folder))
        lines += [import_words.describe_filing(within, what), *_blanks_line(filing.draft), *lacks]
        lines += (shortened(line, _LINE_CHARACTERS) for line in import_words.unplayed_lines(filing.draft))
    if (more := len(lines) - _MOST_LINES) > 0:
        lines[_MOST_LINES:] = [f"... and {more:,} more lines. Each file ends with any that aren't played."]
    if len(filings) > 1:
        lines.append(import_words.describe_tally(filings))
    unfinished = [each.draft for each in filings if each.draft.blanks]
    if len(unfinished) > MOST_BUTTONS:
        lines.append("For one without a button, use /import fill.")
    buttons = [Button(f"Fill in {each.name}", "fill", _key(each)) for each in unfinished[:MOST_BUTTONS]]
    return Reply(*lines, *warnings(problems), buttons=buttons)


def _blanks_line(draft: Draft) -> list[str]:
    return [f"  Still to fill in: {listed(draft.blanks)}."] if draft.blanks else []


def _key(draft: Draft) -> str:
    return key_of(f"{draft.what} {draft.name}")


def _unfinished(request: Request) -> dict[str, Draft]:
    drafts = library_edits.unfinished(request.campaign)
    names = [each.name for each in drafts]
    return {
        each.name if names.count(each.name) == 1 else f"{each.name} ({each.what})": each for each in drafts
    }


@commands.slash(
    "import fill",
    "Fill in what an imported text left out.",
    moderators=True,
    reads_only=True,
    complete={"name": _unfinished},
)
@app_commands.describe(name="An unfinished sheet or entry.")
def fill(request: Request, name: str) -> Box:
    if not (drafts := _unfinished(request)):
        raise Refusal("Nothing in the campaign is left to fill in.")
    return _blanks_box(drafts[choose(name, drafts, "unfinished sheet or entry")])


@commands.action("fill", moderators=True, reads_only=True)
def press_fill(request: Request, key: str) -> Box:
    return _blanks_box(_keyed(request.campaign, key))


def _blanks_box(draft: Draft) -> Box:
    field = Field("Give each a value, or leave it for later", "\n".join(f"{key} = " for key in draft.blanks))
    return Box(f"Fill in {draft.name}", Route("filled", _key(draft)), [field])


@commands.action("filled", moderators=True)
def filled(request: Request, key: str) -> Reply:
    with _saving:
        campaign = Campaign(request.store.folder)
        draft = was = _keyed(campaign, key)
        if not (settings := list(_settings_in(request.texts[0]))):
            raise Refusal("No value was given, so nothing was changed.")
        for setting in settings:
            [draft] = with_setting([draft], setting)
        filing = library_edits.fill_in(campaign, was, draft)
    return _reported(request, [filing], draft.what)


def _settings_in(text: str) -> Iterator[str]:
    """The lines such as `rank = E`, less those that were left empty."""
    for line in filter(str.strip, text.splitlines()):
        key, equals, value = line.partition("=")
        if value.strip() or not equals:
            yield f"{key.strip()}{equals}{value.strip()}"


def _keyed(campaign: Campaign, key: str) -> Draft:
    for draft in library_edits.unfinished(campaign):
        if _key(draft) == key:
            return draft
    raise Refusal("It has been finished, renamed or deleted since.")
