from classroom.models.activities import Activity, ErasedOpponent, Player, Result
from classroom.models.classes import Classroom, Term
from classroom.models.people import Link, SignIn, Student, Teacher, Team

__all__ = [
    "Activity",
    "Classroom",
    "ErasedOpponent",
    "Link",
    "Player",
    "Result",
    "SignIn",
    "Student",
    "Teacher",
    "Team",
    "Term",
]
