"""How a fighter with no post chooses what to do."""
