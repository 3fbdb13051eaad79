"""Disks and Dominoes, on one match engine."""
