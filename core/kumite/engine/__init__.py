"""The fight itself: fighters, statuses, numbers, dice and events, played step by step and saved."""
