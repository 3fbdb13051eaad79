"""Teaches the solver's eye for pictures: `python -m bench.eye`. See docs/solver.md."""
