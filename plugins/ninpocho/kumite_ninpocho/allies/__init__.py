"""Mechanics that bring others in: clones, creations and summons."""
