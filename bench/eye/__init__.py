"""Teaches the solver's eye for pictures: `python -m bench.eye`. See docs/solver.md."""

import designer.solver  # noqa: F401  Holds NumPy to one thread, if it comes first. More are slower.
