"""A class's settings, its teachers, and its end."""
