"""Techniques, and the chakra and seals that they take."""
