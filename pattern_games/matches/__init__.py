"""Keeping matches of any game in the catalogue: their storage, timers, routes and pages."""
