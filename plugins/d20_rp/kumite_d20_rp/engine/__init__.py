"""The clock, the attack, and what several mechanics share. None of it can be switched off."""
