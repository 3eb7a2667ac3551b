"""What the commands for authors of rules and data are made of."""
