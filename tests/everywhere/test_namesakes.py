"""Wherever two students are named, namesakes are told apart."""

import re
from collections import Counter

from classroom import changes
from classroom.models import Student
from tests.everywhere.school import NAMES
from tests.everywhere.walk import walk

TYPED = {
    **dict.fromkeys(["inside", "rival", "designer", "first", "newcomer"], "Sam"),
    "mate": "sam",
    "outside": "Sam (2)",
}
A_SAM = re.compile(r"\b[Ss]am\b(?: \(\d+\))*")


def test_each_sam_is_named_as_often_as_when_their_names_differed(school, in_the_open):
    for part, name in TYPED.items():
        Student.objects.filter(id=school.people[part].id).update(name=name, namesake=0)
    changes.everything_changed(school.id)
    shown = {part: Student.objects.get(id=school.people[part].id).display_name for part in TYPED}
    assert len({name.casefold() for name in shown.values()}) == len(TYPED)

    after = {str(seen): seen for seen in walk(school)}
    compared, confused = set(), {}
    for seen in in_the_open:
        written = "\n".join(seen.texts)
        expected = +Counter({shown[part]: written.count(NAMES[part]) for part in TYPED})
        if len(expected) > 1:
            compared.add(seen.route)
            found = Counter(A_SAM.findall("\n".join(after[str(seen)].texts)))
            if missing := expected - found:
                confused[str(seen)] = list(missing)
    assert confused == {}
    pages = ("/students/", "/cards/", "/merge/", "/gradebook/", "/leaderboard/", "/results/")
    assert [page for page in pages if not any(page in route for route in compared)] == []
