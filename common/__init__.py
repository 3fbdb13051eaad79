"""What every layer shares: text to translate, refusals, and the notation of grids. No Django."""
