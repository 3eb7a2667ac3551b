"""States that techniques, tools and the moderator can all bring about."""
