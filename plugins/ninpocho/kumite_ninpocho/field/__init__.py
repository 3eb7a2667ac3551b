"""Where fighters are: hidden, in the air, in an arena or on the way out."""
