from tests.site import ROOT


def test_only_the_token_for_the_screens_height_uses_100vh():
    styles = (ROOT / "static" / "css").glob("*.css")
    assert [each.name for each in styles if "100vh" in each.read_text("utf-8")] == ["tokens.css"]
