"""A link names a pattern as `?pattern=ID` or `?starter=SLUG`."""

import re

from django.http import QueryDict

from designer.patterns.pattern import Design
from designer.studio import library, starters
from live import ids
from live.feeds import not_found
from live.viewers import Viewer


def links_starter(query: QueryDict) -> bool:
    return bool(query.get("starter"))


def linked_design(viewer: Viewer, query: QueryDict) -> Design | None:
    if slug := query.get("starter"):
        return starters.named(viewer, slug)
    if pattern_id := query.get("pattern"):
        if not re.fullmatch(ids.PATTERN, pattern_id):
            raise not_found()
        return library.own_pattern(viewer, pattern_id).design
    return None
