"""Grades that go back to a course."""
