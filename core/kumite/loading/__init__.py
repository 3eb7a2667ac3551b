"""Finds a ruleset and house rules, checks them, and assembles them into a rulebook."""
