"""What happened, written up to be stored, and each viewer's share of it."""
