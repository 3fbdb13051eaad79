"""The lines of a sheet, in the pixels that Chromium draws."""

from base64 import b64encode
from itertools import groupby, pairwise

import pytest
from playwright.sync_api import expect

from tests.cast import STRIPES

# Width, height and zoom. A zoom lays the page out as a screen of that density does.
SCREENS = [
    *((1366, 768, zoom) for zoom in (0.67, 0.9, 1, 1.1, 1.25)),
    *((1280, 720, 1), (1536, 864, 1), (1920, 1080, 1.5), (360, 640, 1), (412, 915, 2.625)),
]
# Which pixels are dark along a line through the first row, and one through the first column.
DARK_PIXELS = """async (png) => {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const { width, height } = image;
  const canvas = new OffscreenCanvas(width, height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  return [[0, height / 12, width, 1], [width / 12, 0, 1, height]].map((strip) =>
    [...canvas.getImageData(...strip).data].filter((_, at) => at % 4 === 0).map((red) => red < 190),
  );
}"""


def lines(dark):
    """The middle of each dark run, the frame's two among them."""
    runs = [list(run) for is_dark, run in groupby(range(len(dark)), dark.__getitem__) if is_dark]
    return [(run[0] + run[-1]) / 2 for run in runs]


def faults(page, selector):
    sheet = page.locator(selector).first
    expect(sheet.locator(".cell")).to_have_count(36)
    for width, height, zoom in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("(zoom) => (document.documentElement.style.zoom = zoom)", zoom)
        for dark in page.evaluate(DARK_PIXELS, b64encode(sheet.screenshot()).decode()):
            cells = [after - before for before, after in pairwise(lines(dark))]
            # The frame is thicker than a line, and a pixel cannot be shared.
            if len(cells) != 6 or max(cells) - min(cells) > 2 + zoom:
                yield f"{width}x{height} at {zoom}: {cells}"


@pytest.mark.parametrize("place", ["sheet", "studio", "table", "picture"])
def test_an_empty_sheet_has_five_even_lines_each_way(site, screens, place):
    demo = site.demo(3)
    teacher, students, klass = demo["teacher"], demo["students"], f"classes/{demo['class']}"
    page = screens.open((teacher if place == "picture" else students[0])["link"])
    if place == "studio":
        page.goto("/patterns/new/")
    elif place == "table":
        site.call(teacher, f"{klass}/games", {"players": [each["id"] for each in students]})
    else:
        round = site.call(teacher, f"{klass}/rounds", {"grid": STRIPES})
        if place == "picture":
            page.goto(f"/rounds/{round['id']}/projector/")
    assert list(faults(page, ".sheet")) == []
