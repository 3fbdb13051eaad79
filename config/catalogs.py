"""Which messages each language's catalog holds."""

from collections.abc import Iterable
from fnmatch import fnmatchcase

from designer.plans.shipped import SHIPPED

# The other languages hold what a student can meet, and their teachers read the rest in English.
WHOLE = ("en", "es")

# Sources that no student and no projector shows. Any other, and so any new one, is for students.
TEACHERS_ONLY = {
    "classroom/": """
        accounts/managing.py accounts/owner_pages.py class_settings/* gradebook/*
        records/forms.py records/pages/results.py records/terms.py records/voiding.py rosters/*
        sample/pages.py students/data_pages.py students/forms.py students/importing.py
        students/merging.py students/pages.py students/roster_pages.py students/splitting.py
    """,
    "config/": "backups/* laptop/*",
    "designer/": """
        debrief/marking_page.py homework/forms.py homework/pages.py
        plans/editing_pages.py plans/files.py plans/forms.py plans/library.py plans/pages.py
        plans/plan.py plans/shipped/__init__.py rounds/closing.py rounds/marking.py
        tables/setup_page.py tables/teacher_pages.py
    """,
    "lti/": """
        courses/class_list.py courses/forms.py courses/*pages.py courses/tying.py grades/*
        launching/choosing.py launching/instructors.py platforms/* protocol/connection.py
        protocol/faults.py protocol/services.py
    """,
    "pattern_games/": "matches/teacher_pages.py",
    "static/js/": """
        designer/debrief/marking.js designer/round/teach.js designer/tables/setup.js roster.js
    """,
    "templates/classroom/": """
        accounts/_invitation.html accounts/co_teach.html accounts/new_password.html
        accounts/new_teacher.html accounts/teacher.html accounts/teachers.html class_settings/*
        guide/* lessons/classes.html lessons/lesson.html records/gradebook*
        records/grades* records/terms.html students/_* students/clear_out.html
        students/erase.html students/merge.html students/roster.html students/student.html
        students/students.html teams/_at_the_door.html teams/teams.html
    """,
    "templates/config/": "laptop/*",
    "templates/designer/": """
        cards/teacher_* debrief/lead.html debrief/marking.html homework/_teacher_card.html
        homework/new.html homework/times.html plans/class_copy.html plans/edit.html
        plans/lesson.html plans/lessons.html plans/new.html plans/plan.html plans/plans.html
        plans/step.html reports/class.html reports/data.html rounds/teach.html
        studio/_teacher_card.html studio/new_round.html studio/submission.html
        studio/which_class.html tables/_teacher_card.html tables/end.html tables/new.html
        together/new.html
    """,
    "templates/lti/": "courses/* launching/choosing.html platforms/* slots/*",
    "templates/pattern_games/": "cards/teacher_* overview.html pair.html",
}
TEACHERS_SOURCES = [
    folder + name for folder, names in TEACHERS_ONLY.items() for name in names.split()
]
# A shipped lesson's notes to its teacher stand in one file with its questions to the class.
TEACHERS_NOTES = {
    note.message for plan in SHIPPED.values() for step in plan.steps for note in step.notes
}


def is_for_students(message: str, sources: Iterable[str]) -> bool:
    return message not in TEACHERS_NOTES and not all(map(_is_teachers, sources))


def _is_teachers(source: str) -> bool:
    return any(fnmatchcase(source, pattern) for pattern in TEACHERS_SOURCES)
