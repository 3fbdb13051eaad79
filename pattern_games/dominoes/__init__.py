"""Dominoes, which is Jonathan Leistiko’s Pitter Pattern, for two to four players."""
