"""The ways that an ability ties an effect to a trigger, a condition or a wound.

Such a sentence is read whole or not at all, so that its effect is never played without its condition. It
gives the fact `riders`, a list of effects as a file holds them.
"""

from __future__ import annotations

import re
from typing import cast

from kumite_ninpocho.importing import effect_wordings
from kumite_ninpocho.importing.exception_wordings import EXCEPTIONS, STANCE, USER
from kumite_ninpocho.importing.fields import Fields, plain_number
from kumite_ninpocho.importing.figure_wordings import COUNT, SIGNED
from kumite_ninpocho.importing.rule_wordings import SPAN
from kumite_ninpocho.importing.spelling import N
from kumite_ninpocho.importing.wordings import END, MARK, Found, Wording, read_sentence, wording

_WHO = r"(?:the user|you|they)"
_AS = r"(?:when(?:ever)?|after|(?:each|every|any) time|if|upon|on)"
TRIGGERS = {
    "I am hit": (
        rf"{_AS} (?:{_WHO} (?:is|are|gets?) (?:hit|struck)|being (?:hit|struck))|every (?:\S+ )?hit "
        rf"{_WHO} takes?"
    ),
    "I dodge": rf"{_AS} (?:{_WHO} (?:successfully )?dodges?|(?:successfully )?dodging|a successful dodge)",
    "I miss": rf"{_AS} (?:{_WHO} miss(?:es)?|missing|a miss)",
    "I hit": (
        rf"{_AS} (?:{_WHO} (?:hits?|lands? an? (?:hit|attack))|hitting|landing an? (?:hit|attack))|every "
        r"(?:full )?hit (?:from|with)"
    ),
    "I land a critical": rf"{_AS} (?:{_WHO} (?:lands?|scores?)|landing|scoring) a crit(?:ical(?: hit)?)?",
    "a round ends": r"at the end of (?:per|1|the) round",
    "a round starts": r"at the (?:start|beginning) of (?:per|1|the) round",
}

# Openings that show when a reminder matters, though they are too loose to hang an effect on.
MOMENTS = TRIGGERS | {
    "I inflict bleeding": (
        r"(?:any|an?|each|every|when(?:ever)? an?) (?:\w+ )?(?:attack|hit) (?:that "
        r")?(?:(?:causes|inflicts) bleeding|"
        r"(?:raises|increases|pushes) (?:somebody's |(?:a|the) target's )bleed(?:ing)?)"
    ),
    "I heal someone": rf"{_AS} (?:{_WHO} heals?|healing) (?:someone|somebody|an ally|a target)",
    "a round starts": rf"{TRIGGERS['a round starts']}|(?:somebody|anyone|anybody|while) (?:holding|wielding)",
}

_WHILE = r"(?:while|whilst|when(?:ever)?|if|(?:for )?(?:as|so) long as)"
_AM = rf"(?:{USER} (?:is|are) )?"
# Each condition as a file holds it, by its words.
_CONDITIONS = {
    rf"{_WHILE} (?:{STANCE} is (?:on|active|up)|{_AM}in {STANCE})": "I have defensive stance",
    rf"(?:{_WHILE} {_AM})?(?:below|under) ({N})% (?:max )?hp": "my hp is below {}%",
    rf"{_WHILE} (?:the user's|your) hp is (?:below|under) ({N})%": "my hp is below {}%",
    rf"(?:{_WHILE} {_AM})?(?:above|over) ({N})% (?:max )?hp": "my hp is above {}%",
    rf"{_WHILE} {_AM}bleeding": "I am bleeding",
}
_OWN = (*EXCEPTIONS, *effect_wordings.MODIFIERS, *effect_wordings.OWNERS_MODIFIERS)


def own_modifiers(words: str) -> list[Fields]:
    """The owner's modifiers, if that is all that the words say."""
    if re.search(MARK, words):  # Another wording has taken some of them.
        return []
    reading = read_sentence(words, words, _OWN, narrated=False)
    if not reading.understood or any(fact.key != "effects" for fact in reading.facts):
        return []
    effects = [each for fact in reading.facts for each in cast(list[Fields], fact.value)]
    others = re.search(r"\b(?:targets?|them|they|inflict|impos|appl)", words)
    if others or any("chance" in each for each in effects):
        return []
    return [{key: value for key, value in each.items() if key != "on"} for each in effects]


def always(words: str) -> list[Fields]:
    effects = own_modifiers(words)
    return [] if any("lasts" in each for each in effects) else effects


