"""Abilities, items and weapons as data."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, ClassVar, Literal, Self, get_args

from pydantic import Field, ValidationInfo, model_validator

import kumite
from kumite import (
    Catalogue,
    Effect,
    Exact,
    Limit,
    Model,
    ModifierTo,
    Name,
    Refusal,
    Uses,
    Whole,
    Word,
    is_stored,
    listed,
    named_in,
    one_of,
    refusing,
    under,
)
from kumite_ninpocho.data.classes import Bonuses
from kumite_ninpocho.data.figures import RELATIVE_PARTS, Figures
from kumite_ninpocho.data.idle_keys import check_added_special, check_technique, refuse_keys
from kumite_ninpocho.data.specials import Special, Specials
from kumite_ninpocho.data.techniques import Technique, check_lasting, modifiers_of
from kumite_ninpocho.data.vocabulary import TECHNIQUE_TAGS, Aim, Several, WeaponType, Words
from kumite_ninpocho.engine.options import TechniqueEffect
from kumite_ninpocho.quantities import OFFENCE, SET_ON_JOINING

DAMAGE_A_POINT = -5  # Percent, for each point of a weapon's accuracy.
WEAPON_EFFECTS = {
    "slashing": ("suppression", "bleeding"),
    "bludgeoning": ("suppression", "bleeding"),
    "piercing": ("bleeding", "called shot"),
    "unarmed": ("suppression", "seals"),
    "projectile": ("suppression", "bleeding", "called shot"),
    "thrown": ("suppression", "bleeding", "seals"),
    "puppet": ("suppression", "bleeding", "speed"),
}
_EFFECT_SPELLINGS = {"called_shots": "called shot", "handseals": "seals", "hand_seals": "seals"}

Perk = Literal[
    "called shot",
    "quickdraw",
    "one handed seals",
    "initiative",
    "contract mastery",
    "unbound loyalty",
    "poison lore",
    "trap lore",
    "shinobi 101",
    "weaponless taijutsu",
]
Origin = Literal["kinjutsu", "ability", "bloodline", "core ability"]
ItemType = Literal["tool", "consumable", "passive", "gear", "augment", "trap", "poison"]
WeaponEffect = Literal["suppression", "bleeding", "called shot", "seals", "speed"]
Branch = Annotated[Literal["main", "anbu", "medical"], one_of("main", "anbu", "medical")]

PERKS: tuple[Perk, ...] = get_args(Perk)


_OUTPUTS = {"damage", "damage_percent", "cp_damage", "heal", "heal_percent", "barrier", "bind"}
_OUTCOMES = {*_OUTPUTS, *RELATIVE_PARTS.values(), "effects", "reminders"}
_OF_A_USE = {*Figures.model_fields, "master", "specials", "manual", "requires"} - _OUTCOMES
_NEVER_USED = {*_OF_A_USE, "uses", "cooldown", "shares", "attaches_by", "instant"}
_TIMING = {"reflexive", "anytime", "free", "once_per", "combo", "seals", "requires", "master", "specials"}
_AIMING = {"targets", "hits_a_target", "offensive"}
# The keys that each type of item has no use for.
_IDLE_IN = {
    "tool": {"targetable", "attaches_by", "instant"},
    "consumable": {"targetable", "attaches_by", "instant"},
    "gear": _NEVER_USED,
    "passive": _NEVER_USED,
    "augment": {*_NEVER_USED, "targetable"},
    "trap": {*_TIMING, *_AIMING, "cooldown", "shares", "targetable", "instant"},
    "poison": {"stacks", "offensive", "targetable", "attaches_by"},
    "injury poison": {*_OF_A_USE, "targetable", "attaches_by"} - {"ap", "lasts"},
}


def _check_always_on(effects: tuple[Effect, ...], begins: str | None) -> None:
    """`begins` says when they start to hold, if that is after the fighter joins."""
    for place, effect in enumerate(effects):
        if effect.when:
            continue
        if effect.on != "self" and "on" in effect.model_fields_set:
            cause = "An effect that is always on falls on its owner."
            raise Refusal(cause, "Take 'on' out.", ("effects", place, "on"))
        if begins and any(each.number in SET_ON_JOINING for each in modifiers_of((effect,), "")):
            cause = f"Maximum HP and CP are set as a fighter joins, before {begins}."
            raise Refusal(cause, "Put it on gear, or an ability that is always on.", ("effects", place))


class Ability(kumite.Ability):
    source: Annotated[Origin, one_of(*get_args(Origin))] = Field(
        "ability", description="Only an `ability` takes a slot of its own."
    )
    free: bool = Field(False, description="It takes no slot.")
    frees: Several[Word] = Field((), description="Other abilities that it makes free.")
    branch: Branch | None = None
    grants: Several[Annotated[Perk, one_of(*PERKS)]] = Field(
        (), description="Rules that it unlocks. An ability named for one grants it."
    )
    style: (
        Annotated[Literal["physical", "chakra", "either"], one_of("physical", "chakra", "either")] | None
    ) = Field(None, description="It is a style, whose effects hold only once it is entered.")
    ap: Exact | None = Field(None, ge=0, description="The cost of entering the style, if not 0.5.")
    only: Words = Field((), description="The element or weapon type that the style's offence is for.")
    requires: WeaponType | None = Field(None, description="The style ends without such a weapon in hand.")
    specials: Specials = Field({}, description="Special actions for any jutsu that their `if` fits.")
    class_total: Exact = Field(0, description="What it adds to the class's HP and CP modifiers together.")
    free_accuracy: Several[Aim] = Field((), description="Accuracies that it lets a class place at no cost.")
    bonuses: Bonuses = Field((), description="Class bonuses that it gives, as a cursed seal does.")

    def check_always_on(self, effect: Effect) -> None:
        check_lasting((effect,))

    @model_validator(mode="after")
    def _hang_together(self, info: ValidationInfo) -> Self:
        if self.ap is not None and "ap" in self.cost:
            raise ValueError("'ap' and the AP under 'cost' say the same thing. Keep one")
        if any(name.isdigit() for name in self.specials):
            raise ValueError("An ability's special action is posted by its name. Give it one")
        if self.style and self.mode:
            raise ValueError("A style is a mode already. Take 'mode' out")
        if not self.is_mode and (self.ap is not None or self.only or self.requires):
            raise ValueError("'ap', 'only' and 'requires' are for a style. Add 'style: physical' or 'chakra'")
        if info.context and not is_stored(info):
            with refusing():
                self.check_plays(info.context)
        return self

    def check_plays(self, catalogue: Catalogue) -> None:
        catalogue.check_tags("only", self.only, TECHNIQUE_TAGS, "a technique")
        _check_always_on(self.effects, "a style is entered" if self.is_mode else None)
        for name, special in self.specials.items():
            if isinstance(special, Special):
                with under("specials", name):
                    check_added_special(special)
        offence = any(each.number in OFFENCE for each in self.modifiers)
        if not (offence or self.reminders or any(each.key == "extra_damage" for each in self.effects)):
            refuse_keys(self, ("only",), "it narrows a style's offence, and this one has none")

    @property
    def is_mode(self) -> bool:
        return bool(self.mode or self.style)

    @property
    def mode_group(self) -> str:
        return self.style if self.style in ("physical", "chakra") else super().mode_group

    @cached_property
    def modifiers(self) -> tuple[ModifierTo, ...]:
        return modifiers_of(self.effects, self.name)


class Item(Technique):
    """It has a technique's fields for what its use does."""

    kind: Annotated[Literal["item"], one_of("item")] = "item"
    type: Annotated[ItemType, one_of(*get_args(ItemType))] = "tool"
    targetable: bool = Field(False, description="Gear that an attack can destroy.")
    poison: Annotated[Literal["inhaled", "injury"], one_of("inhaled", "injury")] | None = None
    attaches_by: Aim = Field("melee", description="The accuracy that puts a trap on someone.")
    instant: bool = Field(False, description="A poison that nothing makes last longer.")
    recovery: Whole = Field(0, ge=0, description="The weeks that it can't be used, once it is used up.")
    shifts_recovery: Mapping[Word, Whole] = Field({}, description="Weeks added to other items' recovery.")

    @model_validator(mode="after")
    def _suit_its_type(self) -> Self:
        if self.passive:
            check_lasting(self.effects)
            if self.damage_parts or self.delivery:
                raise ValueError(f"An item of type {self.type} is never used. Make it a tool or a consumable")
        if self.type == "augment" and any(each.key != "modifier" and not each.when for each in self.effects):
            raise ValueError("An augment's effects are modifiers, or have a 'when'")
        if (self.type == "poison") != bool(self.poison):
            raise ValueError("A poison has 'type: poison', and 'poison: inhaled' or 'poison: injury'")
        if self.poison and not self.lasts:
            raise ValueError("A poison says how long it lasts. Add one like 'lasts: 2 rounds'")
        if self.poison == "injury" and (self.damage_parts or self.delivery):
            raise ValueError("An injury poison works through 'effects', such as {drain: 100}")
        return self

    def check_plays(self, catalogue: Catalogue) -> None:
        if self.name_only:
            return
        kind = "injury poison" if self.poison == "injury" else self.type
        refuse_keys(self, _IDLE_IN[kind], f"{self.name} is of type {kind}")
        if self.passive:
            _check_always_on(self.effects, "a weapon is taken up" if kind == "augment" else None)
            return
        for place, effect in enumerate(self.effects if self.poison else ()):
            if isinstance(effect, TechniqueEffect):
                cause = f"A poison's effects fall on its victim, and a {effect.key} effect doesn't."
                raise Refusal(cause, "Take it out.", ("effects", place))
        check_technique(self.but(lasts=None) if self.poison else self, catalogue)

    @property
    def passive(self) -> bool:
        return self.type in ("passive", "gear", "augment")

    @property
    def most_uses(self) -> int | None:
        """A battle's worth: by default 1, if it is used up."""
        if self.uses:
            return self.uses.most if self.uses == Uses(self.uses.most) and not self.shares else None
        return None if self.type == "tool" or self.passive else 1

    @cached_property
    def limit(self) -> Limit | None:
        """A battle's worth is counted by the action that uses it up, as when a trap is set."""
        limit = super().limit
        return limit._replace(uses=None) if limit and self.most_uses else limit

    @cached_property
    def lasting(self) -> tuple[ModifierTo, ...]:
        return modifiers_of(self.effects, self.name) if self.passive else ()


