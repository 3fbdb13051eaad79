"""Have the pupil play every starter at every age, and store its levels and scores:
`python -m bench.starter_levels`."""

from pathlib import Path

from designer import solver
from designer.patterns.starters import STARTERS_BY_SLUG, estimates

HEADING = '''"""The pupil's level and score for each starter, by age.

Written by `python -m bench.starter_levels`.
"""

ESTIMATES = {'''


def main() -> None:
    lines = []
    for slug, starter in sorted(STARTERS_BY_SLUG.items()):
        found = solver.estimates(starter.grid, starter.symbols)
        by_age = {age: tuple(estimate) for age, estimate in found.items()}
        print(f"{slug}, {starter.age}+: levels", *(each.level for each in found.values()))
        lines.append(f'    "{slug}": {by_age},')
    Path(estimates.__file__).write_text("\n".join([HEADING, *lines, "}", ""]))


if __name__ == "__main__":
    main()
