"""Parts that rulesets share. Each of `MECHANICS` plays only where a ruleset lists it. The rest always do."""

# What a ruleset gets if it lists no mechanics.
USUAL = ("abilities", "modifiers", "passing", "tactics", "yielding")
MECHANICS = USUAL
LISTED_AS = {"basic_calls": "calls", "named_statuses": "conditions"}  # Their names in `REPLACES` and logs.
