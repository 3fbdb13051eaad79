"""Which tests share a worker, and what goes first, so that no core idles at the end of a run."""

import pytest

ONE_SCHOOL = "tests/everywhere/"  # Its files share a school, which takes long to build and walk.
LONGEST = (ONE_SCHOOL, "tests/random_lesson/", "tests/test_access.py", "tests/faults/")


def group_of(item):
    """A file's tests share its browser and its servers."""
    return ONE_SCHOOL if item.nodeid.startswith(ONE_SCHOOL) else item.nodeid.partition("::")[0]


def weight_of(item):
    if item.nodeid.startswith(LONGEST):
        return 2
    return int(any(map(item.get_closest_marker, ("browser", "processes"))))


def longest_first(items):
    """Within a group the order stays as it is."""
    groups = {}
    for item in items:
        item.add_marker(pytest.mark.xdist_group(group_of(item)))
        groups.setdefault(group_of(item), []).append(item)
    in_order = sorted(groups.values(), key=lambda group: -max(map(weight_of, group)))
    return [item for group in in_order for item in group]
