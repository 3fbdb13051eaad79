"""From `./run` in a fresh clone of a commit, with pip's cache empty, until the site answers."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.site import ROOT, Site, eventually


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit", nargs="?", default="HEAD")
    parser.add_argument("--python", default=sys.executable)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        clone, site = Path(folder, "clone"), Site(folder, PIP_CACHE_DIR=f"{folder}/cache")
        subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
        subprocess.run(["git", "-C", clone, "checkout", "--quiet", options.commit], check=True)
        before = os.times()
        began = time.monotonic()
        command = [options.python, "run", "--port", str(site.port)]
        with site.log.open("w") as log:
            site.process = subprocess.Popen(
                command, cwd=clone, env=site.environment, stdout=log, stderr=log
            )
        try:
            eventually(site.is_serving, 600, every=0.2)
            waited = time.monotonic() - began
        finally:
            site.stop()
        after = os.times()
    worked = after.children_user + after.children_system
    worked -= before.children_user + before.children_system
    print(f"{waited:.0f} s, and {worked:.0f} s of CPU")


if __name__ == "__main__":
    main()