Carried = Annotated[Item, named_in("items")]


class Weapon(Model):
    spellings: ClassVar[Mapping[str, str]] = {"trick": "also"}

    name: Name
    type: WeaponType
    effect: Annotated[WeaponEffect, one_of(*get_args(WeaponEffect), **_EFFECT_SPELLINGS)] | None = Field(
        None, description="The one trait that its type allows."
    )
    accuracy: Whole = Field(
        0, ge=-2, le=2, description="Each point costs 5% damage, or gives it if negative."
    )
    also: WeaponType | None = Field(None, description="A trick weapon's second subtype.")
    augments: tuple[Carried, ...] = Field((), max_length=3)
    equipped: bool = Field(False, description="It starts in hand.")

    @model_validator(mode="after")
    def _suit_its_type(self, info: ValidationInfo) -> Self:
        if self.also == self.type and not is_stored(info):
            raise ValueError(f"It is {self.type} already. Give 'also' a second subtype, or take it out")
        if self.effect and self.effect not in WEAPON_EFFECTS[self.type]:
            raise ValueError(f"A {self.type} weapon's effect is {listed(WEAPON_EFFECTS[self.type], 'or')}")
        for augment in self.augments:
            if augment.type != "augment" and not augment.name_only:
                raise ValueError(f"{augment.name} is not an augment. Give it 'type: augment'")
        return self
