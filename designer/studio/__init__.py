"""Making, keeping and choosing patterns."""
