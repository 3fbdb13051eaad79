"""What a Designer might have in mind, and how likely each idea is before any cell is seen."""
