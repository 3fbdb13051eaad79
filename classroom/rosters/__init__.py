"""Reads the class lists that teachers bring, and matches them to a class. No Django."""

from classroom.rosters.edits import Edit, edited
from classroom.rosters.limits import MAX_BYTES, MAX_NAME, MAX_ROWS
from classroom.rosters.matching import Enrolled, Matched, New, Plan, match
from classroom.rosters.reader import read_roster
from classroom.rosters.roster import Column, Ids, Listed, Role, Roster, Skipped, UnclearColumns
from classroom.rosters.sections import Sections

__all__ = [
    "MAX_BYTES",
    "MAX_NAME",
    "MAX_ROWS",
    "Column",
    "Edit",
    "Enrolled",
    "Ids",
    "Listed",
    "Matched",
    "New",
    "Plan",
    "Role",
    "Roster",
    "Sections",
    "Skipped",
    "UnclearColumns",
    "edited",
    "match",
    "read_roster",
]
