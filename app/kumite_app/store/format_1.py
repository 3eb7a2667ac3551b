"""Reading an export of format 1, whose record is sentences. Its patterns never change."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import permutations, zip_longest

from pydantic import Field

from kumite import Refusal, fold
from kumite.hosting.reports import Report
from kumite.refusals import Problem
from kumite_app.formats import wording
from kumite_app.formats.working import event_working
from kumite_app.store.dice_checks import shown_dice, with_dice
from kumite_app.store.export_file import (
    Balance,
    Envelope,
    Export,
    Face,
    Happened,
    Recorded,
    Stood,
    closing,
    faces_in,
    figure,
    result_of,
)
from kumite_app.store.log_entries import Ended, Joined, Source, Stored
from kumite_app.store.typed_dice import seeded_face

SENTENCE = "sentence"
_ROLL = re.compile(r"(?:\b([^\W\d]{1,30})[:,]? )?\(?\b\d{0,4}(d[1-9]\d{0,4}[^\s(]{0,20} \([^()]*\))")
_DISGUISED_DIE = re.compile(r"(?:[dD]|[^\W\x00-\x7f])(\d{1,5})\s{0,9}(?=\(\d)")
_AMOUNT = r"-?\d[\d,]{0,19}(?:\.\d{1,3})?"
_POOL = re.compile(
    rf"(?P<label>\D+) (?:(?P<before>{_AMOUNT})(?: - (?P<lost>{_AMOUNT}))?(?: \+ (?P<gained>{_AMOUNT}))? = )?"
    rf"(?P<now>{_AMOUNT}) / (?P<max>{_AMOUNT})"
)
_JOIN = re.compile(r"(.{1,200}) joins the fight, on the side of (.{1,200})\.")
_PURPOSES = {"attack": "attack", "accuracy": "attack", "defence": "defence", "dodge": "defence"}


class _Round(Stored):
    round: int
    events: list[dict[str, str]]  # Each is one kind, and its sentence.
    standing: list[str]


class _File(Envelope):
    record: list[_Round]
    dice: list[tuple[int, str, Source | None]] = Field([])
    outcome: str


def read(data: object) -> Export:
    file = _File.model_validate(data)
    winner = file.outcome.removesuffix(" wins.") if file.outcome.endswith(" wins.") else None
    if not winner and file.outcome not in ("", "The fight is a draw."):
        raise Refusal("The recorded outcome is none that Kumite writes.", where=("outcome",))
    teams = _teams(file, winner)
    record = [
        Recorded(
            round=played.round,
            events=[_event(file, teams, *pair) for event in played.events for pair in event.items()],
            fighters=dict(_stood(line, teams, bool(file.log)) for line in played.standing),
        )
        for played in file.record
    ]
    if file.seed is not None and not file.log:
        record = with_dice(record, list(_with_sources(record, file)))
    result = result_of("won" if winner else "drawn" if file.outcome else "ongoing", winner, record)
    anyone_out = any(each.out for last in record[-1:] for each in last.fighters.values())
    if winner and not (anyone_out or closing(record) or file.house_rules):
        result = result.but(by="standing")  # Nothing else could have won it.
    return Export(**{key: getattr(file, key) for key in Envelope.model_fields}, record=record, outcome=result)


def has_outcome(export: Export, report: Report) -> bool:
    """A side may now be named for those who are on it at the end."""
    last = export.record[-1].fighters if export.record else {}
    now = report.rounds[-1].fighters
    winners = {last[name].team for name, each in now.items() if each.team == report.winner and name in last}
    return export.outcome.state == report.state and export.outcome.winner in (report.winner, *winners - {""})


def strange_sentences(export: Export, report: Report) -> list[tuple[int, str]]:
    """Those that this release wouldn't write for the replay, by round."""
    known = {
        _legible(" ".join(filter(None, (wording.clock(event), event.text, working and f"[{working}]"))))
        for played in report.rounds
        for event in played.events
        for working in [event_working(event)]
    }
    told = ((p.round, e.words[SENTENCE]) for p in export.record for e in p.events if e.kind != "advice")
    return [(number, sentence) for number, sentence in told if sentence not in known]


