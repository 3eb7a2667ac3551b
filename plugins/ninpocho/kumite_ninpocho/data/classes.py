"""A class as data, and its bonuses in the words of the rules.

A bonus may be any multiple of one on the list, at that multiple of its price: `+1 Dodge` is two of
`+.5 Dodge`.
"""

import re
from collections.abc import Mapping
from decimal import Decimal
from functools import cached_property, lru_cache, partial
from typing import Annotated, ClassVar, NamedTuple, Self

from pydantic import Field, model_validator

from kumite import Amount, Exact, Model, ModifierTo, Name, Refusal, Whole, fold, read_number, reads, suggest
from kumite_ninpocho.data.vocabulary import AIMS, Aim, find_aim
from kumite_ninpocho.quantities import IN_POINTS

ROOKIE_MODIFIER = 38
_POOL_STATS = {"hp": "stamina|stam|sta", "cp": "chakra control|cc|chakra"}


class Offer(NamedTuple):
    """One line of the price list. Each of `gives` is a number, or `number:only this tag`."""

    example: str
    points: int
    pattern: str  # What follows the amount, once `_plain` has been over it.
    gives: tuple[str, ...] = ()
    most: int | None = None


def _inflicting(percent: int, what: str, pattern: str, number: str, most: int | None = None) -> Offer:
    pattern = f"(?:chance )?(?:inflict(?:ing)? )?{pattern}(?: chance)?"
    return Offer(f"+{percent}% Chance of inflicting {what}", 2, pattern, (number,), most)


_MAINTAINING = tuple(f"check:maintaining {aim}" for aim in AIMS)
_ALL_SECONDARIES = ("accuracy", "dodge", "genjutsu_dc", "genjutsu_save", "stealth", "awareness")
_AIM = "(melee|ranged|ninjutsu)"
_SUBTYPE = r"((?!all |and )[a-z-]+?)(?: (?:ninjutsu|taijutsu|genjutsu|jutsu|weapons?))?"
_CHECKS = " and (?:all )?(?:its |their )?checks"

OFFERS = (
    Offer("+1 HP Mod", 1, "hp mod"),
    Offer("+1 CP Mod", 1, "cp mod"),
    Offer("+.5 Accuracy", 1, "accuracy", ("accuracy",)),
    Offer("+.5 Dodge", 1, "dodge", ("dodge",)),
    Offer("+.5 Genjutsu DC", 1, "dc", ("genjutsu_dc",)),
    Offer("+.5 Genjutsu Save", 1, "save", ("genjutsu_save",)),
    Offer("-2% chance of being inflicted", 1, "chance being inflicted(?: by .*)?", ("chance_suffered",)),
    Offer("-5% CP cost", 2, "(?:cp|chakra) costs?", ("cp_cost",)),
    Offer("+5% Damage Reduction", 2, "damage reduction|dr", ("damage_reduction",)),
    Offer(
        "+5% Medical Healing given and received",
        2,
        "(?:medical )?healing(?: given and received)?",
        ("healing:medical", "healing_received:medical"),
    ),
    _inflicting(10, "Bleeding", "bleed(?:ing)?", "bleeding_chance", most=2),
    _inflicting(10, "Suppression", "suppression", "suppression_chance", most=2),
    _inflicting(10, "Called Shots", "called shots?", "called_shot_chance", most=2),
    _inflicting(5, "Secondary Effects", "secondary effects?", "effect_chance"),
    Offer("+5% Sneak Attack Chance", 2, "sneak attack(?: chance)?", ("sneak_chance",)),
    Offer("+5% Auto Detect Chance", 2, "auto detect(?: chance)?", ("auto_detect",)),
    Offer("+1 Miscellaneous Inventory slot", 2, "(?:misc(?:ellaneous)? )?inventory slots?"),
    Offer(
        "1 Free basic attack per round",
        2,
        "free basic (?:attack|strike)s?(?: (?:per|a) round)?",
        ("free_strikes",),
    ),
    Offer("+5% Auto-Dodge", 3, "auto dodge", ("auto_dodge",)),
    Offer("+5% Auto-Hit", 3, "auto hit", ("auto_hit",)),
    Offer("+5% Ninjutsu Damage", 3, "(taijutsu|ninjutsu|genjutsu) damage", ("damage:{}",)),
    Offer(
        "+1 to Melee Accuracy and its Checks",
        3,
        f"{_AIM} accuracy(?:{_CHECKS})?",
        ("accuracy:{aim}", "check:maintaining {}"),
    ),
    Offer(
        "+1 to Genjutsu DC and its Checks", 3, f"dc{_CHECKS}", ("genjutsu_dc", "check:maintaining genjutsu")
    ),
    Offer("+1 to Dodge and its Checks", 3, f"dodge{_CHECKS}", ("dodge", "check:resisting")),
    Offer(
        "+1 to Genjutsu Save and its Checks",
        3,
        f"save{_CHECKS}",
        ("genjutsu_save", "check:resisting genjutsu"),
    ),
    Offer("+1 to Stealth and its Checks", 3, f"stealth(?:{_CHECKS})?", ("stealth",)),
    Offer("+1 to Awareness and its Checks", 3, f"awareness(?:{_CHECKS})?", ("awareness",)),
    Offer(
        "+1 Melee Accuracy and Genjutsu DC", 3, f"{_AIM} accuracy and dc", ("accuracy:{aim}", "genjutsu_dc")
    ),
    Offer("+1 Dodge and Genjutsu Save", 3, "dodge and save", ("dodge", "genjutsu_save")),
    Offer(
        "+1 Accuracy and +5% Damage to Fire",
        3,
        rf"(?:accuracy|dc|accuracy/dc) and \+?\d+% damage (?:for |with )?{_SUBTYPE}",
        ("accuracy:{}", "genjutsu_dc:{}", "damage:{}"),
    ),
    Offer("+2 Stealth and Awareness", 3, "stealth and awareness", ("stealth", "awareness")),
    Offer("+1 Critical Range", 3, "crit(?:ical)? range", ("critical_range",)),
    Offer("+4 HP and CP Mod", 4, "hp and cp mod"),
    Offer(
        "+5% Auto-dodge and Auto-hit",
        4,
        "auto dodge and auto hit|auto hit and auto dodge",
        ("auto_dodge", "auto_hit"),
    ),
    Offer("+5% to all Damage", 4, "(?:all )?damage", ("damage",)),
    Offer("+5% Fire Damage", 2, f"{_SUBTYPE} damage", ("damage:{}",)),
    Offer("Kinjutsu Option", 6, "(?:the ability obtain a )?kinjutsu(?: option)?"),
    Offer("+1 Ability Slot", 6, "ability slots?"),
    Offer(
        "+1 to all Secondaries and their Checks",
        6,
        f"all secondaries(?:{_CHECKS})?",
        (*_ALL_SECONDARIES, *_MAINTAINING, "check:resisting", "check:resisting genjutsu"),
    ),
)

