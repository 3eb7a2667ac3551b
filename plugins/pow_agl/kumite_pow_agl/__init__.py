"""POW against AGL: a game without dice, in which each turn answers what is incoming and then attacks."""
