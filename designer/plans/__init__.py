"""Lesson plans: writing and exchanging them, and running one with a class."""
