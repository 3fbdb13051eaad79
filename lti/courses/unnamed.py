"""What a learner is called while the platform withholds their name."""

from django.utils.translation import gettext

from classroom.identity import digest


def name_for(subject: str) -> str:
    return gettext("Student %(number)s") % {"number": _number(subject)}


def is_stand_in(name: str, subject: str) -> bool:
    """In whichever language it was given."""
    return _number(subject) in name


def _number(subject: str) -> str:
    return str(1000 + int(digest(subject), 16) % 9000)
