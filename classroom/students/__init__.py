"""What a teacher does with the students of a class."""
