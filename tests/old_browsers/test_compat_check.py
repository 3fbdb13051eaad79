"""The check against compatibility data fails when it should."""

import re
import subprocess

import pytest

from tests import needs
from tests.site import ROOT

SCRIPT = {
    'document.createElement("form").requestSubmit();': "HTMLFormElement.requestSubmit",
    "[1].at(-1);": "Array.at",
    'JSON.parse("[]").findLast(Boolean);': "Array.findLast",
    "structuredClone({});": "api.structuredClone",
    'Object.hasOwn({}, "a");': "Object.hasOwn",
    "AbortSignal.timeout(1);": "AbortSignal.timeout_static",
    "crypto.randomUUID();": "Crypto.randomUUID",
    "const { inert } = document.body;": "HTMLElement.inert",
    'new BroadcastChannel("a");': "api.BroadcastChannel",
    'document.querySelector("a:focus-visible");': "selectors.focus-visible",
    'document.createElement("dialog");': "elements.dialog",
    'document.addEventListener("scrollend", () => {});': "scrollend_event",
    "/(?<=a)b/.test(1);": "lookbehind_assertion",
    "class A { static {} }": "initialization_blocks",
    "await 1;": "await.top_level",
    'export const fine = async () => await [1].includes("a".replaceAll("a", ""));': None,
}
STYLES = {
    "a:has(b) { color: red }": "selectors.has",
    "a { height: 100dvh }": "viewport_percentage_units_dynamic",
    "a { --tint: color-mix(in srgb, red, blue) }": "color-mix",
    "a { grid-template-columns: subgrid }": "subgrid",
    "a { translate: 1px }": "properties.translate",
    "a { user-select: none }": "properties.user-select",
    "a { & b { color: red } }": "selectors.nesting",
    "@layer base { a { color: red } }": "at-rules.layer",
    "@media (width > 1px) { a { color: red } }": "range_syntax",
    "a { -webkit-user-select: none; user-select: none; aspect-ratio: 1 }": None,
    "@supports (height: 1svh) { a { height: 1svh } }": None,
}


@pytest.mark.parametrize(("name", "lines"), [("new.js", SCRIPT), ("new.css", STYLES)])
def test_each_feature_that_is_too_new_is_named_with_its_line(tmp_path, name, lines):
    (tmp_path / name).write_text("\n".join(lines))
    command = [needs.node_with_packages(), ".ci/compat/check.mjs", tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert done.returncode == 1
    for number, (line, feature) in enumerate(lines.items(), 1):
        found = re.findall(rf"{name}:{number}: (\S+) is not in ", done.stderr)
        assert feature in " ".join(found) if feature else not found, (line, done.stderr)
