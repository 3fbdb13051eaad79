import subprocess
import sys

from tests.site import ROOT, eventually


def test_the_example_bot_finds_a_mirrored_pattern(site):
    demo = site.demo(1)
    teacher, (student,) = demo["teacher"], demo["students"]
    made = site.call(teacher, f"classes/{demo['class']}/rounds", {"grid": ["ABCCBA", "DAAAAD"] * 3})
    command = [sys.executable, ROOT / "examples" / "bot.py", site.url, student["token"]]
    subprocess.run(command, check=True, timeout=60, env={"no_proxy": "*"})
    site.call(teacher, f"rounds/{made['id']}/close", {})
    assert eventually(lambda: site.call(student, f"rounds/{made['id']}")["score"]) == 18
