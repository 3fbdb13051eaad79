import pytest

from tests.designer.studio.forms import editor_fields


def test_blank_sheets_show_the_whole_set_and_no_more(klass):
    query = {"symbols": 3, "symbol_set": "pictures", "on_a_page": 2}
    page = klass.teacher.browser.get("/paper/sheets/", query).text
    assert [page.count(f"#pictures-{mark}") for mark in "ABCD"] == [2, 2, 2, 0]


def test_the_pattern_is_on_the_key_and_not_on_the_players_page(klass):
    fields = editor_fields(symbols=5, title="<Fence>", rule="Posts of [A]")
    page = klass.teacher.browser.post("/paper/key/", fields).text
    key, sheets = page.split('class="leaf of-4"')
    assert "&lt;Fence&gt;" in key
    assert key.count('class="cell" data-mark') == 36
    assert "Fence" not in sheets
    assert 'class="cell" data-mark' not in sheets
    assert sheets.count("#shapes-E") == 4


@pytest.mark.parametrize("address", ["/paper/sheets/?symbols=%00&on_a_page=99", "/paper/key/"])
def test_a_broken_link_leads_back_to_the_choices(klass, address):
    assert klass.teacher.browser.get(address).url == "/paper/"
