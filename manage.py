#!/usr/bin/env python3
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Pattern Room needs Python 3.11 or newer: get it from python.org.")

if __name__ == "__main__":
    try:
        from config.cli import main
    except ModuleNotFoundError as error:
        sys.exit("This Python lacks " + str(error.name) + ": use ./run, which installs it.")
    main()
