"""Wounds, and getting over them."""
