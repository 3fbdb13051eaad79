from classroom.models.activities import Activity, Result
from classroom.models.classes import Classroom, Term
from classroom.models.people import Link, SignIn, Student, Teacher

__all__ = ["Activity", "Classroom", "Link", "Result", "SignIn", "Student", "Teacher", "Term"]