def impossible_dice(export: Export, seed: str) -> Iterator[Problem]:
    """The first d20 that the seed gives to no pair of the fighters named with it."""
    typed = {played.round for played in export.record if any(e.kind == "dice" for e in played.events)}
    rolled: Counter[tuple[int, str, str, str]] = Counter()
    for shown in shown_dice(export.record):
        die, names = shown.die, dict.fromkeys(shown.named)
        purpose = "initiative" if die.of == "initiative" else _PURPOSES.get(die.of)
        if not purpose or die.sides != 20 or shown.round in typed:
            continue
        pairs = [*permutations(names, 2)] if purpose != "initiative" else [(name, "") for name in names]
        fitting = [
            (shown.round, roller, purpose, against)
            for roller, against in pairs
            for last in [rolled[shown.round, roller, purpose, against]]
            for count in range(1, last + 2)
            if seeded_face(seed, shown.round, (roller, purpose, against, count), 20) == die.face
        ]
        if pairs and not fitting:
            yield Problem(
                f"Round {shown.round} shows {shown}, but the seed gives no such die.", "", shown.where
            )
            return
        rolled.update(set(fitting))


def _legible(sentence: str) -> str:
    """As a reader takes it, so that no odd space or letter hides a die."""
    plain = "".join(c for c in unicodedata.normalize("NFKC", sentence) if unicodedata.category(c) != "Cf")
    return _DISGUISED_DIE.sub(r"d\1 ", " ".join(plain.split()))


def _event(file: _File, teams: dict[str, str], kind: str, text: str) -> Happened:
    words = {SENTENCE: _legible(text)}
    if kind == "end" and file.log and isinstance(last := file.log[-1], Ended):
        sides = {fold(name): team for name, team in (teams | {t: t for t in teams.values()}).items()}
        named = sides.get(fold(last.winner)) if last.winner else ""
        words |= {} if named is None else {"winner": named}
    dice = [die for label, roll in _ROLL.findall(words[SENTENCE]) for die in faces_in(label, roll)]
    return Happened(kind=kind, words=words, dice=dice)


def _teams(file: _File, winner: str | None) -> dict[str, str]:
    """Without sheets, a side is known only by the names in its own."""
    if file.log:
        sheets = [*file.fighters, *(entry.sheet for entry in file.log if isinstance(entry, Joined))]
        return {str(sheet.get("name")): str(sheet.get("team") or sheet.get("name")) for sheet in sheets}
    joins = (_JOIN.fullmatch(event.get("join", "")) for played in file.record for event in played.events)
    named = dict.fromkeys(re.split(", | and ", winner), winner) if winner else {}
    return named | {join[1]: join[2] for join in joins if join}


def _stood(line: str, teams: dict[str, str], all_known: bool) -> tuple[str, Stood]:
    name, _, rest = line.partition(": ")
    parts, pools = _legible(rest).split("; "), {}
    for pool in filter(None, map(_POOL.fullmatch, parts)):
        amounts = {key: figure(text) for key, text in pool.groupdict().items() if text and key != "label"}
        pools[pool["label"]] = Balance(**{"before": amounts["now"]} | amounts)
    out = any(part.partition(", ")[0] in ("out", "gone") for part in parts)
    owner = "someone" if all_known and name not in teams else None
    return name, Stood(team=teams.get(name, "" if owner else name), owner=owner, out=out, pools=pools)


def _with_sources(record: list[Recorded], file: _File) -> Iterator[Face]:
    for place, (shown, entry) in enumerate(zip_longest(shown_dice(record), file.dice)):
        if not shown or not entry or entry[:2] != (shown.round, str(shown)):
            shows = f"Round {shown.round} shows {shown}" if shown else "The record shows no more dice"
            cause = f"{shows}, but the list of dice has {entry[1] if entry else 'no more'}."
            raise Refusal(cause, where=shown.where if shown else ("dice", place))
        yield shown.die.but(source=entry[2])
