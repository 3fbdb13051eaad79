"""People's own patterns."""
