"""`kumite fight`."""

import click

from kumite_app.cli.fight import moderating, posting, reading, resolving
from kumite_app.cli.fight.picking import TEXT


class _InOrder(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group("fight", cls=_InOrder)
@click.option("--fight", "name", type=TEXT, metavar="NAME", help="Which fight, if several are open.")
@click.pass_context
def command(ctx: click.Context, name: str | None) -> None:
    """Run a campaign's fight, a post at a time."""
    ctx.obj = name


for _each in (
    moderating.start,
    posting.post,
    reading.status,
    resolving.resolve,
    reading.show,
    moderating.call,
    moderating.undo,
    moderating.join,
    moderating.leave,
    moderating.amend,
    moderating.accept,
    moderating.end,
    reading.export,
    reading.list_fights,
):
    command.add_command(_each)
