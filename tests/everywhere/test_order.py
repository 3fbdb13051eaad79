"""Students are listed as their class's language sorts them, whatever the database."""
# ruff: noqa: RUF001

import random

import pytest

from common.alphabets import place
from tests.cast import Class

SPANISH = ["ana", "Ángel", "Beto", "Nuria", "Ñaki", "Óscar", "Zoë"]
ENGLISH = ["ana", "Ángel", "Beto", "Ñaki", "Nuria", "Óscar", "Zoë"]


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("en", ["Ængus", "Ana Ruiz", "Ana-Sofía", "Anabel", "Łucja", "Luis", "Øystein", "Pia"]),
        ("en", ["Oakes", "O'Brien", "Ochoa", "Иван", "李明"]),
        ("en", ["zoe", "Zoe", "Zoë", "Zoe A", "Zoey"]),
        ("en", ["Student 2", "Student 10"]),
        ("es", ["Pena", "Penzo", "PEÑA", "Peñalver", "Pepe"]),
        ("fr", ["Édith", "Elise", "Élise", "Eva", "Œnone", "Olivier"]),
        (
            "uk",
            ["Гнат", "Ґанна", "Ема", "Єва", "Жанна", "Ия", "Іван", "Їва", "Йосип", "Кіра"],
        ),
        ("en", ["Марина", "Марія", "Марко"]),
        ("ar", ["إبراهيم", "أحمد", "آدم", "اسماء", "بدر", "مُحَمَّد", "محمود", "مريم"]),
        ("zh-hans", ["Zoe", "陈静", "李明", "刘洋", "王芳", "王伟", "张伟"]),
    ],
)
def test_accents_case_and_punctuation_only_settle_ties(language, names):
    shuffled = random.Random(1).sample(names, len(names))
    assert sorted(shuffled, key=lambda name: place(name, language)) == names


@pytest.mark.parametrize(("language", "names"), [("es", SPANISH), ("en", ENGLISH)])
def test_pages_views_and_exports_share_the_order(db, language, names):
    klass = Class(reversed(names))
    klass.set(language=language)
    round = klass.play_round(dict.fromkeys(klass.students, 3))
    pages = """/ /students/ /students/cards/?student=all /gradebook/term.csv
        /matches/pair/disks/ /matches/new/disks/"""
    paths = [f"/classes/{klass.id}{page}" for page in pages.split()]
    for path in (*paths, f"/{round}/", f"/{round.replace('rounds', 'results')}/"):
        text = klass.teacher.browser.get(path).text
        assert all(name in text for name in names[1:]), path
        assert sorted(names[1:], key=text.index) == names[1:], path
    board = klass.teacher.browser.get(f"/classes/{klass.id}/leaderboard/?game=disks")
    assert [student.name for student in board.context["unlisted"]] == names
    assert [row["name"] for row in klass.teacher.get(round)["progress"]] == names


def test_a_teachers_classes_are_in_order_too(klass):
    names = ["7b", "10A", "Álgebra", "Zoology"]
    for name in reversed(names):
        klass.teacher.browser.post("/classes/", {"name": name})
    shown = klass.teacher.browser.get("/classes/").context["classes"]
    assert [each.name for each in shown if each.id != klass.id] == names
