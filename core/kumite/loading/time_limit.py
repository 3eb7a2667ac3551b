"""Stops a house rule that never returns.

A second thread looks at the first one's stack. Signals reach only the main thread and Windows has no alarm,
while a trace function would slow every line. Only one call is timed, so a long simulation is never stopped.
"""

from __future__ import annotations

import sys
import threading
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from types import FrameType

from kumite import limits
from kumite.refusals import Refusal
from kumite.sheets.given_dice import GivenDice

_LOOKS = 50  # Within the limit. They are counted, so that time for which a laptop sleeps is not.


class _Stop(BaseException):
    """Not an `Exception`, so that a rule's own `except Exception` lets it by."""


@contextmanager
def watching(rules: Mapping[str, str]) -> Iterator[None]:
    """Refuse if one call of a rule outlasts the limit. `rules` has their names, by their modules' names."""
    if not rules:
        yield
        return
    watchdog = _Watchdog(rules)
    watchdog.start()
    try:
        yield
    except _Stop:
        if not watchdog.refusal:  # It is for a watch further out.
            raise
    finally:
        watchdog.done.set()
        watchdog.join()
    if watchdog.refusal:
        raise watchdog.refusal


class _Watchdog(threading.Thread):
    def __init__(self, rules: Mapping[str, str]) -> None:
        super().__init__(daemon=True)
        self.rules = rules
        self.watched = threading.get_ident()
        self.done = threading.Event()
        self.refusal: Refusal | None = None

    def run(self) -> None:
        looks: dict[FrameType, int] = {}  # How often each call has been seen, innermost first.
        while not self.done.wait(limits.RULE_SECONDS / _LOOKS):
            import ctypes  # Here, since most watches end before their first look.

            stack = [frame for frame, _ in traceback.walk_stack(sys._current_frames()[self.watched])]
            calls = [frame for frame in stack if frame.f_globals.get("__name__") in self.rules]
            if not calls or any(map(_waits_for_a_person, stack)):
                continue
            looks = {call: looks.get(call, 0) + 1 for call in calls}
            if max(looks.values()) >= _LOOKS:
                # One rule may be waiting on another, so blame the innermost call that is old.
                self.refusal = self.refusal or self._blame(next(c for c in calls if looks[c] > _LOOKS / 2))
                stop = ctypes.pythonapi.PyThreadState_SetAsyncExc
                stop(ctypes.c_ulong(self.watched), ctypes.py_object(_Stop))

    def _blame(self, call: FrameType) -> Refusal:
        name = self.rules[call.f_globals["__name__"]]
        return Refusal(
            f"The rule {name} was stopped after running for {limits.RULE_SECONDS} seconds.",
            "Look for a loop that never ends. Nothing was changed.",
            file=call.f_code.co_filename,
            line=call.f_lineno or call.f_code.co_firstlineno,
        )


def _waits_for_a_person(frame: FrameType) -> bool:
    """For a die to be typed, or in a debugger."""
    return frame.f_code is GivenDice.face.__code__ or frame.f_globals.get("__name__") == "bdb"
