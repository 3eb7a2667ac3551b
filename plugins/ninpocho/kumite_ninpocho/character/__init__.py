"""Mechanics of a sheet: class, abilities, styles, pools and limited uses."""
