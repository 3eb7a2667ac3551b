"""Reading what users keep on disk: encounters, campaigns and house rules."""
