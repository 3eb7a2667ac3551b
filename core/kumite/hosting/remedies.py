"""Mends that a front end may put in its own words, and those that the core gives."""

from kumite.sheets.dice_hints import COUNT_SUCCESSES, MULTIPLY_OR_REPEAT
from kumite.sheets.remedies import Remedy, Wording, reworded
