"""Kumite's core. These names, `kumite.hooks` and `kumite.testing` are the whole promise to plugin authors."""

from kumite import hooks, limits
from kumite.engine.actions import Action
from kumite.engine.decorators import declare, hook, hookimpl, hookspec, modifies
from kumite.engine.dice import Die
from kumite.engine.events import AttackResult, Change, Damage, Event, HeldEntry, Origin
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter, Gauge, Look
from kumite.engine.numbers import Modifier, Number, Quantity, Stage
from kumite.engine.secrets import Audience, Guise, Secret
from kumite.engine.statuses import Status, Until, names_of
from kumite.kit.amount_sources import FighterSource
from kumite.kit.bans import Ban, ForbidEffect
from kumite.kit.budget import Budget
from kumite.kit.choosing import make_choices, read_choices
from kumite.kit.conditional_use import why_unmet
from kumite.kit.costs import CostedAction, CostedRuleset
from kumite.kit.covering import CoverEffect
from kumite.kit.dispelling import DispelEffect
from kumite.kit.ends_when_out import EndsWhenOut
from kumite.kit.entering import EnterMode, read_stage
from kumite.kit.forbidding import ForbidCall
from kumite.kit.grants import GrantEffect
from kumite.kit.hit_bonuses import ThisHitEffect
from kumite.kit.immunities import ImmuneEffect, may_recover
from kumite.kit.listening import announce_healing, set_off
from kumite.kit.modifiers import Boost, ModifierEffect, ModifierTo
from kumite.kit.named_effects import ApplyEffect, EffectGroup, Stack, stacks_of
from kumite.kit.next_attack import attack_thrown
from kumite.kit.pool_effects import DamageEffect, HealEffect
from kumite.kit.rerolls import die_to_reroll
from kumite.kit.tactics import actions_for
from kumite.kit.trying import EvenDice, PerSheet, Practice, actions_of, known_statuses, options_of, over_luck
from kumite.kit.turn_order import TurnOrder, TurnRuleset
from kumite.kit.uses import why_not_yet
from kumite.loading.rulebook import Rulebook
from kumite.posts.forum_tags import undress
from kumite.posts.kept_readings import kept_actions
from kumite.posts.lines import Line
from kumite.posts.verbs import call, verb
from kumite.refusals import Refusal, under
from kumite.round_from_posts import known_to, rehearse
from kumite.ruleset import Forecast, Pasted, Posts, Ruleset, Timed
from kumite.saving import save
from kumite.sheets.abilities import Abilities, Ability
from kumite.sheets.catalogue import Catalogue, is_stored, named_in
from kumite.sheets.chance import try_chance
from kumite.sheets.choices import chosen
from kumite.sheets.conditions import Condition, TypedCondition, read_condition
from kumite.sheets.dice_expressions import Expression
from kumite.sheets.dice_notation import read_dice
from kumite.sheets.effect_use import Hits, Use, one_hit
from kumite.sheets.effects import AnyEffect, Effect
from kumite.sheets.formulas import (
    AmountSource,
    Figure,
    Formula,
    Relative,
    is_formula,
    read_by_round,
    read_formula,
)
from kumite.sheets.models import (
    Duration,
    Exact,
    Lasts,
    Model,
    Name,
    Options,
    Percent,
    Roll,
    SheetFields,
    Whole,
    Word,
    one_of,
    reads,
    refusing,
)
from kumite.sheets.modes import Mode, ModeEntry
from kumite.sheets.nested import read_by
from kumite.sheets.occasions import Deployed, Occasion, occasion_of
from kumite.sheets.reminders import Reminder, Reminders
from kumite.sheets.sheets import Entry, Sheet
from kumite.sheets.usage import Limit, TypedUses, Uses, count_use, times_used
from kumite.words import (
    Amount,
    choose,
    fold,
    listed,
    nearest,
    quote,
    read_number,
    read_whole,
    show_number,
    suggest,
)

__all__ = [
    "Abilities",
    "Ability",
    "Action",
    "Amount",
    "AmountSource",
    "AnyEffect",
    "ApplyEffect",
    "AttackResult",
    "Audience",
    "Ban",
    "Boost",
    "Budget",
    "Catalogue",
    "Change",
    "Condition",
    "CostedAction",
    "CostedRuleset",
    "CoverEffect",
    "Damage",
    "DamageEffect",
    "Deployed",
    "Die",
    "DispelEffect",
    "Duration",
    "Effect",
    "EffectGroup",
    "EndsWhenOut",
    "EnterMode",
    "Entry",
    "EvenDice",
    "Event",
    "Exact",
    "Expression",
    "Fight",
    "Fighter",
    "FighterSource",
    "Figure",
    "ForbidCall",
    "ForbidEffect",
    "Forecast",
    "Formula",
    "Gauge",
    "GrantEffect",
    "Guise",
    "HealEffect",
    "HeldEntry",
    "Hits",
    "ImmuneEffect",
    "Lasts",
    "Limit",
    "Line",
    "Look",
    "Mode",
    "ModeEntry",
    "Model",
    "Modifier",
    "ModifierEffect",
    "ModifierTo",
    "Name",
    "Number",
    "Occasion",
    "Options",
    "Origin",
    "Pasted",
    "PerSheet",
    "Percent",
    "Posts",
    "Practice",
    "Quantity",
    "Refusal",
    "Relative",
    "Reminder",
    "Reminders",
    "Roll",
    "Rulebook",
    "Ruleset",
    "Secret",
    "Sheet",
    "SheetFields",
    "Stack",
    "Stage",
    "Status",
    "ThisHitEffect",
    "Timed",
    "TurnOrder",
    "TurnRuleset",
    "TypedCondition",
    "TypedUses",
    "Until",
    "Use",
    "Uses",
    "Whole",
    "Word",
    "actions_for",
    "actions_of",
    "announce_healing",
    "attack_thrown",
    "call",
    "choose",
    "chosen",
    "count_use",
    "declare",
    "die_to_reroll",
    "fold",
    "hook",
    "hookimpl",
    "hooks",
    "hookspec",
    "is_formula",
    "is_stored",
    "kept_actions",
    "known_statuses",
    "known_to",
    "limits",
    "listed",
    "make_choices",
    "may_recover",
    "modifies",
    "named_in",
    "names_of",
    "nearest",
    "occasion_of",
    "one_hit",
    "one_of",
    "options_of",
    "over_luck",
    "quote",
    "read_by",
    "read_by_round",
    "read_choices",
    "read_condition",
    "read_dice",
    "read_formula",
    "read_number",
    "read_stage",
    "read_whole",
    "reads",
    "refusing",
    "rehearse",
    "save",
    "set_off",
    "show_number",
    "stacks_of",
    "suggest",
    "times_used",
    "try_chance",
    "under",
    "undress",
    "verb",
    "why_not_yet",
    "why_unmet",
]
