"""The units and the compose file start the commands that the fault tests start."""

import re

from tests.site import ROOT


def commands(pattern, *paths):
    text = "".join(path.read_text(encoding="utf-8") for path in paths)
    return {re.sub(r" --(lan|port .*)", "", found) for found in re.findall(pattern, text)}


def test_units_and_compose_start_every_part():
    parts = {"serve", "worker", "worker --thinking", "beat"}
    assert commands(r"ExecStart=\S+ (.*)", *ROOT.glob("deploy/*.service")) == parts
    assert commands(r"command: (\w.*)", ROOT / "compose.yaml") == parts
