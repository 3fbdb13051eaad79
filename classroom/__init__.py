"""Teachers, students, classes and what they scored. Knows no game."""
