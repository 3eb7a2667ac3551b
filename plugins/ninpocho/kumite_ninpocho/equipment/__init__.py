"""Mechanics of what a fighter carries: weapons, armor, items, poisons and traps."""
