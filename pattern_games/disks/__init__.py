"""Disks: two players drop two-sided disks and race to spot the cards’ patterns."""
