"""The web table: a campaign's store as pages for its moderator, its players and anyone watching."""
