"""A whole site in one file, which either database and any later release can restore."""
