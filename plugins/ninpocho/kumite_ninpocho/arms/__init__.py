"""What a character carries: weapons, armor, items, poisons and traps."""
