"""What users write: sheets, classes, techniques, abilities, items and weapons."""
