"""Landings of manual techniques, each of which needs a call from the moderator."""

from typing import NamedTuple

from kumite.refusals import Problem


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

    @property
    def problem(self) -> Problem:
        options = " ".join(f'--{name} "{value}"' for name, value in self.landing.options.items())
        example = f"damage {self.landing.target} 10 {options} (or 'no effect', with the same options)"
        return Problem(self.text, f"Call its effect, such as: {example}.")
