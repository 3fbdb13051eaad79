"""Teachers' accounts, and everyone's tokens."""
