"""JSON, for programs."""

import json
from collections.abc import Mapping
from decimal import Decimal

from kumite.hosting.reports import Report, SeenEvent, SeenFighter
from kumite.words import simplest

FORMAT = 1


def as_json(report: Report) -> str:
    return dumps(as_data(report))


def as_data(report: Report) -> dict[str, object]:
    rounds = [
        {
            "number": played.number,
            "events": [_event(event) for event in played.events],
            "fighters": _fighters(played.fighters),
            "field": [status._asdict() for status in played.field],
        }
        for played in report.rounds
    ]
    head = {"format": FORMAT, "ruleset": report.ruleset, "view": report.view, "state": report.state}
    return {**head, "winner": report.winner, "start": _fighters(report.start), "rounds": rounds}


def dumps(data: object) -> str:
    return json.dumps(data, indent=2, default=_number)


def _number(amount: Decimal) -> float:
    plain = simplest(amount)
    return plain if isinstance(plain, int) else float(plain)


def _event(event: SeenEvent) -> dict[str, object]:
    working = [
        {"label": term.faces or term.label, "value": term.value, "source": term.source}
        | {"of": each.name, "stage": term.stage, "counts": term.counts}
        for each in event.working
        for term in each.terms
    ]
    return {
        "kind": event.kind,
        "time": event.time,
        "actor": event.actor,
        "target": event.target,
        "text": event.text,
        "working": working,
        "totals": [{"of": each.name, "owner": each.owner, "total": each.total} for each in event.working],
        "house_rules": event.house_rules,
        "follows": event.follows,
    }


def _fighters(fighters: Mapping[str, SeenFighter]) -> dict[str, object]:
    return {
        name: {
            "team": fighter.team,
            "owner": fighter.owner,
            "out": fighter.out,
            "gone": fighter.gone,
            "pools": {
                pool: {"now": p.now, "max": p.max, "before": p.before, "lost": p.lost, "gained": p.gained}
                | {"changes": [change._asdict() for change in p.changes]}
                for pool, p in fighter.pools.items()
            },
            "statuses": [status._asdict() for status in fighter.statuses],
            "at": fighter.at,
        }
        for name, fighter in fighters.items()
    }
