"""The rules of the Designer game, as pure functions."""
