"""Clones, creations and summons."""
