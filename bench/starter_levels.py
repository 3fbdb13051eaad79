"""Have the pupil play every starter at every age, and store its scores, which give the levels:
`python -m bench.starter_levels`."""

from pathlib import Path

from designer import solver
from designer.patterns.starters import STARTERS_BY_SLUG, estimates
from designer.solver.ages import level_of

HEADING = '''"""The pupil's score on each starter, by age.

Written by `python -m bench.starter_levels`.
"""

ESTIMATES = {'''


def main() -> None:
    lines = []
    for slug, starter in sorted(STARTERS_BY_SLUG.items()):
        scores = solver.estimates(starter.grid, starter.symbols)
        print(f"{slug}, {starter.age}+: levels", *map(level_of, scores.values()))
        lines.append(f'    "{slug}": {scores},')
    Path(estimates.__file__).write_text("\n".join([HEADING, *lines, "}", ""]))


if __name__ == "__main__":
    main()
