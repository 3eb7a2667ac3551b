"""`kumite import`: drafts of sheets and entries, from forum text."""
