"""Landings of manual techniques, each of which needs a call from the moderator."""

from collections.abc import Sequence
from typing import NamedTuple

from kumite.refusals import AwaitingCall, Problem


class ManualLanding(NamedTuple):
    technique: str
    user: str
    target: str  # The user, if it is aimed at nobody.
    number: int  # Among this round's landings of the technique by this user on this target, from 1.

    @property
    def options(self) -> dict[str, str]:
        """The options that keep a call for this landing alone."""
        named = {"for": self.technique, "by": self.user, "on": self.target}
        return named | ({"landing": str(self.number)} if self.number > 1 else {})

    @property
    def written(self) -> str:
        return " ".join(f'--{name} "{value}"' for name, value in self.options.items())


class LandingFilter(NamedTuple):
    """Which landings a call is kept for, from its `--for`, `--by`, `--on` and `--landing`."""

    technique: str
    user: str | None
    target: str | None
    number: int

    def fits(self, landing: ManualLanding, about: str, sole_user: bool) -> bool:
        """Whether the call settles this landing. Without `--on`, it must be about the target or the user."""
        if (self.technique, self.number) != (landing.technique, landing.number):
            return False
        if self.user not in (None, landing.user):
            return False
        if self.target:
            return self.target == landing.target
        return about in ("", landing.target) or (about == landing.user and bool(self.user or sole_user))


class Unsettled(NamedTuple):
    """A landing that no call was kept for."""

    landing: ManualLanding
    text: str


def awaiting(unsettled: Sequence[Unsettled]) -> AwaitingCall:
    return AwaitingCall.of(
        Problem(
            text,
            f"Call its effect, such as: damage {landing.target} 10 {landing.written} "
            "(or 'no effect', with the same options).",
        )
        for landing, text in unsettled
    )
