"""Plain text. For a terminal, it has colour and bars too."""

from collections.abc import Iterator, Mapping

from click import style, unstyle

from kumite.hosting.reports import FOR_THE_MODERATOR, Report, SeenEvent, SeenFighter, SeenPool
from kumite_app.formats import wording
from kumite_app.formats.map import draw_map
from kumite_app.formats.wording import printable
from kumite_app.formats.working import event_working

_BAR = 12
_COLOURS = {"damage": "red", "out": "bright_red", "call": "magenta", "skipped": "yellow", "advice": "cyan"}
_COLOURS |= dict.fromkeys(FOR_THE_MODERATOR, "bright_yellow")


def as_text(report: Report, terminal: bool = False) -> str:
    text = "\n".join(_lines(report, terminal)).rstrip()
    return text if terminal else unstyle(text)


def _lines(report: Report, bars: bool) -> Iterator[str]:
    if notice := wording.privacy_notice(report):
        yield from (style(printable(notice), "magenta"), "")
    for place, played in enumerate(report.rounds):
        yield style(f"Round {played.number}", bold=True, underline=True)
        yield from (_event(event, timed=report.seconds is not None) for event in played.events)
        yield ""
        yield from _standings(wording.on_field(report, place), bars)
        if played.field:
            yield printable(f"  Field: {', '.join(map(wording.status_phrase, played.field))}")
        if drawn := draw_map(played.fighters):
            yield from ("", *(f"  {row}" for row in drawn.rows))
            yield style(f"  {printable(drawn.legend)}", dim=True)
        yield ""
    yield style(printable(wording.outcome(report)), "green", bold=True)


def _event(event: SeenEvent, timed: bool) -> str:
    colour = _COLOURS.get(event.kind)
    sentence = "".join(
        style(printable(text), colour, bold=wording.is_name(slot)) for text, slot in event.pieces
    )
    margin = style(f"{wording.clock(event):>8}  ", "cyan") if timed else "  "
    tag = style(f"{wording.tag(event)} ", "magenta") if wording.tag(event) else ""
    working = event_working(event)
    return f"{margin}{'  ' * event.nested}{tag}{sentence}" + (
        style(f"  [{printable(working)}]", dim=True) if working else ""
    )


def _standings(fighters: Mapping[str, SeenFighter], bars: bool) -> Iterator[str]:
    rows = []
    for name, fighter in fighters.items():
        side = wording.side(name, fighters)
        title = style(printable(name), bold=True) + (printable(f" ({side})") if side else "")
        pools = [
            f"{p.gauge.label} {_bar(p) if bars else ''}{wording.pool_line(p)}" for p in fighter.pools.values()
        ]
        rows.append([title, *pools])
    widths: dict[int, int] = {}
    for row in rows:
        widths |= {place: max(widths.get(place, 0), len(unstyle(cell))) for place, cell in enumerate(row)}
    for row, fighter in zip(rows, fighters.values(), strict=True):
        cells = [cell + " " * (widths[place] - len(unstyle(cell))) for place, cell in enumerate(row)]
        yield f"  {'   '.join(cells)}".rstrip()
        for pool in fighter.pools.values():
            if causes := wording.causes(pool):
                yield style(f"    {pool.gauge.label} {printable(causes)}", dim=True)
        if condition := wording.condition(fighter):
            yield style(f"    {printable(condition)}", "yellow")


def _bar(pool: SeenPool) -> str:
    if pool.gauge.refills or pool.max <= 0:
        return ""
    share = min(1.0, max(0.0, float(pool.now / pool.max)))
    health = 1 - share if pool.gauge.counts_up else share
    filled = max(round(share * _BAR), share > 0)
    colour = "green" if health > 0.5 else "yellow" if health > 0.25 else "red"
    return f"{style('█' * filled, colour)}{style('░' * (_BAR - filled), dim=True)} "
