import os
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browsers import look


def expect_pages(page, count, name):
    """On both sizes of paper, with nothing spilling out of its sheet."""
    expect(page.get_by_role("heading", name="Ready to print")).to_be_visible()
    page.wait_for_load_state()
    for size in ("A4", "Letter"):
        folder = os.environ.get("SCREENSHOTS")
        pdf = page.pdf(format=size, path=folder and Path(folder) / f"{name}-{size}.pdf")
        assert len(re.findall(rb"/Type /Page\b", pdf)) == count
    spills = "slips => slips.some(slip => slip.scrollHeight > slip.clientHeight + 1)"
    assert not page.locator(".slip").evaluate_all(spills)


def test_sheets_and_keys_fit_a4_and_letter(site, screens):
    page = screens.open(site.demo(1)["teacher"]["link"])
    for count in (1, 2, 4):
        page.goto(f"/paper/sheets/?symbols=6&symbol_set=pictures&on_a_page={count}")
        expect_pages(page, 1, f"sheets-{count}")

    page.goto("/paper/")
    expect(page.get_by_role("button", name="Chessboard")).to_be_visible()
    look(page, "paper")
    page.get_by_role("button", name="Chessboard").click()
    page.get_by_label("Title").fill("W" * 60)
    page.get_by_label("Your rule, in words").fill(("[A] and WIDE WORDS " * 16)[:300])
    page.get_by_role("button", name="Make the key").click()
    expect_pages(page, 2, "key")
    look(page, "paper-key")
