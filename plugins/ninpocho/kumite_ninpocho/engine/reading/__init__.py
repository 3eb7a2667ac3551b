"""Reading a line of a post: the technique, item or weapon that it names, and how it is used."""
