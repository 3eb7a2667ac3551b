"""The `if` of a conditional, in plain words. A trigger is only what the character could know."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import Literal

from kumite import Line, Occasion, Refusal, fold, read_condition, read_number, suggest
from kumite_ninpocho.engine.actions import sheet_of
from kumite_ninpocho.engine.records import ROUND_SECONDS
from kumite_ninpocho.posting.conditionals.sightings import read_sighting
from kumite_ninpocho.posting.conditionals.terms import (
    ANYONE,
    NUMERAL,
    OWNER,
    SECONDS,
    CastTest,
    Trigger,
    Who,
    find_who,
    read_means,
    read_who,
)

_Moment = Literal["targeted", "hit", "damaged", "missed"]

_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNTING = {word: str(count) for count, word in enumerate(_NUMBER_WORDS, 1)}
_SPELLINGS = (
    (r"\"|(?<!\w)'(?=hit'|targeted')|(?:(?<=\bhit)|(?<=\btargeted))'", ""),
    (r"^(?:i'm(?: being)?|i am being|i've been|i have been|being)\b", "i am"),
    (r"^(?=(?:hit|struck|damaged|targett?ed|attacked)(?: by| with|$))", "i am "),
    (r"^taking\b", "i take"),
    (
        r"\b(?:(?:comes|swings|lunges|charges|rushes) (?:at|for)|(?:comes|goes) (?:after|for)|aims at"
        r"|(?:tries|attempts) to (?:hit|attack|strike|target))\b",
        "attacks",
    ),
    (r"\b(?:aims|throws|fires|sends|launches|shoots|directs|tries)(?= .+ (?:at|on|against) )", "uses"),
    (r"^(.+?) (?:is|gets) (?:aimed|used|cast|thrown) (?:at|on|against) me$", r"i am targeted by \1"),
    (r"\b(?:successfully |manages? to )(?=dodge|evade|hit)", ""),
    (r"\b(?:doesn't|does not|don't|do not|fails? to) (?:hit|land|connect)\b", "misses"),
    (r"^i (?:don't|do not|fail to) dodge$", "i am hit"),
    (r"^i (?:get|am) (?:knocked|taken|brought) (?=below|under|to )", "i drop "),
    (r"\btargetted\b", "targeted"),
    (r"(?<=\d) ?(?:percent|per cent)\b", "%"),
)
_POOLS = {
    **dict.fromkeys(("hp", "health", "health points", "hit points"), "hp"),
    **dict.fromkeys(("cp", "chakra", "chakra points"), "cp"),
    **dict.fromkeys(("ap", "action points"), "ap"),
}
# As players say them, and as a condition does.
_COMPARISONS = {
    "at or below|at most|<=|≤|or lower|or less|or below|or under|or fewer": "at most",
    "at or above|at least|>=|≥|or higher|or more|or above|or over": "at least",
    "below|under|less than|lower than|fewer than|<": "below",
    "above|over|more than|higher than|greater than|>": "above",
}
_OWN_COUNTS = ("hp", "cp", "ap", "round")
_MOMENT_OF: dict[str, _Moment] = {
    **dict.fromkeys(("targeted", "attacked", "targets", "attacks"), "targeted"),
    **dict.fromkeys(("hit", "struck", "hits", "strikes"), "hit"),
    **dict.fromkeys(("damaged", "hurt", "damages", "hurts"), "damaged"),
}
_EXAMPLES = (
    "Write one like 'I am hit', 'Ren attacks me with a melee taijutsu', 'my hp is below 50%' or "
    "'5 seconds pass'. For the moderator to judge it, start it with 'the moderator rules that'."
)


def read_trigger(line: Line, typed: str) -> Trigger:
    text = fold(typed).strip(" ,")
    if re.match(r"(?:the )?(?:moderator|b-?mod|mod) (?:rules|says|judges|calls)\b", text):
        return Trigger("called")
    if re.search(r"\bstealth\b", text) and re.search(r"\bfail", text):
        raise line.refuse(
            "A conditional can't turn on a failed stealth check, which its owner can't know of."
        )
    text = _unbracketed(line, text)
    for pattern, spelling in _SPELLINGS:
        text = re.sub(pattern, spelling, text)
    text = re.sub(r"\b[a-z]+(?= sec)", lambda word: _COUNTING.get(word[0], word[0]), text)
    text, before = _split_before(line, text)
    for reader in (
        _read_time,
        _read_pool,
        _read_own_counts,
        _read_outcome,
        _read_passive_voice,
        _read_active_voice,
        read_sighting,
    ):
        if trigger := reader(line, text):
            return trigger._replace(before=before)
    raise line.refuse(f"The conditional's trigger '{typed}' is not understood.", _EXAMPLES)


def _split_before(line: Line, text: str) -> tuple[str, str | None]:
    """The trigger less any `before the wall is up`, and the one technique of its owner's that this means."""
    match = re.search(r" before (?:(?:the|my) )?(.+?) (?:(?:is|goes) up|goes off|is (?:cast|ready))$", text)
    if not match:
        return text, None
    names = [technique.name for technique in sheet_of(line).techniques]
    meant = [name for name in names if match[1] == fold(name)] or [
        name for name in names if match[1] in fold(name).split()
    ]
    if len(meant) != 1:
        raise line.refuse(
            f"It is not clear which technique '{match[1]}' is.", suggest(match[1], meant or names)
        )
    return text[: match.start()], meant[0]


