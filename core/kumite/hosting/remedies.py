"""The core's remedies, which a front end may put in its own words."""

from kumite.sheets.dice_hints import COUNT_SUCCESSES, MULTIPLY_OR_REPEAT
