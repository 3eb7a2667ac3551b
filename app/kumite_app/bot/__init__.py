"""The Discord bot, a front end on the store. Only `kumite discord` imports it."""
