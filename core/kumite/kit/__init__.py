"""The few mechanics that every ruleset gets. They are plugins like any other."""
