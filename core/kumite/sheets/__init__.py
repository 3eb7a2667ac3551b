"""What users write, and how it is validated: sheets, techniques, effects and dice notation."""
