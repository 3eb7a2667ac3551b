"""Many fights by tactics, played by the same rule code as any other and counted up."""
