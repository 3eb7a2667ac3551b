"""What users write: sheets and techniques."""