def _unbracketed(line: Line, text: str) -> str:
    """A bracket narrows the trigger, so `I am hit (ninjutsu only)` is `I am hit with ninjutsu only`."""

    def open_up(match: re.Match[str]) -> str:
        entries = (fold(entry.name) for entry in (line.poster.sheet.entries if line.poster else ()))
        if any(match[0] in name for name in (*line.names, *entries)):
            return match[0]
        words = match[1].strip()
        return f" {words} " if re.match(r"(?:by|with|using|from) ", words) else f" with {words} "

    return " ".join(re.sub(r"\(([^()]*)\)", open_up, text).split())


def _read_time(line: Line, text: str) -> Trigger | None:
    if not any(map(str.isdigit, text)):
        return None
    passed = (
        r"(?: mark| in| (?:have |has )?(?:pass(?:es|ed)?|elapse[sd]?|go(?:es|ne)? by))?"
        r"(?: (?:in|into|of) (?:the|this) round)?"
    )
    match = re.fullmatch(
        rf"(?:it is |we are |the clock reaches )?(?:the )?{NUMERAL}[ -]?{SECONDS}{passed}", text
    )
    if not match:
        return None
    second = read_number(match[1])
    if second > ROUND_SECONDS:
        raise line.refuse(
            f"A conditional lasts one round of {ROUND_SECONDS} seconds.", "Post it in a later round."
        )
    return Trigger("state", state=lambda fight, owner: (fight.time or 0) >= second, second=second)


def _read_pool(line: Line, text: str) -> Trigger | None:
    if not any(pool in text for pool in _POOLS):  # The patterns below are slow to compile.
        return None
    pools, comparisons = "|".join(_POOLS), "|".join(_COMPARISONS)
    level = (
        r"(?:(?P<move>is|falls?|drops?|dips?|sinks?|goes|gets?|rises?|climbs?|am|have|has|hits|reaches) )?"
        rf"(?:(?P<before>{comparisons}) ?|(?P<way>down |up |back up )?to |at |only )?"
        rf"(?P<amount>{NUMERAL}) ?(?P<percent>%)?"
    )
    after = rf"(?: (?P<after>{comparisons}))?(?: left| remaining)?"
    text = re.sub(r"\bhalf\b", "50%", re.sub(r"^i (?:run|am) out of ", "i have 0 ", text))
    match = re.fullmatch(
        rf"(?:(?P<whose>.+?) )??(?P<pool>{pools}) ?{level}(?: ?(?P=pool))?{after}", text
    ) or re.fullmatch(rf"(?P<whose>.+?) {level} ?(?:of (?:my|their|his|her) )?(?P<pool>{pools}){after}", text)
    if not match or (match["before"] and match["after"]):
        return None
    pool, whose = _POOLS[match["pool"]], (match["whose"] or "my").removesuffix("'s")
    who = OWNER if whose == "my" else find_who(line, whose)
    if who is None and whose not in ("his", "her", "their"):
        return None
    if who is not OWNER:
        cause = f"A conditional can't turn on another fighter's {pool.upper()}, which its owner can't know."
        raise line.refuse(cause, "Use your own HP, CP or AP, or something that can be seen.")
    rising = re.search("rise|climb|up", f"{match['move']} {match['way']}")
    words = match["before"] or match["after"] or ("at least" if rising else "at most")
    compare = next(test for phrases, test in _COMPARISONS.items() if words in phrases.split("|"))
    return _read_own_counts(
        line, f"my {pool} {compare} {read_number(match['amount'])}{match['percent'] or ''}"
    )


def _read_own_counts(line: Line, text: str) -> Trigger | None:
    """A condition on what its owner is sure to know: `my hp below 50% and my cp over 900`."""
    if not any(count in text for count in _OWN_COUNTS):
        return None
    with suppress(Refusal):
        if (condition := read_condition(text)).is_own_count(_OWN_COUNTS):
            return Trigger("state", state=lambda fight, owner: condition.holds(Occasion(fight, owner)))
    return None


