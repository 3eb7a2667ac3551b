"""Abilities, items and weapons as data."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, ClassVar, Literal, Self, get_args

from pydantic import Field, model_validator

from kumite import AnyEffect, Entry, Exact, Model, Name, Whole, Word, listed, named_in, one_of
from kumite_ninpocho.data.classes import Bonuses
from kumite_ninpocho.data.techniques import Technique, check_lasting, tweaks_of
from kumite_ninpocho.data.vocabulary import Aim, Several, WeaponType, Words
from kumite_ninpocho.engine.tweaks import Tweak

WEAPON_EFFECTS = {
    "slashing": ("suppression", "bleeding"),
    "bludgeoning": ("suppression", "bleeding"),
    "piercing": ("bleeding", "called shot"),
    "unarmed": ("suppression", "seals"),
    "projectile": ("suppression", "bleeding", "called shot"),
    "thrown": ("suppression", "bleeding", "seals"),
    "puppet": ("suppression", "bleeding", "speed"),
}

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


class Ability(Entry):
    source: Annotated[Origin, one_of(*get_args(Origin))] = Field(
        "ability", description="Only an `ability` takes a slot of its own."
    )
    free: bool = Field(False, description="It takes no slot.")
    frees: Several[Word] = Field((), description="Other abilities that it makes free.")
    branch: Branch | None = None
    grants: Several[Annotated[Perk, one_of(*PERKS)]] = Field(
        (), description="Rules that it unlocks. An ability named for one grants it."
    )
    style: Annotated[Literal["physical", "chakra"], one_of("physical", "chakra")] | None = Field(
        None, description="It is a style, whose effects hold only once it is entered."
    )
    ap: Exact | None = Field(None, ge=0, description="The cost of entering the style, if not 0.5.")
    only: Words = Field((), description="The element or weapon type that the style's offence is for.")
    requires: WeaponType | None = Field(None, description="The style ends without such a weapon in hand.")
    class_total: Exact = Field(0, description="What it adds to the class's HP and CP modifiers together.")
    free_accuracy: Several[Aim] = Field((), description="Accuracies that it lets a class place at no cost.")
    bonuses: Bonuses = Field((), description="Class bonuses that it gives, as a cursed seal does.")
    effects: tuple[AnyEffect, ...] = ()

    @model_validator(mode="after")
    def _hang_together(self) -> Self:
        check_lasting(self.effects)
        if not self.style and (self.ap is not None or self.only or self.requires):
            raise ValueError("'ap', 'only' and 'requires' are for a style. Add 'style: physical' or 'chakra'")
        if self.manual:
            raise ValueError("An ability is never used, so it can't be manual. Make it a technique")
        return self

    @cached_property
    def tweaks(self) -> tuple[Tweak, ...]:
        return tweaks_of(self.effects, self.name)


class Item(Technique):
    """It has a technique's fields for what its use does."""

    kind: Annotated[Literal["item"], one_of("item")] = "item"
    type: Annotated[ItemType, one_of(*get_args(ItemType))] = "tool"
    uses: Whole | None = Field(None, ge=1, description="A battle's worth; by default 1 if it is used up.")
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
            if self.harms or self.delivery:
                raise ValueError(f"An item of type {self.type} is never used. Make it a tool or a consumable")
        if self.type == "augment" and any(effect.key != "modifier" for effect in self.effects):
            raise ValueError("An augment's effects are modifiers")
        if (self.type == "poison") != bool(self.poison):
            raise ValueError("A poison has 'type: poison', and 'poison: inhaled' or 'poison: injury'")
        if self.poison and not self.lasts:
            raise ValueError("A poison says how long it lasts. Add one like 'lasts: 2 rounds'")
        if self.poison == "injury" and (self.harms or self.delivery):
            raise ValueError("An injury poison works through 'effects', such as {drain: 100}")
        return self

    @property
    def passive(self) -> bool:
        return self.type in ("passive", "gear", "augment")

    @property
    def most_uses(self) -> int | None:
        return self.uses or (None if self.type == "tool" or self.passive else 1)

    @cached_property
    def lasting(self) -> tuple[Tweak, ...]:
        return tweaks_of(self.effects, self.name) if self.passive else ()


Carried = Annotated[Item, named_in("items")]


class Weapon(Model):
    spellings: ClassVar[Mapping[str, str]] = {"trick": "also"}

    name: Name
    type: WeaponType
    effect: (
        Annotated[
            WeaponEffect,
            one_of(
                *get_args(WeaponEffect), called_shots="called shot", handseals="seals", hand_seals="seals"
            ),
        ]
        | None
    ) = Field(None, description="The one trait that its type allows.")
    accuracy: Whole = Field(
        0, ge=-2, le=2, description="Each point costs 5% damage, or gives it if negative."
    )
    also: WeaponType | None = Field(None, description="A trick weapon's second subtype.")
    augments: tuple[Carried, ...] = Field((), max_length=3)
    equipped: bool = Field(False, description="It starts in hand.")

    @model_validator(mode="after")
    def _suit_its_type(self) -> Self:
        if self.effect and self.effect not in WEAPON_EFFECTS[self.type]:
            raise ValueError(f"A {self.type} weapon's effect is {listed(WEAPON_EFFECTS[self.type], 'or')}")
        for augment in self.augments:
            if augment.type != "augment" and not augment.name_only:
                raise ValueError(f"{augment.name} is not an augment. Give it 'type: augment'")
        return self
