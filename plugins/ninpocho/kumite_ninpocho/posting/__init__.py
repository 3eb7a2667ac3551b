"""Posts as players write them, and what is played when nobody posts."""
