"""Who arrives where."""

import pytest
from django.test import Client

from classroom.accounts import links, managing
from classroom.class_settings import deleting
from classroom.class_settings.editing import set_archived
from classroom.models import Classroom, SignIn, Student, Teacher
from classroom.students import editing, erasing, exporting, merging, newcomers
from designer.patterns.pattern import Design
from designer.studio import library
from lti.models import Learner
from tests.cast import STRIPES, Class, new_teacher
from tests.lti.platform import CLAIM, INSTRUCTOR, LEARNER, ROLE, Click, Someone
from tests.lti.visiting import Tied, Visit, command, who_is, words

CANVAS = {f"{CLAIM}tool_platform": {"product_family_code": "canvas"}}


def test_an_instructors_first_launch_makes_the_class_and_later_ones_open_it(platform):
    rivera = platform.enrol("Ms Rivera", roles=(INSTRUCTOR,))
    about = {
        "claims": {f"{CLAIM}launch_presentation": {"locale": "es_mx"}},
        "custom": {"time_zone": "America/Lima"},
    }
    first = Visit(platform, rivera, **about)
    classroom = Classroom.objects.get()
    assert (classroom.name, classroom.language) == ("Maths 7B", "es")
    assert classroom.time_zone == "America/Lima"
    assert (first.me["role"], first.me["name"]) == ("teacher", "Ms Rivera")
    assert first.me["classes"] == [classroom.id]
    assert first.landing == f"/classes/{classroom.id}/course/"
    assert not Teacher.objects.get().is_owner

    second = Visit(platform, rivera)
    assert (second.me, second.landing) == (first.me, first.landing)  # While the class is empty.
    Visit(platform, platform.enrol("Ada"))
    assert Visit(platform, rivera).landing == f"/classes/{classroom.id}/"
    assert len(Visit(platform, rivera, course="course-2").me["classes"]) == 2


def test_a_learner_gets_one_seat_without_a_code_or_the_teachers_approval(tied):
    tied.set(approves_newcomers=True)
    path = tied.start_round()
    di = tied.platform.enrol("Di")
    first, second = Visit(tied.platform, di), Visit(tied.platform, di)
    assert first.me == second.me
    assert (first.me["role"], first.me["name"], first.me["classes"]) == ("student", "Di", [tied.id])
    assert first.landing == f"/{path}/"


@pytest.mark.parametrize(
    ("roles", "role"),
    [
        ([f"{ROLE}membership/Instructor#TeachingAssistant"], "teacher"),
        (["Instructor"], "teacher"),
        ([LEARNER, f"{ROLE}institution/person#Instructor"], "student"),
        ([LEARNER, f"{ROLE}institution/person#Administrator"], "student"),
        ([f"{ROLE}membership/Learner#Instructor"], "student"),
        ([f"{ROLE}institution/person#Instructor"], None),
        ([f"{ROLE}membership#Mentor"], None),
        ([], None),
    ],
)
def test_only_a_role_in_the_course_counts(platform, roles, role):
    tied = Tied(platform, names=())
    visit = Visit(platform, platform.enrol("Someone", roles=roles))
    assert (visit.me and (visit.me["role"], visit.me["classes"])) == (role and (role, [tied.id]))


def test_a_learner_who_comes_before_any_teacher_is_told_so(platform):
    visit = Visit(platform, platform.enrol("Ada"))
    assert "Your teacher must open this link first" in words(visit.response)
    assert (visit.me, Classroom.objects.count()) == (None, 0)


def test_a_name_or_an_address_opens_no_account(platform):
    theirs = Teacher.objects.create(username="rivera@school.example", name="Ms Rivera")
    Class(teacher=new_teacher("Ms Rivera"))
    namesake = platform.enrol("Ms Rivera", roles=(INSTRUCTOR,), email=theirs.username)
    me = Visit(platform, namesake).me
    assert me["id"] != theirs.id
    assert (Teacher.objects.count(), len(me["classes"])) == (3, 1)


def test_namesakes_get_a_seat_each(tied):
    other = Visit(tied.platform, tied.platform.enrol("Ada")).me
    assert (other["name"], other["id"] == tied.students[0].id) == ("Ada (2)", False)


def test_schools_that_share_an_issuer_share_no_class_and_no_person_unless_they_share_keys(
    make_platform,
):
    hosted = make_platform(issuer="https://canvas.example", client_id="1")
    own = make_platform(issuer="https://canvas.example", client_id="2", keys="second")
    rivera = Someone("7", "Ms Rivera", (INSTRUCTOR,))
    first, posing = Visit(hosted, rivera).me, Visit(own, rivera).me
    assert first["id"] != posing["id"]
    assert set(first["classes"]).isdisjoint(posing["classes"])

    hosted.client_id = "3"
    hosted.get_registration().set_client_id("3")
    command("add", *hosted.flags)
    again = Visit(hosted, rivera).me
    assert (again["id"], len(again["classes"])) == (first["id"], 2)
    command("remove", "--issuer", hosted.issuer, "--client-id", "1")
    assert Visit(hosted, rivera).me == again


