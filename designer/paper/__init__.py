"""Sheets and keys to print."""
