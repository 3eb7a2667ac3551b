"""Dice notation as people type it in a chat, the tree that it is read into, and dice to roll it with."""

from kumite.engine.dice import Dice
from kumite.sheets.chat_dice import read_chat_dice
from kumite.sheets.dice_expressions import OPERATIONS, Constant, DiceGroup, Node, Operation, Rational, Wrapped
