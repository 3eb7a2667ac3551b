"""The kernel, which knows no game: fights, fighters, statuses, numbers, dice, events and hooks."""
