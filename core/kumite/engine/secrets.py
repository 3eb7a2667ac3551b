"""Who may know a thing."""

from dataclasses import dataclass

# None is everyone. Otherwise it is these fighters and the moderator, so () is the moderator alone.
Audience = tuple[str, ...] | None


def in_all(*audiences: Audience) -> Audience:
    """Those who are in every one of the audiences."""
    limited = [audience for audience in audiences if audience is not None]
    return tuple(name for name in limited[0] if all(name in each for each in limited)) if limited else None


@dataclass(frozen=True, slots=True)
class Secret:
    """A word that only some may read, such as a technique's name. Everyone else reads the cover."""

    text: str
    seen_by: Audience
    cover: str = ""


@dataclass(frozen=True, slots=True)
class Guise:
    """A fighter whom only some can tell from another. The rest read `words`, and `passes_for` as data."""

    name: str
    seen_by: Audience
    passes_for: str
    words: str