def _conditional(match: re.Match[str]) -> Found | None:
    for words, condition in _CONDITIONS.items():
        for shape in (rf"{words},? (?P<rest>.+)", rf"(?P<rest>.+?),? {words}"):
            if (said := re.fullmatch(shape, match[0])) and (effects := always(said["rest"])):
                figures = (each for each in said.groups() if each != said["rest"])
                test = condition.format(*figures)
                return {"riders": [{"if": test, **each} for each in effects]}
    return None


def _triggered(match: re.Match[str]) -> Found | None:
    """A modifier must say how long it lasts, and one that lasts the battle how far it stacks."""
    when = next((when for when, words in TRIGGERS.items() if re.fullmatch(words, match["when"])), None)
    effects = own_modifiers(re.sub(r"^they ", "the user ", match["rest"]))
    bounded = all("lasts" not in each and match["stacks"] for each in effects) if match["battle"] else None
    if not when or (match["when"].startswith("every") and " time " not in match["when"]):
        return None
    if not effects or not (bounded or all("lasts" in each for each in effects)):
        return None
    stacks = {"stacks": int(match["stacks"])} if match["stacks"] else {}
    return {"riders": [{"when": when, **stacks, **each} for each in effects]}


def _wounded(match: re.Match[str]) -> Found | None:
    """`For every 10% of max HP lost, +1 accuracy, up to +4`."""
    rest = re.sub(
        r"^(?:all )?(?:of )?(?:the user's |your )?(.+) (?:go(?:es)? up|rises?|increases?) by \+?(\S+)$",
        r"+\2 \1",
        match["rest"],
    )
    rest = re.sub(r"(?:all )?secondar(?:y stats|ies)", "accuracy/dodge/dc/save/stealth/awareness", rest)
    effects = always(rest)
    units = {str(each["value"]).endswith("%") for each in effects}
    if len({each["value"] for each in effects}) != 1 or (match["most"] and units != {"%" in match["most"]}):
        return None
    per = f" per {match['step']}% of my missing hp" + (f" up to {match['most']}" if match["most"] else "")
    return {"riders": [each | {"value": f"{each['value']}{per}"} for each in effects]}


def _against(match: re.Match[str]) -> Found | None:
    """A defence is against whoever attacks, and anything else against the target."""
    is_rival = "is not rival" if match["others"] else "is rival"
    effects = [
        {"if": f"{'attacker' if each.get('modifier') in _DEFENCES else 'target'} {is_rival}"} | each
        for each in always(match["rest"])
    ]
    return {"rivalry": effects} if effects else None


def _rivals_attacks(match: re.Match[str]) -> Found:
    return {"rivalry": [{"if": "attacker is rival", "modifier": "auto_dodge", "value": f"+{match[1]}%"}]}


def _straying(match: re.Match[str]) -> Found:
    condition = "target is enemy and target is not rival" + " and target is not clone" * bool(match["clones"])
    return {"rivalry": [{"when": "I hit or I miss", "if": condition, "end": True}]}


def _mending(match: re.Match[str]) -> Found:
    effect: Fields = {"when": "I heal someone", "on": "target"}
    effect |= {"if": "technique is medical"} if match["medical"] else {}
    effect |= {"regain": f"{match['share']}% of hp healed", "lasts": match["lasts"]}
    return {"riders": [effect], "mends": True}


_DEFENCES = ("dodge", "genjutsu_save", "damage_taken", "damage_reduction", "auto_dodge")
_RIVAL = r"(?:the|that|their|your) (?:rival|mark|quarry|chosen target)"
_AGAINST = rf"against (?:them|{_RIVAL}|(?P<others>(?:every|any)(?:body|one) else|all other targets))"
_OPENING = (
    r"(?:as|when) the battle (?:opens|begins|starts)|at the (?:start|beginning) of (?:the|a|each) battle"
)
NAMES_A_RIVAL = rf"(?:(?:{_OPENING}), )?(?:name|pick|choose|mark) (?:1|an?) target(?: (?:{_OPENING}))?"
_HEALED = (
    r"^(?:any(?:body|one)|whoever|a target) (?:who gets hp back from|(?:who is |is )?healed by) "
    r"(?:(?:1 of )?(?:the user's|your) (?P<medical>medical) jutsu|the user|you) "
)
_SHARE = rf"(?P<share>{N})% of the (?:hp|amount) healed"

