"""Chromium, at the sizes of a classroom, on a host that is not localhost."""

import os
from pathlib import Path
from urllib.parse import urlsplit

from axe_playwright_python.base import AxeResults
from axe_playwright_python.sync_playwright import Axe

# Plain HTTP to another name is no secure context, just as at a school.
HOST = "classroom.test"
FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
]
SIZES = {
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True},
    "tablet": {"viewport": {"width": 1024, "height": 768}, "has_touch": True},
    "laptop": {"viewport": {"width": 1366, "height": 768}},
    "projector": {"viewport": {"width": 1280, "height": 720}},
}
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
RUN_AXE = "async (options) => ({violations: (await axe.run(options)).violations})"

# iOS zooms in on a field whose text is smaller than 16 px.
SMALL_FIELDS = """[...document.querySelectorAll("input, select, textarea")]
  .filter((field) => !["hidden", "checkbox", "radio", "range", "file"].includes(field.type))
  .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16)
  .map((field) => field.id || field.name)"""


class Screens:
    """Each screen is a device of its own. A script error or a 500 on any fails the test."""

    def __init__(self, browser, site):
        self.browser, self.site = browser, site
        self.base = f"http://{HOST}:{site.port}"
        self.contexts, self.faults = [], []

    def open(self, address="/", size="laptop", **options):
        """`address` is a path or a demo's link."""
        context = self.browser.new_context(base_url=self.base, **SIZES[size], **options)
        context.set_default_timeout(30_000)
        self.contexts.append(context)
        context.on("weberror", lambda error: self.faults.append(str(error.error)))
        context.on("console", lambda m: "Security Policy" in m.text and self.faults.append(m.text))
        context.on("response", lambda r: r.status == 500 and self.faults.append(r.url))
        page = context.new_page()
        page.goto(urlsplit(address)._replace(scheme="", netloc="").geturl())
        return page

    def close(self):
        for context in self.contexts:
            for page in context.pages:  # Or a route that is cut off fails the next test.
                page.unroute_all(behavior="ignoreErrors")
            context.close()
        assert not self.faults, self.faults


def look(page, name):
    """Check a page: axe in light and dark, and no sideways scrolling or zoom at 320 px.

    With SCREENSHOTS set to a folder, also save pictures of it there.
    """
    folder = os.environ.get("SCREENSHOTS")
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        if folder:
            page.screenshot(path=Path(folder) / scheme / f"{name}.png", full_page=True)
        # The palette changes nothing but contrast.
        only = ["color-contrast", "link-in-text-block"] if scheme == "dark" else None
        rules = {"type": "rule", "values": only} if only else {"type": "tag", "values": WCAG}
        options = {"runOnly": rules, "resultTypes": ["violations"], "preload": False}
        found = AxeResults(page.evaluate(RUN_AXE, options))
        assert not found.violations_count, f"{name}, {scheme}:\n{found.generate_report()}"
    size = page.viewport_size
    page.set_viewport_size({"width": 320, "height": 640})
    width = page.evaluate("document.documentElement.scrollWidth")
    small = page.evaluate(SMALL_FIELDS)
    page.set_viewport_size(size)
    page.emulate_media(reduced_motion="no-preference")
    assert width <= 320, f"{name} is {width} px wide on a 320 px screen"
    assert not small, f"{name} has fields that make iOS zoom: {small}"


def fits_without_scrolling(page):
    return page.evaluate("document.documentElement.scrollHeight <= innerHeight")
