"""From a course on another site, in a real browser, with grades sent by the real worker."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browsers import look
from tests.designer.rounds.sheets import ask, button
from tests.lti.platform import INSTRUCTOR, answers
from tests.lti.real_site import course_page, platform_for
from tests.migrated import migrated
from tests.site import SharedSite

PASSWORD = "squared paper and ink"
GIVE_ACCOUNT = f"""
from classroom.models import Teacher
teacher = Teacher.objects.get(classes="{{0}}")
teacher.username, teacher.is_owner = "{{0}}", True
teacher.set_password("{PASSWORD}")
teacher.save()
"""
FETCH = """async ([path, body]) => {
  const token = document.cookie.match(/csrftoken=([^;]+)/)[1];
  const headers = {"X-CSRFToken": token, "Content-Type": "application/json"};
  const answer = await fetch(path, body && {method: "POST", headers, body: JSON.stringify(body)});
  return [answer.status, await answer.json()];
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Of its own, as these tests make owners."""
    with SharedSite(migrated(tmp_path_factory.mktemp("site"))) as running:
        yield running
    assert "Traceback" not in running.log.read_text(), running.log.read_text()


@pytest.fixture
def platform(site, screens):
    with platform_for(site, screens.base) as running:
        yield running


def in_course(screens, platform, person, size="laptop", **about):
    """The course's page, with the site in its frame."""
    page = screens.open("/healthz", size)
    page.goto(course_page(platform, person, **about))
    return page


def frame(page):
    return page.frame_locator("iframe")


def new_window(page):
    with page.context.expect_page() as opened:
        frame(page).get_by_role("link", name="Open in a new window").click()
    return opened.value


def launch(screens, platform, person, size="laptop", **about):
    return new_window(in_course(screens, platform, person, size, **about))


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def call(page, path, body=None, status=200):
    """As a script of the page would."""
    answered, answer = page.evaluate(FETCH, [path, body])
    assert answered == status, answer
    return answer


def seat_of(page):
    return call(page, "/api/v1/me")["id"]


def sign_in(page, demo):
    page.get_by_label("Username").fill(demo["class"])
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")


def test_the_owner_registers_a_platform_and_allows_another_deployment(site, screens):
    demo = site.demo(1)
    site.command("shell", "-c", GIVE_ACCOUNT.format(demo["class"]))
    sign_in(owner := screens.open("/sign-in/"), demo)
    expect(link(owner, "Guide")).to_be_visible()
    owner.goto("/account/")
    link(owner, "Learning platforms").click()
    button(owner, "Get an address to paste into it").click()
    address = owner.locator("#invitation").inner_text()
    look(owner, "lti-invitation")

    with platform_for(site, screens.base, registered=False) as platform:
        query = {"openid_configuration": f"{platform.url}/configuration"}
        address += f"?{urlencode(query | {'registration_token': 'let-me-in'})}"
        administrator = screens.open("/healthz")
        administrator.goto(f"{platform.url}/registering?{urlencode({'address': address})}")
        expect(frame(administrator).get_by_text("is registered")).to_be_visible()
        expect(administrator).to_have_title("org.imsglobal.lti.close")

        platform.deployment = "2"
        rivera = platform.enrol("Ms Rivera", roles=(INSTRUCTOR,))
        refused = launch(screens, platform, rivera, "phone")
        expect(refused.locator("#problem")).to_contain_text("not set up for your course yet")
        refused.get_by_text("For IT").click()
        look(refused, "lti-refused")

        owner.goto("/platforms/")
        look(owner, "lti-platforms")
        button(owner, "Allow").click()
        link(owner, "Change").last.click()
        expect(owner.get_by_label("Deployment IDs")).to_have_value("1\n2")
        look(owner, "lti-by-hand")
        teacher = launch(screens, platform, rivera)
        expect(teacher.get_by_role("heading", name="Maths 7B")).to_be_visible()


def test_a_class_from_before_is_tied_and_its_students_keep_their_seats(site, screens, platform):
    demo = site.demo(4)
    site.command("shell", "-c", GIVE_ACCOUNT.format(demo["class"]))
    first, second, third, _ = demo["students"]
    rivera = platform.enrol("Ms Rivera", roles=(INSTRUCTOR,))
    early, listed, ada, _, _ = platform.enrol("Student 01", "Student 02", "Ada", "Ben", "")
    platform.enrol("Cy", listed={"status": "Inactive"})
    platform.page_size = 2

    teacher = launch(screens, platform, rivera)
    expect(teacher.get_by_text("Do you have an account here already?")).to_be_visible()
    look(teacher, "lti-first-launch")
    sign_in(teacher, demo)
    teacher.get_by_label("Class", exact=True).select_option(demo["class"])
    look(teacher, "lti-which-class")
    button(teacher, "Use that class").click()
    expect(teacher).to_have_url(re.compile(f"/classes/{demo['class']}/course/"))

    phone = launch(screens, platform, early, "phone")
    phone.get_by_label("Your personal code").fill(first["link"].split("/")[-2])
    assert seat_of(phone) != first["id"]
    look(phone, "lti-seat")
    button(phone, "Go").click()
    expect(phone).to_have_url(re.compile("/home/"))
    assert seat_of(phone) == first["id"]

    link(teacher, "Get the course’s list").click()
    expect(teacher.locator("#summary")).to_contain_text("New: 3. Matched: 2. Skipped: 2.")
    teacher.locator("input[value=Ada]").fill(third["name"])
    teacher.keyboard.press("Tab")
    expect(teacher.locator("#summary")).to_contain_text("New: 2. Matched: 3.")
    look(teacher, "lti-class-list")
    button(teacher, "Import").click()
    expect(teacher.get_by_text("The list is imported.")).to_be_visible()
    for person, seat in ((listed, second), (ada, third)):
        # As where the platform opens the window itself.
        phone.goto(course_page(platform, person, "_self"))
        expect(phone).to_have_url(re.compile("/home/"))
        assert seat_of(phone) == seat["id"]
    teacher.goto(f"/classes/{demo['class']}/students/{third['id']}/")
    expect(teacher.get_by_text("Who opens this seat from the course")).to_be_visible()
    look(teacher, "lti-student")


def test_a_homework_is_put_into_the_course_done_and_graded(site, screens, platform):
    rivera = platform.enrol("Ms Rivera", roles=(INSTRUCTOR,))
    ada, ben = platform.enrol("Ada", "Ben")
    teacher = launch(screens, platform, rivera)
    teacher.get_by_label("Send each homework’s grades when it closes").check()
    teacher.get_by_text("How homework is graded").click()
    teacher.get_by_label("Missing: it counts as 0").check()
    button(teacher, "Save").click()
    expect(teacher.get_by_text("Saved.")).to_be_visible()
    course = teacher.url
    teacher.goto(course.replace("course/", "homework/new/"))
    teacher.get_by_role("button", name="Chessboard").click()
    button(teacher, "Set the homework").click()
    teacher.get_by_label("Closes").wait_for(state="attached")

    choosing = in_course(screens, platform, rivera, choosing=True)
    button(frame(choosing), "Add").click()
    expect(frame(choosing).get_by_text("Added Homework")).to_be_visible()
    (added,) = platform.links
    title, clicked = added["title"], {"custom": added["custom"], "column": added["column"]}
    choosing.goto(course_page(platform, rivera, "_self", choosing=True))
    expect(button(choosing, "Add the class")).to_be_visible()
    look(choosing, "lti-choosing")

    phone = launch(screens, platform, ada, "phone", **clicked)
    ask(phone, "a1", "b1")
    round = f"/api/v1/rounds/{added['custom']['homework']}"
    pair = call(phone, round)["sheet"]["revealed"][0][:2]
    call(phone, f"{round}/hand-in", {"grid": [pair * 3, pair[::-1] * 3] * 3})
    expect(launch(screens, platform, ben, "phone", **clicked).locator("#sheet")).to_be_visible()

    teacher.goto(course)
    platform.faults["/scores"] = answers(422, {"errors": "The assignment is unpublished."})
    call(teacher, f"{round}/close", {})
    expect(teacher.locator("#columns")).to_contain_text("The assignment is unpublished.")
    expect(teacher.get_by_text("Failed: 2")).to_be_visible()
    look(teacher, "lti-failed")
    platform.faults.clear()
    button(teacher, "Send again").click()
    expect(teacher.get_by_text("Sent: 2")).to_be_visible()
    assert platform.grades(title) == {"Ada": 94.44, "Ben": 0}
    link(teacher, title).click()
    expect(teacher.get_by_role("row", name="Ben 0 Sent")).to_be_visible()
    look(teacher, "lti-column")

    link(teacher, "Gradebook").click()
    link(teacher, "Canvas and Moodle").click()
    look(teacher, "lti-gradebook")
    link(teacher, "Send a grade from the gradebook").click()
    expect(teacher.get_by_role("row", name="Ben No grade to send")).to_be_visible()
    look(teacher, "lti-send")
    button(teacher, "Send to the course").click()
    expect(teacher.get_by_text("Sent: 1")).to_be_visible()  # There, a missed round is excused.
    assert platform.grades("Designer: First term") == {"Ada": 94.44}


def test_a_replayed_launch_signs_nobody_in(screens, platform):
    page = screens.open("/healthz")
    with page.expect_request("**/lti/launch/") as sent:
        page.goto(course_page(platform, platform.enrol("Ms Rivera", roles=(INSTRUCTOR,)), "_self"))
    expect(page.get_by_role("heading", name="Maths 7B")).to_be_visible()
    page.context.clear_cookies(name="sessionid")
    page.evaluate(
        """(sent) => {
          const form = Object.assign(document.createElement("form"), {method: "post"});
          form.action = "/lti/launch/";
          for (const [name, value] of Object.entries(sent))
            form.append(Object.assign(document.createElement("input"), {name, value}));
          document.body.append(form);
          form.submit();
        }""",
        sent.value.post_data_json,
    )
    expect(page.locator("#problem")).to_contain_text("has been used or has run out")
    call(page, "/api/v1/me", status=401)