_SPELLINGS = (
    (r"\([^()]*\)|['*]|(?<=[a-z])\.|[\[\]]", ""),
    (r"[;,. ]{1,9}$", ""),
    (r"^(?:choose )?([a-z -]{1,40}?)(?:; these jutsu)? (?:gains?|gets?|have|has) (.+)", r"\2 \1"),
    (r"^(\S+ ?%) damage (?:to|for|with) (.+)", r"\1 \2 damage"),
    (r"\b(?:to|of)\b|(?<=auto)-", " "),
    (r"\b(?:gen|genjutsu|genjustu) (?=dc|save)", ""),
    (r"\bmodifiers?\b|\bmods\b", "mod"),
    (r"\bacc\b", "accuracy"),
    (r"\bevasion\b", "dodge"),
    (r"\bnin\b", "ninjutsu"),
    (r"\brange(?= acc)", "ranged"),
    (r" ?& ?|(?<=hp)/(?=cp)", " and "),
)
_AMOUNT = r"([+-]?(?:\d+(?:\.\d+)?|\.\d+))? ?(%?) ?(.*)"


class Bonus(NamedTuple):
    offer: Offer
    times: int
    modifiers: tuple[ModifierTo, ...]

    @property
    def subtype(self) -> str | None:
        """The weapon type, element or sense that it was chosen for."""
        return self.modifiers[0].only[0] if _SUBTYPE in self.offer.pattern else None


def _plain(text: str) -> str:
    text = fold(text)
    for pattern, spelling in _SPELLINGS:
        text = " ".join(re.sub(pattern, spelling, text).split())
    return text


def _split_amount(text: str) -> tuple[Amount, str, str]:
    match = re.fullmatch(_AMOUNT, _plain(text))
    assert match
    return read_number(match[1] or 1), match[2], match[3]


@lru_cache(maxsize=1024)
def read_bonus(text: str) -> Bonus:
    amount, unit, words = _split_amount(text)
    for offer in OFFERS:
        step, own_unit, _ = _split_amount(offer.example)
        if unit == own_unit and (match := re.fullmatch(offer.pattern, words)):
            times = Decimal(amount) / step
            damage = re.search(r"and \+?(\d+)% damage", words)
            if times < 1 or times % 1 or (damage and damage[1] != str(5 * int(times))):
                raise Refusal(
                    f"'{text}' is not a multiple of the bonus '{offer.example}'.", "Mend the amount."
                )
            named = match[1] if match.re.groups else ""
            return Bonus(offer, int(times), tuple(_given(each, amount, unit, named) for each in offer.gives))
    raise Refusal(f"'{text}' is not a class bonus.", suggest(text, [offer.example for offer in OFFERS]))


