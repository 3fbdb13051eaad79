from classroom.models.activities import Activity, Result, StandIn
from classroom.models.classes import Classroom, Term
from classroom.models.people import Link, SignIn, Student, Teacher

__all__ = [
    "Activity",
    "Classroom",
    "Link",
    "Result",
    "SignIn",
    "StandIn",
    "Student",
    "Teacher",
    "Term",
]
