"""Mechanics of where fighters are: hidden, in the air, in an arena or retreating."""
