"""Have the solver play every starter, and store the levels: `python -m bench.starter_levels`."""

from pathlib import Path

from designer import solver
from designer.patterns.starters import STARTERS_BY_SLUG, levels

HEADING = '"""The level of each starter. Written by `python -m bench.starter_levels`."""'


def main() -> None:
    lines = []
    for slug, starter in sorted(STARTERS_BY_SLUG.items()):
        found = solver.difficulty(starter.grid, starter.symbols)
        remark = "" if found.guessable else ", no rule found"
        print(f"{slug}: level {found.level}, par {found.par}{remark}")
        lines.append(f'    "{slug}": {found.level},')
    Path(levels.__file__).write_text("\n".join([HEADING, "", "LEVELS = {", *lines, "}", ""]))


if __name__ == "__main__":
    main()
