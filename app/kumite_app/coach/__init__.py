"""A search for one fighter's best tactics. It knows no game: it tries what `post_options` lists."""
