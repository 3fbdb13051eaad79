"""Where patterns come from: formulas, the generator, the starters and files. No Django."""
