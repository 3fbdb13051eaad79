"""One round: opening it, playing a sheet, closing and scoring it, and who sees what."""
