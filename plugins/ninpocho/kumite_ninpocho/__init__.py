"""Ninpocho Chronicles: secret posts, merged on a ten-second line and paid for in AP."""
