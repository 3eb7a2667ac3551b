"""The `kumite` command. Each subcommand's module is imported only when it runs, to keep start-up short."""

import errno
import io
import os
import sys
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import click

from kumite import Refusal, suggest
from kumite.refusals import Problem
from kumite_app.cli.output import warn

# Where each command is, in the order that help lists them.
COMMANDS = {
    "demo": "resolve:demo_command",
    "resolve": "resolve:resolve_command",
    "check": "inspecting:check_command",
    "sheet": "inspecting:sheet_command",
    "entry": "entry:command",
    "roll": "dice:roll_command",
    "odds": "dice:odds_command",
    "simulate": "simulate:command",
    "coach": "coach:command",
    "new": "serve:new_command",
    "fight": "fight:command",
    "serve": "serve:serve_command",
    "discord": "bot:command",
    "backup": "backups:backup_command",
    "restore": "backups:restore_command",
    "verify": "verify:command",
    "import": "importing:command",
    "rules": "rules:command",
    "plugins": "plugins:command",
    "schema": "schema:command",
    "new-rule": "new_rule:command",
    "completion": "completion:command",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = resolve_name(f"{__name__}.{COMMANDS[cmd_name]}")
        return command

    def resolve_command(self, ctx: click.Context, args: list[str]) -> tuple[Any, Any, list[str]]:
        if args[0] not in COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            ctx.fail(f"No such command {args[0]!r}. {suggest(args[0], COMMANDS)}")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            warn(refusal.problems, "error")
            ctx.exit(1)
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
                raise
            warn([Problem(f"The output was cut short: {error.strerror}.", "Free some space.")], "error")
            os._exit(1)  # Python would otherwise try to flush it again.


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.option(
    "-C",
    "folder",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Run as if started in this folder, such as a campaign's.",
)
@click.version_option(package_name="kumite")
def main(folder: Path | None) -> None:
    """Resolve role-play fights, with the working shown. Start with 'kumite demo'."""
    if os.environ.get("NO_COLOR"):
        click.get_current_context().color = False
    if folder:
        os.chdir(folder)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
