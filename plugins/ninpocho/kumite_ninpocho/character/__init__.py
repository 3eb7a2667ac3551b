"""What a character brings: stats, class, abilities, styles and pools."""
