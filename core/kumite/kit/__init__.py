"""Parts that rulesets share. Each of `MECHANICS` plays only where a ruleset lists it. The rest always do."""

# A ruleset that lists no mechanics gets them all.
MECHANICS = ("abilities", "modifiers", "passing", "tactics", "yielding")
LISTED_AS = {"basic_calls": "calls", "named_statuses": "conditions"}  # Their names in `REPLACES` and logs.