@pytest.mark.parametrize(("claims", "classes"), [({}, 2), (CANVAS, 1)])
def test_only_in_canvas_is_a_course_the_same_under_two_deployments(platform, claims, classes):
    rivera = platform.enrol("Ms Rivera", roles=(INSTRUCTOR,))
    Visit(platform, rivera, claims=claims)
    platform.deployment = "2"
    command("add", *platform.flags)
    assert len(Visit(platform, rivera, claims=claims).me["classes"]) == classes


def test_on_a_shared_device_the_last_child_is_signed_out_and_the_same_child_stays(tied):
    ada, ben, _ = tied.learners
    device = Visit(tied.platform, ada).browser
    device.post("/account/device/", {"own_device": "on"})
    own = SignIn.objects.filter(kind=SignIn.Kind.OWN_DEVICE)
    assert Visit(tied.platform, ada, device).me["name"] == "Ada"
    assert own.exists()
    assert Visit(tied.platform, ben, device).me["name"] == "Ben"
    assert not own.exists()


def test_a_withheld_name_is_asked_for_once(tied):
    visit = Visit(tied.platform, unnamed := tied.platform.enrol(""))
    assert visit.landing == "/lti/seat/"
    assert visit.me["name"].startswith("Student ")
    assert visit.browser.post("/lti/seat/", {"name": " "}).status_code == 400
    for name in ("Di", "Somebody else"):
        assert visit.browser.post("/lti/seat/", {"name": name}).url == "/home/"
    unnamed.name = "Diana Prince"
    assert Visit(tied.platform, unnamed).me["name"] == "Di"


def test_a_name_that_is_shared_later_replaces_the_stand_in(tied):
    Visit(tied.platform, unnamed := tied.platform.enrol(""))
    unnamed.name = "Di"
    assert Visit(tied.platform, unnamed).me["name"] == "Di"


def test_names_are_tidied_and_stay_text(tied):
    name = "<b>Di</b>\x00\u202e " + "Maria " * 30 + "Prince"
    me = Visit(tied.platform, tied.platform.enrol(name)).me
    assert me["name"] == "<b>Di</b> " + "Maria " * 7 + "Prince"
    assert "<b>Di" not in tied.teacher.browser.get(f"/classes/{tied.id}/students/{me['id']}/").text


def test_the_removed_stay_out_and_an_archived_class_takes_nobody_new(tied):
    ada, ben, _ = tied.learners
    editing.remove(tied.teacher.viewer, tied.id, tied.students[0].id)
    removed = Visit(tied.platform, ada)
    assert (removed.me, "taken you out" in words(removed.response)) == (None, True)
    set_archived(tied.teacher.viewer, tied.id, archived=True)
    assert Visit(tied.platform, ben).me["name"] == "Ben"
    late = Visit(tied.platform, tied.platform.enrol("Di"))
    assert (late.me, "This class is over" in words(late.response)) == (None, True)


def test_a_teacher_whom_the_owner_locked_out_cannot_come_in_by_the_course(tied):
    managing.lock_out(teacher := tied.teacher.row)
    assert Visit(tied.platform, tied.instructor).me is None
    teacher.set_password("a new password")
    links.save_password(teacher)
    assert Visit(tied.platform, tied.instructor).me["id"] == teacher.id


def test_after_its_class_is_deleted_a_course_gets_a_new_one(tied, monkeypatch):
    monkeypatch.setattr(deleting, "DELETED_CLASSES", deleting.Backlog(Classroom.objects.none, id))
    deleting.delete_class(tied.teacher.viewer, tied.id)
    assert Visit(tied.platform, tied.learners[0]).me is None
    (new,) = Visit(tied.platform, tied.instructor).me["classes"]
    assert Visit(tied.platform, tied.learners[0]).me["classes"] == [new] != [tied.id]


