import html
import json
import re
from pathlib import Path

import pytest
from django.core import signing
from django.core.files.uploadedfile import SimpleUploadedFile

from classroom import rosters
from classroom.joining import passes
from classroom.models import Student
from classroom.students.importing import PACKET_SALT
from tests.classroom.devices import Device

SAMPLES = Path(__file__).parent.parent / "rosters" / "samples"
FIVE = ["Aoife O'Brien", "José Núñez", "Sam Lee", "Sam Lee", "Zoë Müller"]
TOO_LONG = json.dumps({"1-1": {"name": "x" * 61}})


def preview(klass, source, **corrections):
    given = (
        {"text": source} if isinstance(source, str) else {"file": SimpleUploadedFile("l", source)}
    )
    return klass.teacher.browser.post(f"/classes/{klass.id}/students/list/", given | corrections)


def packet_in(response):
    return html.unescape(re.search(r'name="packet" value="([^"]+)"', response.text)[1])


def confirm(klass, packet, **fields):
    address = f"/classes/{klass.id}/students/import/"
    return klass.teacher.browser.post(address, {"packet": packet, **fields})


def bring_in(klass, source, **corrections):
    assert confirm(klass, packet_in(preview(klass, source, **corrections))).status_code == 302


def listed(klass):
    return sorted(klass.row.students.filter(listed=True).values_list("name", flat=True))


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("[a-z]*")), ids=lambda path: path.name)
def test_each_sample_imports_once_however_often_it_is_sent(klass, sample):
    shown = preview(klass, sample.read_bytes())
    assert "New: 5. Matched: 0." in shown.text
    assert listed(klass) == []
    for _ in range(2):
        confirm(klass, packet_in(shown))
    assert listed(klass) == FIVE
    assert "New: 0. Matched: 5." in preview(klass, sample.read_bytes()).text


def test_a_matched_student_keeps_their_seat_and_scores_and_gains_ids(klass):
    ada = klass.students[0]
    klass.play_round({ada: 20})
    bring_in(klass, "Name,Email,Student ID\nADA,ada@school.example,007\nDee,dee@school.example,8")
    seat = Student.objects.get(id=ada.id)
    assert (seat.email, seat.sis_id, seat.code) == ("ada@school.example", "007", ada.row.code)
    assert seat.results.get().score == 20
    assert listed(klass) == ["Ada", "Dee"]


@pytest.mark.parametrize(
    ("again", "stored"),
    [("Zoë Birch", "Zoë Birch"), ("ZOË ASH", "Zoë Ash"), ("Zoe Ash", "Zoë Ash")],
)
def test_a_changed_name_is_applied_unless_it_is_only_less_careful(klass, again, stored):
    bring_in(klass, "Name,Student ID\nZoë Ash,7")
    changed = f"Name,Student ID\n{again},7"
    assert ("Renames" in preview(klass, changed).text) == (stored != "Zoë Ash")
    bring_in(klass, changed)
    assert listed(klass) == [stored]


def test_a_corrected_name_is_that_student_when_the_list_comes_again(klass):
    for _ in range(2):
        packet = packet_in(preview(klass, "Dee Ahs\nEd Birch"))
        confirm(klass, packet, edits=json.dumps({"1-1": {"name": "Dee Ash"}}))
    assert listed(klass) == ["Dee Ash", "Ed Birch"]


@pytest.mark.parametrize("edits", ["[", "[]", '{"1-1": 3}', TOO_LONG])
def test_edits_that_cannot_be_applied_import_nobody(klass, edits):
    assert preview(klass, "Dee Ash", edits=edits).status_code in (400, 409, 413, 422)
    confirm(klass, packet_in(preview(klass, "Dee Ash")), edits=edits)
    assert listed(klass) == []


def test_a_removed_student_is_not_brought_back(klass):
    Student.objects.filter(name="Ada").update(status=Student.Status.REMOVED)
    assert "stays removed" in preview(klass, "Ada\nBen").text
    bring_in(klass, "Ada\nBen")
    assert Student.objects.get(name="Ada").is_removed


def test_the_teacher_settles_unclear_columns(klass):
    source = "Xq,Zv\nYw,Kp"
    unclear = preview(klass, source)
    assert (unclear.status_code, 'name="column-1"' in unclear.text) == (400, True)
    bring_in(klass, source, **{"column-0": "family", "column-1": "given"})
    assert listed(klass) == ["Kp Yw", "Zv Xq"]


def test_passwords_reach_neither_the_page_nor_the_packet(klass):
    source = b"Name,Password\nDee Park,hunter2secret"
    shown = preview(klass, source)
    assert "hunter2" not in shown.text + str(signing.loads(packet_in(shown), salt=PACKET_SALT))
    assert preview(klass, source, **{"column-1": "login"}).status_code == 400


def test_what_cannot_be_imported_is_refused_with_its_cause(klass):
    assert preview(klass, b"x" * (rosters.MAX_BYTES + 1)).status_code == 413
    crowd = "Name\n" + "".join(f"Kim Lee{number}\n" for number in range(998))
    assert "1000 students at most" in preview(klass, crowd).text
    assert preview(klass, " ").status_code == 400
    assert confirm(klass, "forged\0").status_code == 409


@pytest.mark.parametrize(
    "junk", [{"header": "²"}, {"header": "99"}, {"column-999999": "name"}, {"sheet": "\0"}]
)
def test_junk_corrections_are_no_fault(klass, junk):
    assert preview(klass, "Dee\0 Park\nEve Cho", **junk).status_code in (200, 400)


def test_cards_are_shown_on_request_and_their_link_signs_in(klass):
    ada, cards = klass.students[0].row, f"/classes/{klass.id}/students/cards/"
    assert ada.spaced_code not in klass.teacher.browser.get(cards).text
    assert ada.spaced_code in klass.teacher.browser.get(f"{cards}?student=all").text
    device = Device()
    device.get(passes.seat_path(ada))
    assert device.me == ada.id
    assert klass.teacher.browser.get(f"{cards}?student=new").text.count('"sign-in-card"') == 2