def _read_outcome(line: Line, text: str) -> Trigger | None:
    """`I dodge an attack`, `Ren misses me`, `Ember misses`, `I hit Ren`."""
    if match := re.fullmatch(r"(.+?) (?:dodges?|evades?|avoids?)(?: (.+))?", text):
        victim, attack = read_who(line, match[1]), match[2] or ""
        if origin := re.fullmatch(r"(.+) (?:from|by) (.+)", attack):
            attack = f"{origin[2]}'s {origin[1]}"
        attacker, means = _split_attack(line, attack, victim is not OWNER)
        return _on_attack(line, "missed", attacker, victim, means)
    match = re.fullmatch(
        r"(.+?) (?:(miss(?:es)?|is dodged|gets dodged)|hits?|lands|connects)(?: (.+))?", text
    )
    if not match or re.search(r"\b(?:am|is|gets?|becomes?|been)$", match[1]):
        return None
    whom, more = _split_attacker(line, match[3] or "")
    attacker, means = _split_attack(line, match[1], whom is not OWNER)
    if not (match[2] or means or attacker is OWNER):
        return None  # `Ren hits me` is read by `_read_active_voice`.
    if whom is None and more and not more.startswith(("with ", "using ")):
        return None
    more = re.sub(r"^(?:with|using) ", "", more)
    return _on_attack(
        line, "missed" if match[2] else "hit", attacker, whom or ANYONE, f"{means} {more}".strip()
    )


def _split_attack(line: Line, text: str, may_be_own: bool) -> tuple[Who | None, str]:
    """`my attack` or `Ren's ninjutsu`, as whose and what. A bare name of a technique may be the owner's."""
    bare = text.removeprefix("my ")
    known = any(bare == fold(technique.name) for technique in sheet_of(line).techniques)
    if may_be_own and (known or (bare != text and not find_who(line, text))):
        return OWNER, bare
    return _split_attacker(line, text)


def _read_passive_voice(line: Line, text: str) -> Trigger | None:
    """`I am hit by Ren's ninjutsu`, `Bo takes damage`."""
    match = re.fullmatch(
        r"(.+?) (?:(?:am|is|gets?|becomes?|has been) (hit|struck|damaged|hurt|targeted|attacked)"
        r"|takes? (?:any )?damage)(?: (by|from|with) (.+))?",
        text,
    )
    if not match or re.match(r"my (?:arm|leg|hand|foot|feet|head|neck|heart)", match[1]):
        return None
    attacker, means = _split_attacker(line, match[4] or "")
    return _on_attack(line, _MOMENT_OF[match[2] or "damaged"], attacker, read_who(line, match[1]), means)


def _split_attacker(line: Line, text: str) -> tuple[Who | None, str]:
    """`Ren with a ninjutsu` or `Ren's ninjutsu`, as who and what."""
    for gap in reversed([*re.finditer(r" with | using |'s |$", text)]):
        if who := find_who(line, text[: gap.start()]):
            return who, text[gap.end() :]
    return None, text


def _read_active_voice(line: Line, text: str) -> Trigger | None:
    """`Ren attacks me with a taijutsu`, `Ren uses a genjutsu on Bo`."""
    if match := re.fullmatch(r"(.+?) (attacks|targets|hits|strikes|damages|hurts)(?: (.+))?", text):
        victim, means = _split_attacker(line, match[3] or "")
        if victim or not means or means.startswith(("with ", "using ")):
            victim = victim or ANYONE
            return _on_attack(line, _MOMENT_OF[match[2]], read_who(line, match[1]), victim, means)
    match = re.fullmatch(r"(.+?) (?:uses|casts|performs|does|makes|forms) (.+)", text)
    if not match or match[2] == "stealth":
        return None
    attacker, means = read_who(line, match[1]), match[2]
    for gap in re.finditer(r" (?:on|at|against) ", means):
        if victim := find_who(line, means[gap.end() :]):
            return _on_attack(line, "targeted", attacker, victim, means[: gap.start()])
    return Trigger("used", (_by(line, attacker), *read_means(line, means)), him=attacker.name or "")


def _on_attack(line: Line, moment: _Moment, attacker: Who | None, victim: Who, means: str) -> Trigger:
    if attacker is OWNER and moment != "targeted":
        return Trigger(moment, tuple(read_means(line, means)), victim, him=victim.name, own=True)
    tests = (*([_by(line, attacker)] if attacker else ()), *read_means(line, means))
    him = (
        None if victim.name or (victim is not OWNER and not attacker) else (attacker and attacker.name) or ""
    )
    return Trigger(moment, tests, victim, him=him)


def _by(line: Line, who: Who) -> CastTest:
    if who is OWNER:
        raise line.refuse(
            "A conditional can't turn on its owner's own action.", "Post it as the next action."
        )
    return lambda owner, cast: who.includes(owner, cast.user)
