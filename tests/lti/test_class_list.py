"""The course's list, through the preview."""

import json
import re

import pytest

from classroom.models import Student
from classroom.students import editing, merging
from lti.models import Permit
from lti.platforms import managing
from tests.cast import Class
from tests.lti.platform import INSTRUCTOR, LEARNER, ROLE, answers, hangs
from tests.lti.visiting import Tied, Visit, field, words


def names(tied):
    return sorted(tied.row.students.admitted().values_list("name", flat=True))


def place_of(preview, name):
    return re.search(rf'id="name-(\w+)" type="text" value="{name}"', preview.text)[1]


def test_every_page_is_followed_and_nothing_is_stored_before_the_import(platform):
    tied = Tied(platform, names=())
    people = platform.enrol(*(f"Student {number:03}" for number in range(200)))
    assert "New: 200. Matched: 0. Skipped: 1." in words(tied.page("list/"))
    assert (platform.asked("members"), platform.asked("token"), names(tied)) == (5, 1, [])
    packet = field(tied.page("list/"), "packet")
    for _ in range(2):
        tied.press("import/", packet=packet)
    assert names(tied) == [each.name for each in people]
    assert Visit(platform, people[-1]).seat.listed


def test_seats_from_before_are_matched_or_named_and_keep_their_history(platform):
    tied, old = Tied(platform, names=()), Class(["Ada Lovelace", "Benny", "Cy", "Oz"])
    old.play_round(dict.fromkeys(old.students, 30))
    Student.objects.filter(name="Cy").update(sis_id="0042")
    tied.swap_for(old)
    ada, ben = platform.enrol("Ada Lovelace", "Ben Okri")
    cy = platform.enrol("Cyrus Vance", listed={"lis_person_sourcedid": "0042"})
    at_the_door = Visit(platform, ada)
    preview = tied.page("list/")
    assert "New: 1. Matched: 2." in words(preview)
    edits = json.dumps({place_of(preview, "Ben Okri"): {"name": "Benny"}})
    corrected = tied.press("list/", members=field(preview, "members"), edits=edits)
    assert "New: 0. Matched: 3." in words(corrected)
    assert platform.asked("members") == 1
    tied.import_list(edits=edits)
    seats = [Visit(platform, each).me["id"] for each in (ada, ben, cy)]
    assert seats == [each.id for each in old.students[:3]]
    assert (at_the_door.me["id"], old.row.students.count()) == (seats[0], 4)
    assert "Oz" in words(tied.page())


def test_a_seat_that_is_tied_follows_its_person_and_never_a_name(tied):
    ada, ben, _ = tied.learners
    ada.name, ben.name = "Ben", "Ada"
    tied.platform.people.remove(tied.learners[2])
    new_cy = tied.platform.enrol("Di", "Cy")[1]
    new_cy.subject = "another"
    tied.platform.people[-2].subject = "yet another"
    tied.import_list()
    assert Visit(tied.platform, ada).me["id"] == tied.students[0].id
    assert Visit(tied.platform, ada).me["name"] == "Ben"
    assert Visit(tied.platform, new_cy).me["id"] != tied.students[2].id


def test_staff_leavers_and_test_students_are_skipped_with_the_reason(platform):
    tied = Tied(platform, names=())
    tied.instructor.listed = {"roles": ["Learner"]}  # As Moodle lists one who may not edit.
    platform.enrol("Parent", roles=(f"{ROLE}membership#Mentor",))
    platform.enrol("Colleague", roles=(INSTRUCTOR,))
    platform.enrol("Gone", listed={"status": "Inactive"})
    platform.enrol(
        "Test", roles=(LEARNER, "http://purl.imsglobal.org/vocab/lti/system/person#TestUser")
    )
    platform.enrol(
        "", roles=("Learner",), listed={"user_id": 7, "given_name": "Di", "family_name": "Prince"}
    )
    said = words(tied.page("list/"))
    assert said.count("Not a student of the course.") == 3
    assert ("Has left the course." in said, "test student" in said) == (True, True)
    tied.import_list()
    assert names(tied) == ["Di Prince"]


def test_withheld_names_are_marked_and_a_typed_one_is_kept(platform):
    tied = Tied(platform, names=())
    first, second = platform.enrol("", "")
    preview = tied.page("list/")
    assert words(preview).count("withholds this name") == 2
    stand_in = re.search(r'value="(Student \d+)"', preview.text)[1]
    tied.import_list(edits=json.dumps({place_of(preview, stand_in): {"name": "Di"}}))
    assert words(tied.page("list/")).count("withholds this name") == 1
    tied.import_list()
    arrivals = sorted(
        (each.me["name"][:2], each.landing)
        for each in (Visit(platform, first), Visit(platform, second))
    )
    assert arrivals == [("Di", "/home/"), ("St", "/lti/seat/")]