def _given(gives: str, amount: Amount, unit: str, named: str) -> ModifierTo:
    aim = "ninjutsu accuracy" if named == "ninjutsu" else named
    number, _, only = gives.format(named, aim=aim).partition(":")
    if number == "damage" and not unit:  # The 5% that comes with a subtype's accuracy.
        amount, unit = 5 * amount, "%"
    percent = unit and number not in IN_POINTS
    return ModifierTo(number, amount, "class bonus", "percent" if percent else "add", (only,) if only else ())


def _read_bonuses(typed: object) -> list[str]:
    texts = [str(each) for each in typed] if isinstance(typed, list | tuple) else [str(typed)]
    apart = r"[,;] +(?:and )?(?=[+\-.\d]|kinjutsu|(?:\w{1,20} ){1,2}(?<!these jutsu )(?:gains?|gets?) )"
    parts = [part.strip() for text in texts for part in re.split(apart, text, flags=re.IGNORECASE)]
    bonuses = [part for part in parts if fold(part) not in ("", "none")]
    for bonus in bonuses:
        read_bonus(bonus)
    return bonuses


def _read_formula(pool: str, typed: object) -> re.Match[str] | None:
    """Its groups are the modifier, and any figure that is written for the level."""
    stat = _POOL_STATS[pool]
    level = rf"(?:lvl|lv|(?:character )?level|cl|(\d+)) ?\)? ?[x×*] ?(?:{stat})|(?:lvl|level) ?\)?"
    return re.fullmatch(rf"\(? ?(\d+) ?\+ ?(?:{level})", fold(str(typed)))


def _read_modifier(pool: str, typed: object) -> object:
    match = _read_formula(pool, typed)
    if not match and re.search("[a-z]", fold(str(typed))):
        example = f"(45+lvl) x {_POOL_STATS[pool].partition('|')[0]}"
        raise Refusal(f"'{typed}' is not a class modifier.", f"Write one like 45 or {example}.")
    return match[1] if match else typed


def _read_accuracies(typed: object, average: bool = False) -> object:
    words = typed if isinstance(typed, list | tuple) else re.split(r"[,/&]| and ", str(typed))
    if not average and [fold(str(word)) for word in words] == ["all"]:
        return list(AIMS)
    named = [str(word).strip() for word in words if fold(str(word)) not in ("", "none", "n/a", "-", "all")]
    fixed = [word for word in named if re.search(r"dodge|evasion|save", fold(word))]
    if fixed and not average:
        raise Refusal(f"{fixed[0]} is always Average.", "Take it out.")
    return list(dict.fromkeys(find_aim(word) or word for word in named if word not in fixed))


Bonuses = Annotated[tuple[str, ...], reads(_read_bonuses)]


class CustomClass(Model):
    spellings: ClassVar[Mapping[str, str]] = {
        "medium": "average",
        **dict.fromkeys(("bonus", "class_bonus", "class_bonuses", "class_feature", "feature"), "bonuses"),
    }

    name: Name = "custom class"
    hp: Annotated[Exact, reads(partial(_read_modifier, "hp"))] = Field(
        ROOKIE_MODIFIER, ge=0, description="The final HP modifier, bought points included."
    )
    cp: Annotated[Exact, reads(partial(_read_modifier, "cp"))] = Field(
        ROOKIE_MODIFIER, ge=0, description="The final CP modifier, bought points included."
    )
    hp_level: Whole | None = Field(None, description="The 5 of `40 + 5 x Stamina`, to be checked.")
    cp_level: Whole | None = Field(None, description="The 5 of `50 + 5 x Chakra Control`, to be checked.")
    high: Annotated[tuple[Aim, ...], reads(_read_accuracies)] = ()
    average: Annotated[tuple[Aim, ...], reads(partial(_read_accuracies, average=True))] = Field(
        (), description="The rest, anyway."
    )
    low: Annotated[tuple[Aim, ...], reads(_read_accuracies)] = ()
    bonuses: Bonuses = Field((), description="In the words of the rules, such as `+5% Damage Reduction`.")

    @model_validator(mode="before")
    @classmethod
    def _keep_levels(cls, typed: object) -> object:
        if not isinstance(typed, Mapping):
            return typed
        pools = {fold(str(key)): value for key, value in typed.items()}
        formulas = {pool: _read_formula(pool, pools.get(pool)) for pool in _POOL_STATS}
        levels = {f"{pool}_level": found[2] for pool, found in formulas.items() if found and found[2]}
        return {**typed, **levels}

    @model_validator(mode="after")
    def _one_slot_each(self) -> Self:
        placed = (*self.high, *self.average, *self.low)
        if twice := next((aim for aim in placed if placed.count(aim) > 1), None):
            raise ValueError(f"The {twice} accuracy is in two of High, Average and Low. Keep one")
        return self

    @cached_property
    def bought(self) -> tuple[Bonus, ...]:
        return tuple(map(read_bonus, self.bonuses))
