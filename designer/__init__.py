"""The Designer game: Sid Sackson's Patterns II."""
