"""Kumite's core. These names, `kumite.hooks` and `kumite.testing` are the whole promise to plugin authors.

A name's module is imported when the name is first used, so that `kumite roll` doesn't wait for the whole kit.
Each name is listed twice: in `_NAMES`, and for type checkers below it.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from kumite import hooks as hooks
from kumite import limits as limits

_NAMES = {
    "engine.actions": ["Action"],
    "engine.decorators": ["declare", "hook", "hookimpl", "hookspec", "modifies"],
    "engine.dice": ["Die"],
    "engine.events": ["AttackResult", "Change", "Damage", "Event", "HeldEntry", "Origin"],
    "engine.fight": ["Fight"],
    "engine.fighters": ["Fighter", "Gauge", "Look"],
    "engine.numbers": ["Modifier", "Number", "Quantity", "Stage"],
    "engine.secrets": ["Audience", "Guise", "Secret"],
    "engine.statuses": ["Status", "Until", "names_of"],
    "fight_copies": ["copy_status"],
    "kit.amount_sources": ["FighterSource"],
    "kit.bans": ["Ban", "ForbidEffect"],
    "kit.budget": ["Budget"],
    "kit.choosing": ["make_choices", "read_choices"],
    "kit.conditional_use": ["why_unmet"],
    "kit.costs": ["CostedAction", "CostedRuleset"],
    "kit.covering": ["CoverEffect"],
    "kit.dispelling": ["DispelEffect"],
    "kit.ends_when_out": ["EndsWhenOut"],
    "kit.entering": ["EnterMode", "read_stage"],
    "kit.forbidding": ["ForbidCall"],
    "kit.grants": ["GrantEffect"],
    "kit.hit_bonuses": ["ThisHitEffect"],
    "kit.immunities": ["ImmuneEffect", "may_recover"],
    "kit.listening": ["announce_healing", "set_off"],
    "kit.modifiers": ["Boost", "ModifierEffect", "ModifierTo"],
    "kit.named_effects": ["ApplyEffect", "EffectGroup", "Stack", "stacks_of"],
    "kit.next_attack": ["attack_thrown"],
    "kit.pool_effects": ["DamageEffect", "HealEffect"],
    "kit.rerolls": ["die_to_reroll"],
    "kit.tactics": ["actions_for"],
    "kit.trying": [
        "EvenDice",
        "PerSheet",
        "Practice",
        "actions_of",
        "known_statuses",
        "options_of",
        "over_luck",
    ],
    "kit.turn_order": ["TurnOrder", "TurnRuleset"],
    "kit.uses": ["why_not_yet"],
    "lazy_fields": ["action_fields", "lazy_dataclass", "status_fields"],
    "loading.rulebook": ["Rulebook"],
    "posts.forum_tags": ["undress"],
    "posts.kept_readings": ["kept_actions"],
    "posts.lines": ["Line"],
    "posts.verbs": ["call", "verb"],
    "refusals": ["Refusal", "under"],
    "round_from_posts": ["known_to", "rehearse"],
    "ruleset": ["Forecast", "Pasted", "Posts", "Ruleset", "Timed"],
    "saving": ["save"],
    "sheets.abilities": ["Abilities", "Ability"],
    "sheets.catalogue": ["Catalogue", "is_stored", "named_in"],
    "sheets.chance": ["try_chance"],
    "sheets.choices": ["chosen"],
    "sheets.conditions": ["Condition", "TypedCondition", "read_condition"],
    "sheets.dice_expressions": ["Expression"],
    "sheets.dice_notation": ["read_dice"],
    "sheets.effect_use": ["Hits", "Use", "one_hit"],
    "sheets.effects": ["AnyEffect", "Effect"],
    "sheets.formulas": [
        "AmountSource",
        "Figure",
        "Formula",
        "Relative",
        "is_formula",
        "read_by_round",
        "read_formula",
    ],
    "sheets.models": [
        "Duration",
        "Exact",
        "Lasts",
        "Model",
        "Name",
        "Options",
        "Percent",
        "Roll",
        "SheetFields",
        "Whole",
        "Word",
        "one_of",
        "reads",
        "refusing",
    ],
    "sheets.modes": ["Mode", "ModeEntry"],
    "sheets.nested": ["Seldom", "read_by"],
    "sheets.occasions": ["Deployed", "Occasion", "occasion_of"],
    "sheets.reminders": ["Reminder", "Reminders"],
    "sheets.sheets": ["Entry", "Sheet"],
    "sheets.usage": ["Limit", "TypedUses", "Uses", "count_use", "times_used"],
    "words": [
        "Amount",
        "choose",
        "fold",
        "listed",
        "nearest",
        "quote",
        "read_number",
        "read_whole",
        "show_number",
        "suggest",
    ],
}

if TYPE_CHECKING:
    from kumite.engine.actions import Action as Action
    from kumite.engine.decorators import declare as declare
    from kumite.engine.decorators import hook as hook
    from kumite.engine.decorators import hookimpl as hookimpl
    from kumite.engine.decorators import hookspec as hookspec
    from kumite.engine.decorators import modifies as modifies
    from kumite.engine.dice import Die as Die
    from kumite.engine.events import AttackResult as AttackResult
    from kumite.engine.events import Change as Change
    from kumite.engine.events import Damage as Damage
    from kumite.engine.events import Event as Event
    from kumite.engine.events import HeldEntry as HeldEntry
    from kumite.engine.events import Origin as Origin
    from kumite.engine.fight import Fight as Fight
    from kumite.engine.fighters import Fighter as Fighter
    from kumite.engine.fighters import Gauge as Gauge
    from kumite.engine.fighters import Look as Look
    from kumite.engine.numbers import Modifier as Modifier
    from kumite.engine.numbers import Number as Number
    from kumite.engine.numbers import Quantity as Quantity
    from kumite.engine.numbers import Stage as Stage
    from kumite.engine.secrets import Audience as Audience
    from kumite.engine.secrets import Guise as Guise
    from kumite.engine.secrets import Secret as Secret
    from kumite.engine.statuses import Status as Status
    from kumite.engine.statuses import Until as Until
    from kumite.engine.statuses import names_of as names_of
    from kumite.fight_copies import copy_status as copy_status
    from kumite.kit.amount_sources import FighterSource as FighterSource
    from kumite.kit.bans import Ban as Ban
    from kumite.kit.bans import ForbidEffect as ForbidEffect
    from kumite.kit.budget import Budget as Budget
    from kumite.kit.choosing import make_choices as make_choices
    from kumite.kit.choosing import read_choices as read_choices
    from kumite.kit.conditional_use import why_unmet as why_unmet
    from kumite.kit.costs import CostedAction as CostedAction
    from kumite.kit.costs import CostedRuleset as CostedRuleset
    from kumite.kit.covering import CoverEffect as CoverEffect
    from kumite.kit.dispelling import DispelEffect as DispelEffect
    from kumite.kit.ends_when_out import EndsWhenOut as EndsWhenOut
    from kumite.kit.entering import EnterMode as EnterMode
    from kumite.kit.entering import read_stage as read_stage
    from kumite.kit.forbidding import ForbidCall as ForbidCall
    from kumite.kit.grants import GrantEffect as GrantEffect
    from kumite.kit.hit_bonuses import ThisHitEffect as ThisHitEffect
    from kumite.kit.immunities import ImmuneEffect as ImmuneEffect
    from kumite.kit.immunities import may_recover as may_recover
    from kumite.kit.listening import announce_healing as announce_healing
    from kumite.kit.listening import set_off as set_off
    from kumite.kit.modifiers import Boost as Boost
    from kumite.kit.modifiers import ModifierEffect as ModifierEffect
    from kumite.kit.modifiers import ModifierTo as ModifierTo
    from kumite.kit.named_effects import ApplyEffect as ApplyEffect
    from kumite.kit.named_effects import EffectGroup as EffectGroup
    from kumite.kit.named_effects import Stack as Stack
    from kumite.kit.named_effects import stacks_of as stacks_of
    from kumite.kit.next_attack import attack_thrown as attack_thrown
    from kumite.kit.pool_effects import DamageEffect as DamageEffect
    from kumite.kit.pool_effects import HealEffect as HealEffect
    from kumite.kit.rerolls import die_to_reroll as die_to_reroll
    from kumite.kit.tactics import actions_for as actions_for
    from kumite.kit.trying import EvenDice as EvenDice
    from kumite.kit.trying import PerSheet as PerSheet
    from kumite.kit.trying import Practice as Practice
    from kumite.kit.trying import actions_of as actions_of
    from kumite.kit.trying import known_statuses as known_statuses
    from kumite.kit.trying import options_of as options_of
    from kumite.kit.trying import over_luck as over_luck
    from kumite.kit.turn_order import TurnOrder as TurnOrder
    from kumite.kit.turn_order import TurnRuleset as TurnRuleset
    from kumite.kit.uses import why_not_yet as why_not_yet
    from kumite.lazy_fields import action_fields as action_fields
    from kumite.lazy_fields import lazy_dataclass as lazy_dataclass
    from kumite.lazy_fields import status_fields as status_fields
    from kumite.loading.rulebook import Rulebook as Rulebook
    from kumite.posts.forum_tags import undress as undress
    from kumite.posts.kept_readings import kept_actions as kept_actions
    from kumite.posts.lines import Line as Line
    from kumite.posts.verbs import call as call
    from kumite.posts.verbs import verb as verb
    from kumite.refusals import Refusal as Refusal
    from kumite.refusals import under as under
    from kumite.round_from_posts import known_to as known_to
    from kumite.round_from_posts import rehearse as rehearse
    from kumite.ruleset import Forecast as Forecast
    from kumite.ruleset import Pasted as Pasted
    from kumite.ruleset import Posts as Posts
    from kumite.ruleset import Ruleset as Ruleset
    from kumite.ruleset import Timed as Timed
    from kumite.saving import save as save
    from kumite.sheets.abilities import Abilities as Abilities
    from kumite.sheets.abilities import Ability as Ability
    from kumite.sheets.catalogue import Catalogue as Catalogue
    from kumite.sheets.catalogue import is_stored as is_stored
    from kumite.sheets.catalogue import named_in as named_in
    from kumite.sheets.chance import try_chance as try_chance
    from kumite.sheets.choices import chosen as chosen
    from kumite.sheets.conditions import Condition as Condition
    from kumite.sheets.conditions import TypedCondition as TypedCondition
    from kumite.sheets.conditions import read_condition as read_condition
    from kumite.sheets.dice_expressions import Expression as Expression
    from kumite.sheets.dice_notation import read_dice as read_dice
    from kumite.sheets.effect_use import Hits as Hits
    from kumite.sheets.effect_use import Use as Use
    from kumite.sheets.effect_use import one_hit as one_hit
    from kumite.sheets.effects import AnyEffect as AnyEffect
    from kumite.sheets.effects import Effect as Effect
    from kumite.sheets.formulas import AmountSource as AmountSource
    from kumite.sheets.formulas import Figure as Figure
    from kumite.sheets.formulas import Formula as Formula
    from kumite.sheets.formulas import Relative as Relative
    from kumite.sheets.formulas import is_formula as is_formula
    from kumite.sheets.formulas import read_by_round as read_by_round
    from kumite.sheets.formulas import read_formula as read_formula
    from kumite.sheets.models import Duration as Duration
    from kumite.sheets.models import Exact as Exact
    from kumite.sheets.models import Lasts as Lasts
    from kumite.sheets.models import Model as Model
    from kumite.sheets.models import Name as Name
    from kumite.sheets.models import Options as Options
    from kumite.sheets.models import Percent as Percent
    from kumite.sheets.models import Roll as Roll
    from kumite.sheets.models import SheetFields as SheetFields
    from kumite.sheets.models import Whole as Whole
    from kumite.sheets.models import Word as Word
    from kumite.sheets.models import one_of as one_of
    from kumite.sheets.models import reads as reads
    from kumite.sheets.models import refusing as refusing
    from kumite.sheets.modes import Mode as Mode
    from kumite.sheets.modes import ModeEntry as ModeEntry
    from kumite.sheets.nested import Seldom as Seldom
    from kumite.sheets.nested import read_by as read_by
    from kumite.sheets.occasions import Deployed as Deployed
    from kumite.sheets.occasions import Occasion as Occasion
    from kumite.sheets.occasions import occasion_of as occasion_of
    from kumite.sheets.reminders import Reminder as Reminder
    from kumite.sheets.reminders import Reminders as Reminders
    from kumite.sheets.sheets import Entry as Entry
    from kumite.sheets.sheets import Sheet as Sheet
    from kumite.sheets.usage import Limit as Limit
    from kumite.sheets.usage import TypedUses as TypedUses
    from kumite.sheets.usage import Uses as Uses
    from kumite.sheets.usage import count_use as count_use
    from kumite.sheets.usage import times_used as times_used
    from kumite.words import Amount as Amount
    from kumite.words import choose as choose
    from kumite.words import fold as fold
    from kumite.words import listed as listed
    from kumite.words import nearest as nearest
    from kumite.words import quote as quote
    from kumite.words import read_number as read_number
    from kumite.words import read_whole as read_whole
    from kumite.words import show_number as show_number
    from kumite.words import suggest as suggest
else:
    _HOMES = {name: f"kumite.{module}" for module, names in _NAMES.items() for name in names}
    __all__ = sorted([*_HOMES, "hooks", "limits"])

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module 'kumite' has no attribute '{name}'")
        try:
            globals()[name] = getattr(import_module(_HOMES[name]), name)
        except AttributeError as error:  # `from kumite import ...` would drop it, with its traceback.
            raise ImportError(f"{_HOMES[name]} failed to import") from error
        return globals()[name]

    def __dir__():
        return sorted({*globals(), *__all__})
