"""Kumite's core. These names, `kumite.hooks` and `kumite.testing` are the whole promise to plugin authors."""

from kumite import hooks, limits
from kumite.actions import Action
from kumite.builtin.modifiers import Boost
from kumite.effects import AnyEffect, Effect, Use
from kumite.events import Change, Damage, Event
from kumite.fight import Fight
from kumite.fighters import Fighter, Gauge, Look
from kumite.lines import Line
from kumite.marks import declare, hook, modifies
from kumite.models import (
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
)
from kumite.notation import Expression, read_dice
from kumite.numbers import Modifier, Number, Quantity, Stage
from kumite.pasted import undress
from kumite.play import rehearse
from kumite.refusals import Refusal
from kumite.rulebook import Rulebook
from kumite.ruleset import Posts, Ruleset
from kumite.secrets import Audience, Guise, Secret
from kumite.sheets import Entry, Sheet, named_in
from kumite.statuses import Status, Until
from kumite.verbs import call, verb
from kumite.words import Amount, choose, fold, listed, read_number, read_whole, show_number, suggest

__all__ = [
    "Action",
    "Amount",
    "AnyEffect",
    "Audience",
    "Boost",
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
    "Lasts",
    "Line",
    "Look",
    "Model",
    "Modifier",
    "Name",
    "Number",
    "Options",
    "Percent",
    "Posts",
    "Quantity",
    "Refusal",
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
    "limits",
    "listed",
    "modifies",
    "named_in",
    "one_of",
    "read_dice",
    "read_number",
    "read_whole",
    "reads",
    "rehearse",
    "show_number",
    "suggest",
    "undress",
    "verb",
]
