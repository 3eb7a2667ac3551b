"""From a pasted post to actions."""
