"""A viewer's report, worded for a terminal, a forum, a chat or a program."""

# The keys of `by_name.FORMATS`, for a command to offer without importing every writer.
FORMAT_NAMES = ("text", "markdown", "discord", "bbcode", "phpbb", "json")
