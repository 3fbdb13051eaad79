import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from classroom.management.commands.roster import Command
from tests.classroom.rosters.lists import FIVE, SAMPLES


def run(*arguments):
    output = StringIO()
    call_command(Command(), *arguments, stdout=output)
    return output.getvalue()


def test_json_has_the_students_and_the_skipped_rows():
    found = json.loads(run(SAMPLES / "canvas.csv", "--json"))
    assert [student["name"] for student in found["students"]] == FIVE
    assert found["students"][0]["sis_id"] == "00410"
    assert [row["line"] for row in found["skipped"]] == [2, 3, 9]


def test_the_readable_form_follows_corrected_columns():
    report = run(SAMPLES / "google-classroom.csv", "--column=1=given", "--column=2=family")
    assert "Students: 5" in report
    assert "Lee Sam" in report


def test_it_exits_1_with_the_cause(tmp_path):
    (tmp_path / "empty.csv").touch()
    for name, cause in [("empty.csv", "is empty"), ("missing.csv", "Cannot open")]:
        with pytest.raises(CommandError, match=cause) as failure:
            run(tmp_path / name)
        assert failure.value.returncode == 1
