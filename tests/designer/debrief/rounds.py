from django.urls import reverse

from tests.cast import STRIPES, settle

WRONG_CORNER = [*STRIPES[:5], "ABCDAC"]


def played(klass, sheets, **options):
    """The id of a scored round. Each student of `sheets` has their questions, grid and rule."""
    path = klass.start_round(**options)
    for student, (questions, grid, rule) in sheets.items():
        for cells in questions:
            student.post(f"{path}/ask", cells=cells.split())
        student.post(f"{path}/hand-in", grid=grid, rule=rule)
    klass.teacher.post(f"{path}/close")
    settle()
    return path.removeprefix("rounds/")


def three_sheets(klass):
    """Ada scores 33, Ben 30 and Cy 4."""
    ada, ben, cy = klass.students
    sheets = {
        ada: (["a1", "b1 c1"], STRIPES, "Columns repeat"),
        ben: (["a1 a2", "d4 e5"], WRONG_CORNER, "<b>Stripes</b>"),
        cy: (["a1 b2"], [*STRIPES[:3], "ABCDDD", "DDDCDD", "DDDCDD"], "Something rude"),
    }
    return played(klass, sheets, title="Deckchair", rule="Each column is one symbol.")


def page(person, name, *args, status=200):
    response = person.browser.get(reverse(name, args=args))
    assert response.status_code == status
    return response
