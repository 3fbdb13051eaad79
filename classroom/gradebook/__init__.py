"""A term's scores as grades, spreadsheets and gradebook import files. No Django."""

from classroom.gradebook.files import Table, as_text, to_csv, to_xlsx
from classroom.gradebook.grades import Basis, Grade, Missed, Policy, all_alike, grade
from classroom.gradebook.tables import Export, canvas_export, match_table, moodle_export, term_table
from classroom.gradebook.term import Round, Score, Student, Term

__all__ = [
    "Basis",
    "Export",
    "Grade",
    "Missed",
    "Policy",
    "Round",
    "Score",
    "Student",
    "Table",
    "Term",
    "all_alike",
    "as_text",
    "canvas_export",
    "grade",
    "match_table",
    "moodle_export",
    "term_table",
    "to_csv",
    "to_xlsx",
]
