"""The words that give away a row which is not a student's."""

import re

from classroom.rosters.cells import fold, folded, words
from classroom.rosters.common_names import GIVEN

STUDENT = frozenset(
    folded("""
    student, students, pupil, learner, StudentEnrollment, Schüler, Schülerin, Teilnehmer, élève,
    étudiant, estudiante, alumno, alumna, aluno, estudante, studente, leerling, elev, студент""")
)
STAFF = frozenset(
    folded("""
    teacher, editingteacher, TeacherEnrollment, TaEnrollment, instructor, professor, lecturer,
    faculty, staff, aide, TA, assistant, tutor, admin, administrator, manager, observer, designer,
    proctor, parent, guardian, relative, Lehrer, Lehrerin, Lehrkraft, Trainer, enseignant,
    professeur, profesor, profesora, docente, docent, leraar, lärare, учитель""")
)
ENROLLED = frozenset(folded("active, enrolled, true, yes, aktiv, actif, activo, WAHR, VRAI, ja"))
LEFT = frozenset(
    folded("""
    tobedeleted, deleted, inactive, withdrawn, dropped, left, transferred, graduated, suspended,
    disabled, archived, unenrolled, not enrolled, false, no, 0, FALSCH, FAUX, FALSO, nein, inaktiv,
    abgemeldet, inactif, inactivo, baja""")
)
PLACEHOLDERS = frozenset(folded("n/a, none, null, nan, unknown, tbd, ?"))
TEST_STUDENTS = frozenset(
    folded("Test Student, Testteilnehmer, Estudiante de prueba, Étudiant test, Étudiant d'essai")
)
_SUMMARIES = frozenset(
    folded("""
    points possible, points, max points, date, due date, total, totals, grand total, total students,
    number of students, students, pupils, sum, count, average, class average, overall average, mean,
    median, mögliche Punkte, Punkte, Datum, Summe, Gesamt, Anzahl, Durchschnitt,
    Mittelwert, points possibles, moyenne, puntos posibles, puntos, fecha, promedio, totale, totaal,
    gemiddelde, итого, 合计, 合計""")
)
_TITLE_WORDS = frozenset(
    words("""
    class classes classlist list roster register students pupils names period grade year form group
    section room term semester course school teacher report export exported generated printed
    created math maths mathematics science attendance homeroom Klasse Klassenliste Schülerliste
    Namensliste Kurs Schuljahr liste classe élèves lista clase curso alumnos grupo turma alunos
    elenco klas klassenlijst klasa класс список""")
)


def is_summary(name: str) -> bool:
    """As `Points Possible`, `Total: 28`, `28 students` or `Page 1 of 2`."""
    return fold(re.sub(r"\d", "", name)) in _SUMMARIES or bool(re.match(r"(?i)page \d", name))


def is_title(text: str, *, at_top: bool) -> bool:
    """Further down it takes more than a word, since List and Room are also family names."""
    said = words(text)
    if text.endswith(":") or text.startswith(("#", "```")):
        return True
    if not said or said[0] in GIVEN or _TITLE_WORDS.isdisjoint(said):
        return False
    return at_top or (said[0] in _TITLE_WORDS and bool(re.search(r"[\d:]", text)))
