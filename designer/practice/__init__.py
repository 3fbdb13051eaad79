"""Sheets for one student, marked at once."""