class TestTying:
    @pytest.fixture
    def old(self, db):
        klass = Class(["Ada Lovelace", "Addy", "Cy"])
        klass.teacher.row.set_password("the old password")
        klass.teacher.row.save()
        klass.play_round(dict.fromkeys(klass.students, 30))
        return klass

    @pytest.fixture
    def swapped(self, platform, old):
        tied = Tied(platform, names=())
        tied.swap_for(old)
        return tied

    def test_an_account_needs_its_password_and_gets_all_that_the_new_one_had(self, platform, old):
        tied, username = Tied(platform), old.teacher.row.username
        library.add(tied.teacher.viewer, Design(tuple(STRIPES), 4))
        wrong = tied.press("account/", username=username, password="a guess")
        assert (wrong.status_code, Teacher.objects.count()) == (400, 2)
        tied.press("account/", username=username, password="the old password")
        assert who_is(tied.teacher.browser)["id"] == old.teacher.id == Teacher.objects.get().id
        assert old.teacher.row.patterns.count() == 1
        assert Visit(platform, tied.instructor).me["classes"] == [old.id, tied.id]

    def test_an_account_with_a_password_is_never_given_up(self, swapped, old):
        swapped.teacher.row.set_password("my own")
        swapped.teacher.row.save()
        swapped.press("account/", username=old.teacher.row.username, password="the old password")
        assert Teacher.objects.count() == 2

    def test_the_class_that_was_made_goes_only_if_it_is_empty(self, swapped, old):
        assert list(Classroom.objects.all()) == [old.row]
        swapped.swap_for(Class())
        assert Classroom.objects.count() == 2

    def test_somebody_elses_class_cannot_be_taken(self, tied, other_class):
        assert tied.press("class/", **{"class": other_class.id}).status_code == 400
        assert Visit(tied.platform, tied.learners[0]).me["classes"] == [tied.id]

    def test_a_name_that_fits_a_seat_waits_until_the_teacher_gives_it(self, swapped, old):
        ada, seat = swapped.platform.enrol("Ada Lovelace"), old.students[0]
        visit = Visit(swapped.platform, ada)
        assert visit.seat.status == Student.Status.WAITING
        assert Visit(swapped.platform, ada).me == visit.me
        newcomers.give_seat(old.teacher.viewer, old.id, newcomer_id=visit.me["id"], seat_id=seat.id)
        assert visit.me["id"] == Visit(swapped.platform, ada).me["id"] == seat.id

    @pytest.mark.parametrize(("name", "at"), [("Ada Lovelace", 0), ("Adelaide Byron", 1)])
    def test_a_personal_code_ties_the_seat_for_good(self, swapped, old, other_class, name, at):
        visit, seat = Visit(swapped.platform, who := swapped.platform.enrol(name)), old.students[at]
        assert (visit.landing, visit.me["id"] == seat.id) == ("/lti/seat/", False)
        for code in ("WRONG", old.row.code, other_class.students[0].row.code):
            assert visit.browser.post("/lti/seat/", {"code": code}).status_code == 400
        assert visit.browser.post("/lti/seat/", {"code": seat.row.code}).url == "/home/"
        again = Visit(swapped.platform, who)
        assert (visit.me["id"], again.me["id"], again.landing) == (seat.id, seat.id, "/home/")
        assert (seat.row.results.get().score, old.row.students.count()) == (30, 3)

    def test_a_seat_that_is_tied_cannot_be_claimed_again_until_it_is_untied(self, swapped, old):
        seat = old.students[1]
        thief, owner = (
            Visit(swapped.platform, each) for each in swapped.platform.enrol("Oz", "Di")
        )
        thief.browser.post("/lti/seat/", {"code": seat.row.code})
        assert owner.browser.post("/lti/seat/", {"code": seat.row.code}).status_code == 409
        swapped.press(f"untie/{seat.id}/", learner=seat.row.learners.get().id)
        assert thief.me is None
        owner.browser.post("/lti/seat/", {"code": Student.objects.get(id=seat.id).code})
        assert owner.me["id"] == seat.id

    def test_merging_keeps_the_way_in(self, swapped, old):
        new = Visit(swapped.platform, who := swapped.platform.enrol("Adelaide")).me["id"]
        kept = old.students[1].id
        merging.merge(old.teacher.viewer, old.id, keep_id=kept, drop_id=new, picked={})
        assert Visit(swapped.platform, who).me["id"] == kept

    def test_untying_keeps_the_class_and_forgets_who_is_who(self, tied):
        tied.press("untie/")
        assert (tied.row.students.count(), Learner.objects.count()) == (3, 0)
        assert tied.page().status_code == 404


def test_an_export_has_the_platforms_id_and_erasing_forgets_it(tied, klass):
    ada = tied.students[0]
    (stored,) = exporting.export(ada.row)["lti"]
    assert (stored["issuer"], stored["subject"]) == (tied.platform.issuer, "user-1")
    assert "lti" not in exporting.export(klass.students[0].row)
    erasing.erase(tied.teacher.viewer, tied.id, ids=[ada.id])
    assert not Learner.objects.filter(subject="user-1").exists()


def test_a_browser_is_first_sent_out_of_any_frame_and_the_sites_pages_stay_out_of_frames(tied):
    login = tied.platform.login_url(Click(tied.instructor))
    page = Client().get(login, headers={"Accept": "text/html"})
    assert 'target="_blank"' in page.text
    assert ("X-Frame-Options" in page, page.cookies) == (False, {})
    for own in (tied.page(), Client().get("/")):
        assert own["X-Frame-Options"] == "DENY"
        assert "frame-ancestors 'none'" in own["Content-Security-Policy"]