# Each needs the sentence that names the rival.
RIVALS: tuple[Wording, ...] = (
    wording(rf"^{NAMES_A_RIVAL}$", rival=True),
    wording(
        r"^(?:a new|another) (?:rival|mark|quarry|target) (?:can|may) (?:only )?be (?:named|picked|chosen) "
        r"(?:only )?(?:once|when|after|if) the (?:old|first|last)(?: 1)? is (?:ko|knocked out|defeated)"
        r"(?: or has left the battle)?$",
        final_choice=True,
    ),
    Wording(
        rf"^(?:the moment|as soon as|if|when) {USER} (?:aims? at|attacks?) (?:(?:some|any) "
        r"other target|another target|"
        r"any(?:one|body) else)(?P<clones> \((?:clones (?:don't|do not) count|(?:except|not) clones)\))?,? "
        r"(?:this(?: ability)?|it) (?:shuts off|ends|is lost)(?:,? and stays off)? "
        r"(?:for the rest of the battle|(?:till|until) the battle (?:is over|ends))$",
        _straying,
    ),
    Wording(rf"^{_AGAINST},? (?P<rest>.+)$", _against),
    Wording(rf"^(?P<rest>.+) {_AGAINST}$", _against),
    Wording(rf"^{_RIVAL}'?s attacks are auto-dodged \+?({N})% of the time$", _rivals_attacks),
)

_KIND = r"basic (?:attack|strike)|(?:tai|nin|gen)jutsu"
_COUNTER = r"(?:riposte|counter(?:-?attack)?)"


def _counter(match: re.Match[str]) -> Found:
    kinds = [each.replace("attack", "strike") for each in re.findall(_KIND, match["kinds"])]
    boost = {"modifier": "accuracy", "value": plain_number(match["by"] or "0")}
    return {"counter": kinds} | ({"counter_boosts": [boost]} if match["by"] else {})


COUNTERS: tuple[Wording, ...] = (
    Wording(
        rf"^(?:{TRIGGERS['I dodge']})(?: something| an attack)?,? (?:the user|you|they) (?:can|may) "
        rf"(?:(?:hit|strike) (?:straight |right )?back|{_COUNTER}),? (?:using|with) "
        rf"(?P<kinds>(?:an? )?(?:{_KIND})(?:(?:,|,? or) (?:an? )?(?:{_KIND})){{0,3}})"
        rf"(?: (?:with|at) (?P<by>{SIGNED}) accuracy)?"
        r"(?:; its usual costs (?:still )?(?:have to|must) be paid|,? (?:at|paying) its usual costs?)$",
        _counter,
    ),
    wording(
        rf"(?:the {_COUNTER} )?(?:(?:goes in the mod|comes|happens) right (?:behind|after) the dodged attack|"
        rf"(?:has to|must) be aimed at (?:whoever made it|the attacker)){END}",
        as_any_counter=True,
    ),
    wording(rf"binds (?:aren't|are not) allowed{END}", counter_unbinding=True),
    wording(rf"(?:up to )?({COUNT}) {_COUNTER}s? (?:1|per) round(?: at most)?{END}", "counter_uses"),
)

RIDERS: tuple[Wording, ...] = (
    Wording(
        rf"{_HEALED}keeps (?:on )?(?:mending|healing) for (?P<lasts>{SPAN}),? at {_SHARE}(?: per round)?$",
        _mending,
    ),
    Wording(rf"{_HEALED}(?:regains|recovers) {_SHARE} per round for (?P<lasts>{SPAN})$", _mending),
    # These say what holds for any such mending.
    wording(
        r"^(?:with an? (?:area-of-effect|aoe) (?:medical )?jutsu, every(?:body|one) healed gets it|"
        r"(?:it stacks with other (?:kinds of )?heal(?:s|ing)? over time|"
        r"other (?:kinds of )?heal(?:s|ing)? over time stacks? with it)(?: fine)?|"
        r"a new [a-z ]{1,30}? replaces the (?:last|old|previous)(?: 1)?(?: that (?:patient|target) had)?)$",
        as_any_mending=True,
    ),
    Wording(
        rf"^for (?:every|each) (?P<step>{N})% (?:of )?(?:their |your |the user's )?(?:max )?hp "
        rf"(?:that(?:'s| is) |{_WHO} (?:has |have |is |are )?)?(?:gone|lost|missing), (?P<rest>.+?)"
        r"(?:,? \(?(?:to a (?:limit|cap) of|(?:to )?up to|capped at|max) "
        rf"[+-]?(?P<most>{N}%?)(?: secondaries)?\)?)?$",
        _wounded,
    ),
    Wording(
        r"^(?P<when>[^,]+), (?P<rest>.+?)(?P<battle> (?:for the rest of|until the end of) the battle)?"
        rf"(?:,? \(?(?:stacking|stacks|and this stacks) (?:up to )?(?P<stacks>{COUNT}) times\)?)?$",
        _triggered,
    ),
    Wording(r"^.+$", _conditional),
)
