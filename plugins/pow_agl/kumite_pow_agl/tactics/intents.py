"""The choices from which a post is drawn up. A search varies them one at a time."""

from typing import NamedTuple

from kumite_pow_agl import Technique


class Intent(NamedTuple):
    """What a fighter means to do in a turn. Whatever is left as it is here is decided by rule of thumb."""

    target: str = ""
    thrifty: bool = False  # It pays no chakra for an answer.
    unanswered: int = 0  # The weakest attacks, which are left to whatever actions are spare.
    prepares: bool = True  # It may enter a buff, cast a Genjutsu or open with a restrain, unasked.
    lines: tuple[str, ...] = ()  # Posted after its answers, such as a buff, a heal or a house rule's verb.
    lead: Technique | None = None  # Thrown once, before the volley.
    main: Technique | None = None  # What the volley is made of.
    thrown: int | None = None  # How many are in the volley.
    stride: Technique | None = None  # What its first move is made with.
    retreats: bool = False  # It attacks from where it stands, and then moves away.


HABIT = Intent()