def test_those_who_have_left_are_removed_only_if_the_teacher_ticks_them(tied):
    (ada, ben, cy), people = tied.students, tied.platform.people
    tied.learners[1].listed = {"status": "Deleted"}
    people.remove(tied.learners[2])
    assert re.findall(r'name="remove" value="(\w+)"', tied.page("list/").text) == [ben.id, cy.id]
    tied.import_list(remove=[ada.id, cy.id])
    assert names(tied) == ["Ada", "Ben"]
    assert ben.row.learners.get().left
    tied.learners[1].listed = {}
    tied.import_list()
    assert not ben.row.learners.get().left


def test_someone_who_arrives_after_the_preview_has_not_left(tied):
    packet = field(tied.page("list/"), "packet")
    di = Visit(tied.platform, tied.platform.enrol("Di")).seat
    tied.press("import/", packet=packet, remove=di.id)
    assert di.id in tied.row.course.learners().graded().seats()


def test_an_import_leaves_two_people_in_the_seat_that_was_merged(tied):
    ada, ben, _ = tied.students
    merging.merge(tied.teacher.viewer, tied.id, keep_id=ben.id, drop_id=ada.id, picked={})
    assert "Opens the same seat as" in words(tied.page("list/"))
    tied.import_list()
    seats = [Visit(tied.platform, each).seat for each in tied.learners[:2]]
    assert [(seat.id, seat.name) for seat in seats] == [(ben.id, "Ben")] * 2


def test_whoever_the_teacher_removed_stays_removed(tied):
    editing.remove(tied.teacher.viewer, tied.id, tied.students[0].id)
    tied.import_list()
    assert (names(tied), tied.row.students.count()) == (["Ben", "Cy"], 3)


def test_a_packet_is_good_only_for_its_own_course(tied, make_platform):
    other = Tied(make_platform())
    packet = field(other.page("list/"), "packet")
    assert tied.press("import/", packet=packet).status_code == 409


@pytest.mark.parametrize(
    ("part", "fault", "saying"),
    [
        ("token", answers(400, {"error": "invalid_client"}), "did not let the site in"),
        ("token", answers(200, {}), "cannot be read"),
        ("members", answers(401, {"errors": {"message": "No scope"}}), "401: No scope"),
        ("members", answers(200, {"members": [{"name": "No id"}]}), "cannot be read"),
        ("members", answers(200, {"members": [{"user_id": "1"}] * 5001}), "over 5,000 people"),
        ("members", answers(200, {}, Link='</members>; rel="next"'), "over 200 pages"),
        ("page=2", answers(500), "answered 500"),
        ("page=2", hangs, "did not answer in time"),
    ],
)
def test_a_list_that_cannot_be_had_whole_is_not_offered(platform, impatient, part, fault, saying):
    tied, platform.page_size = Tied(platform, names=["Ada"]), 1
    platform.faults[part] = fault
    with impatient(fault is hangs):
        page = tied.page("list/")
    status = 409 if "5,000" in saying else 503  # Trying that again is no use.
    assert (page.status_code, saying in words(page)) == (status, True), words(page)
    assert 'name="packet"' not in page.text


def test_a_next_page_on_another_host_is_not_fetched(tied, make_platform):
    stranger = make_platform(registered=False)
    tied.platform.faults["members"] = answers(200, {}, Link=f'<{stranger.url}/members>; rel="next"')
    assert f"may not contact {stranger.url}" in words(tied.page("list/"))
    assert stranger.heard == []


def test_a_schools_own_host_is_contacted_once_the_owner_allows_it(platform):
    platform.services = platform.url.replace("127.0.0.1", "localhost")
    tied = Tied(platform)
    assert "may not contact" in words(tied.page("list/"))
    assert platform.asked("members") == 0
    managing.answer(Permit.objects.get(given=False, value=platform.services).id, given=True)
    assert "Matched: 3." in words(tied.page("list/"))


def test_schools_that_share_an_issuer_share_no_token(make_platform):
    about = {"issuer": "https://canvas.example"}
    schools = [make_platform(client_id=name, keys=name, **about) for name in ("first", "second")]
    for school in schools:
        assert "Skipped: 1." in words(Tied(school, names=()).page("list/"))
        assert (school.asked("token"), school.asked("members")) == (1, 1)
