"""Mechanics of wounds, knock-outs, healing and rest."""
