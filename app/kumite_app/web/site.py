"""What one running table holds, and who is asking."""

from collections import OrderedDict
from dataclasses import dataclass, field
from threading import Lock
from typing import Generic, TypeVar

from flask import current_app, request

from kumite.hosting.reports import MODERATOR, PUBLIC
from kumite_app.files.campaign import Campaign
from kumite_app.store import Store, deadlines
from kumite_app.web.address import Address
from kumite_app.web.notices import Notice

T = TypeVar("T")


class Recent(Generic[T]):
    """Values by key, shared between threads. The oldest are forgotten."""

    def __init__(self, most: int = 1_000) -> None:
        self._most = most
        self._values: OrderedDict[str, T] = OrderedDict()
        self._lock = Lock()

    def put(self, key: str, value: T) -> None:
        with self._lock:
            self._values[key] = value
            self._values.move_to_end(key)
            if len(self._values) > self._most:
                self._values.popitem(last=False)

    def get(self, key: str) -> T | None:
        with self._lock:
            return self._values.get(key)

    def take(self, key: str) -> T | None:
        with self._lock:
            return self._values.pop(key, None)


@dataclass(frozen=True)
class Site:
    store: Store
    address: Address
    title: str
    notices: Recent[Notice] = field(default_factory=Recent)  # By token, until the next page shows them.
    tags: Recent[tuple[object, str]] = field(
        default_factory=Recent
    )  # By URL: when it was drawn, and its tag.
    records: Recent[str] = field(default_factory=lambda: Recent(64))  # Rounds, as last drawn for a visitor.


@dataclass(frozen=True)
class Visitor:
    viewer: str = PUBLIC
    token: str = ""

    @property
    def moderates(self) -> bool:
        return self.viewer == MODERATOR


def site() -> Site:
    running: Site = current_app.extensions["kumite"]
    return running


def visitor() -> Visitor:
    admitted: Visitor = request.environ.get("kumite.visitor", Visitor())
    return admitted


def admit(who: Visitor) -> None:
    request.environ["kumite.visitor"] = who


def open_campaign() -> Campaign:
    """The campaign's files, as they now stand."""
    return Campaign(site().store.folder)


def this_minute() -> int:
    return int(deadlines.clock() // 60)


def link_path(holder: str, token: str) -> str:
    return f"/{'moderate' if holder == MODERATOR else 'play'}/{token}/"
