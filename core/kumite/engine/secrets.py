"""Secrecy: who may read an event, a word or a fighter's true name."""

from kumite.lazy_fields import lazy_dataclass

# None is everyone. Otherwise it is these fighters and the moderator, so () is the moderator alone.
Audience = tuple[str, ...] | None


def in_all(*audiences: Audience) -> Audience:
    """Those who are in every one of the audiences."""
    limited = [audience for audience in audiences if audience is not None]
    return tuple(name for name in limited[0] if all(name in each for each in limited)) if limited else None


@lazy_dataclass(frozen=True, slots=True)
class Secret:
    """A word that only some may read, such as an entry's name. Everyone else reads the cover."""

    text: str
    seen_by: Audience
    cover: str = ""


@lazy_dataclass(frozen=True, slots=True)
class Guise:
    """A disguise. Those outside `seen_by` read `words` for the fighter's name, and `passes_for` in JSON."""

    name: str
    seen_by: Audience
    passes_for: str
    words: str
