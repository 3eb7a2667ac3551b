"""How rulesets, mechanics and house rules are found, checked and connected."""
