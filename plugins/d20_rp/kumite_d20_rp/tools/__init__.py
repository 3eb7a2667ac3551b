"""The tool bag and what it holds."""
