"""The code behind `kumite import`, `rules`, `schema` and `new-rule`."""
