"""Fighters who have an owner: clones, summons and puppets."""
