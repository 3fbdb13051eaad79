import re

from tests.site import ROOT


def test_the_policy_names_the_sites_own_sockets_and_no_others(client, db):
    policy = client.get("/").headers["Content-Security-Policy"]
    [allowed] = re.findall(r"connect-src ([^;]+)", policy)
    assert set(allowed.split()) == {"'self'", "ws://testserver", "wss://testserver"}


def test_only_the_token_for_the_screens_height_uses_100vh():
    styles = (ROOT / "static" / "css").glob("*.css")
    assert [each.name for each in styles if "100vh" in each.read_text("utf-8")] == ["tokens.css"]
