"""What techniques do besides damage, and the ways of using them."""
