"""Rounds that open and close at set times."""
