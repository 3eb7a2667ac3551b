"""Mechanics of posts: conditionals, refused defaults, the moderator's calls and default tactics."""
