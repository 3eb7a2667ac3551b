"""Fighting at close quarters."""
