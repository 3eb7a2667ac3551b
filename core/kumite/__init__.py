"""Kumite's core. These names, `kumite.hooks` and `kumite.testing` are the whole promise to plugin authors."""

from kumite import hooks, limits
from kumite.builtin.modifiers import Boost
from kumite.data.dice_tree import Expression
from kumite.data.effects import AnyEffect, Effect, Use
from kumite.data.models import (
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
from kumite.data.notation import read_dice
from kumite.data.reminders import Reminder, Reminders
from kumite.data.sheets import Catalogue, Entry, Sheet, is_stored, named_in
from kumite.engine.actions import Action
from kumite.engine.events import Change, Damage, Event, Origin
from kumite.engine.fight import Fight
from kumite.engine.fighters import Fighter, Gauge, Look
from kumite.engine.moments import AttackResult, HeldEntry
from kumite.engine.numbers import Modifier, Number, Quantity, Stage
from kumite.engine.play import rehearse
from kumite.engine.secrets import Audience, Guise, Secret
from kumite.engine.statuses import Status, Until
from kumite.reading.lines import Line
from kumite.reading.pasted import undress
from kumite.reading.verbs import call, verb
from kumite.refusals import Refusal, under
from kumite.rules.marks import declare, hook, modifies
from kumite.rules.rulebook import Rulebook
from kumite.rules.ruleset import Pasted, Posts, Ruleset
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
    "Action",
    "Amount",
    "AnyEffect",
    "AttackResult",
    "Audience",
    "Boost",
    "Catalogue",
    "Change",
    "Damage",
    "Duration",
    "Effect",
    "Entry",
    "Event",
    "Exact",
    "Expression",
    "Fight",
    "Fighter",
    "Gauge",
    "Guise",
    "HeldEntry",
    "Lasts",
    "Line",
    "Look",
    "Model",
    "Modifier",
    "Name",
    "Number",
    "Options",
    "Origin",
    "Pasted",
    "Percent",
    "Posts",
    "Quantity",
    "Refusal",
    "Reminder",
    "Reminders",
    "Roll",
    "Rulebook",
    "Ruleset",
    "Secret",
    "Sheet",
    "SheetFields",
    "Stage",
    "Status",
    "Until",
    "Use",
    "Whole",
    "Word",
    "call",
    "choose",
    "declare",
    "fold",
    "hook",
    "hooks",
    "is_stored",
    "limits",
    "listed",
    "modifies",
    "named_in",
    "nearest",
    "one_of",
    "quote",
    "read_dice",
    "read_number",
    "read_whole",
    "reads",
    "refusing",
    "rehearse",
    "show_number",
    "suggest",
    "under",
    "undress",
    "verb",
]
