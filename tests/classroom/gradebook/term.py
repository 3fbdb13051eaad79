"""A short term: Zoë always plays, José designs round 2 and misses round 3, Sam never comes."""

from classroom.gradebook import Round, Score, Student, Term
from classroom.rosters import Ids

ZOE = Student("zoe", "Zoë Müller", Ids("50", "00410", "s0", "s0@school.example", "7B"))
JOSE = Student("jose", "José Núñez", Ids(login="s1"))
SAM = Student("sam", "Sam Lee")
TERM = Term(
    students=[ZOE, JOSE, SAM],
    rounds=[Round(number, f"Round {number}") for number in (1, 2, 3)],
    scores=[
        Score("zoe", 1, 18),
        Score("zoe", 2, -3),
        Score("zoe", 3, 0),
        Score("jose", 1, 27),
        Score("jose", 2, 9, as_designer=True),
    ],
)
