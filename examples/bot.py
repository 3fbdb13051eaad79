"""A small Designer bot: `python examples/bot.py http://127.0.0.1:8000 TOKEN`.

It plays each open round, betting that the right half mirrors the left. It needs only Python.
"""

import json
import sys
import uuid
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

LEFT_HALF = [f"{col}{row}" for row in range(1, 7) for col in "abc"]


def call(site: str, token: str, path: str, **body: object) -> Any:
    """GET, or POST if there is a body. The key makes a POST safe to send twice."""
    request = Request(
        f"{site}/api/v1/{path}",
        json.dumps({**body, "key": str(uuid.uuid4())}).encode() if body else None,
        {"Authorization": f"Bearer {token}", "Content-Type": "application/json"},
    )
    try:
        with urlopen(request, timeout=30) as response:
            return json.load(response)
    except HTTPError as refusal:
        sys.exit(json.load(refusal)["message"])


def main(site: str, token: str) -> None:
    class_id = call(site, token, "me")["classes"][0]
    for activity in call(site, token, f"classes/{class_id}")["activities"]:
        if activity["kind"] != "round":
            continue
        round = f"rounds/{activity['id']}"
        sheet = call(site, token, round)["sheet"]
        if sheet and not sheet["handed_in"]:
            seen = call(site, token, f"{round}/ask", cells=LEFT_HALF)["sheet"]["revealed"]
            grid = [row[:3] + row[2::-1] for row in seen]
            call(site, token, f"{round}/hand-in", grid=grid, rule="A mirror, left to right.")
            print("Handed in:", *grid, sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
