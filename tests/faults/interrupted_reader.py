"""Runs in a real site's shell: reads views while the server commits between their queries."""

import json
import sys
from itertools import cycle

import httpx
from django.db import connection

from classroom import identity
from live.feeds import FEEDS


def read(url, kind, id, token, interruptions):
    """The view before, during and after the `interruptions`, which are POSTs sent in turn."""
    feed, viewer, posts = FEEDS[kind], identity.viewer_for_token(token), cycle(interruptions)

    def interrupt(execute, sql, *args):
        result = execute(sql, *args)
        if sql.startswith("SELECT"):
            sender, path, body = next(posts)
            headers = {"Authorization": f"Bearer {sender}"}
            httpx.post(
                f"{url}/api/v1/{path}", json=body, headers=headers, timeout=30, trust_env=False
            ).raise_for_status()
        return result

    before = feed.view(viewer, id)
    with connection.execute_wrapper(interrupt):
        during = feed.view(viewer, id)
    return before, during, feed.view(viewer, id)


def main():
    print(json.dumps([read(**reading) for reading in json.load(sys.stdin)]))
