"""The d20 RP rules: initiative, opposed d20 rolls, hand seals, tools and minions."""
