"""How a student gets a seat, and comes back to it."""
