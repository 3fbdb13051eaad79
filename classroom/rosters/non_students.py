"""What gives away a row that is not a student's, and what only raises a doubt."""

import re

from classroom.rosters.cells import DATE, EMAIL, NUMBER, fold, folded, words
from classroom.rosters.common_names import GIVEN
from classroom.rosters.headings import Heading, heads_names, understand
from classroom.rosters.limits import MAX_NAME
from classroom.rosters.names import looks_like_name
from common.text import Text, say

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
    organizer, organiser, Organisator, organizador, organisateur, host,
    professeur, profesor, profesora, docente, docent, leraar, lärare, учитель""")
)
_ENROLLED = frozenset(folded("active, enrolled, aktiv, actif, activo, activa, matriculado, ativo"))
_LEFT = frozenset(
    folded("""
    tobedeleted, deleted, inactive, withdrawn, dropped, left, leaver, transferred, graduated,
    suspended, disabled, archived, unenrolled, not enrolled, not current, cancelled, inaktiv,
    abgemeldet, gesperrt, inactif, suspendu, radié, inactivo, inactiva, baja, anulada, anulado,
    trasladada, trasladado, retirado, retirada, suspendido, suspendida, inativo, transferido,
    transferida, cancelado, cancelada, ritirato, trasferito, выбыл, выбыла, 退学, 转出, 転出""")
)
STATUSES = _ENROLLED | _LEFT
_YES = frozenset(folded("true, yes, y, x, 1, WAHR, VRAI, verdadero, ja, oui, sí, sim"))
_NO = frozenset(folded("false, no, n, 0, FALSCH, FAUX, FALSO, nein, non, não, nee"))
# As programs write them. Nan, Na and Null are names.
PLACEHOLDER = re.compile(r"[\W_]*|(?i:#?n/a|unknown|tbd|[fl]nu|none)|nan|NaN|null|NULL")
_HONORIFIC = re.compile(r"(?i)(?:mrs?|ms|miss|mx|dr|prof|herr|frau|mme|sra?|dña)\.? ")
_WORDS_OF_A_SENTENCE = 14
_TEST_STUDENTS = frozenset(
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
    elenco klas klassenlijst klasa класс список boys girls table team""")
)
_ALSO_NAMES = frozenset(words("list liste lista room form grade math klas turma"))


def is_summary(name: str) -> bool:
    """As `Points Possible`, `Total: 28`, `28 students` or `Page 1 of 2`."""
    return fold(re.sub(r"\d", "", name)) in _SUMMARIES or bool(re.match(r"(?i)page \d", name))


def is_title(text: str, *, at_top: bool) -> bool:
    """Further down it takes more than a word, and so it does for List and Room, which are names."""
    said = words(EMAIL.sub("", text))
    if text.endswith(":") or re.match(r"```|#(?!\d)", text):
        return True
    if not said or said[0] in GIVEN or _TITLE_WORDS.isdisjoint(said):
        return False
    if not at_top:
        return said[0] in _TITLE_WORDS and bool(re.search(r"[\d:]", text))
    others = set(said) - _TITLE_WORDS - STUDENT
    could_be_name = others and looks_like_name(text) and text.istitle()
    return not (could_be_name and _TITLE_WORDS.intersection(said) <= _ALSO_NAMES)


def not_a_name(name: str, *, identified: bool) -> Text | None:
    """A row that is `identified`, by an id or an address, gets the benefit of the doubt."""
    if not name or (PLACEHOLDER.fullmatch(name) and words(name) and not identified):
        return say("No name in this row.")
    if fold(name) in _TEST_STUDENTS:
        return say("The gradebook's test student.")
    if not identified and is_summary(name):
        return say("Points, dates or totals, not a student.")
    if not identified and (is_title(name, at_top=False) or heads_names(name)):
        return say("A title or note, not a student.")
    is_code = NUMBER.fullmatch(name) or re.fullmatch(r"\d{1,2}\W?[ºª]? ?\w", name)
    if (is_code and not identified) or DATE.fullmatch(name) or not words(name):
        return say("Not a name.")
    if len(name.split()) >= _WORDS_OF_A_SENTENCE:
        return say("Too long to be a name.")
    return None


def not_a_student(kind: str, *, others_are_students: bool) -> Text | None:
    """Any other role means staff only in a column that calls someone a student."""
    if STUDENT.isdisjoint(words(kind)) and (others_are_students or STAFF.intersection(words(kind))):
        return say("Listed as “%(role)s”, not as a student.", role=kind[:MAX_NAME])
    return None


def has_left(status: str, heading: Heading | None) -> bool | None:
    """None where the status says neither. Under “Suspended”, a yes is what a no is elsewhere."""
    said = fold(re.sub(r"\(.*", "", status).removesuffix(".0"))
    stays, goes = (_NO, _YES) if heading and heading.gone else (_YES, _NO)
    if said in goes or said in _LEFT or said in STAFF:
        return True
    return False if not said or said in stays or said in _ENROLLED else None


def is_telling(remark: str) -> bool:
    """As “Withdrawn” or “Teacher” is, in whichever column."""
    said = remark.strip().casefold()
    return len(said) > 3 and (said in _LEFT or said in STAFF)


def doubt_about(name: str) -> Text | None:
    said = words(name)
    if _HONORIFIC.match(name):
        return say("This may be a teacher.")
    if not looks_like_name(name) or re.search(r"[(\[&\ufffd]| - | and ", name) or len(said) > 6:
        return say("This may be more than a name, or not one.")
    if _TITLE_WORDS.intersection(said) or fold(name) in STATUSES or understand(name):
        return say("This may be a title or a note.")
    return say("This may be only part of a name.") if " " not in name else None
