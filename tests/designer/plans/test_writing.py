import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from designer.patterns.pattern import Design
from designer.plans import library
from designer.plans.files import read_plan, write_plan
from designer.plans.plan import MOST_STEPS, Kind, Plan, Step
from designer.plans.shipped import SHIPPED
from tests.designer.plans.teaching import EVERY_KIND, STAIRS

ROUND = {"minutes": 9, "timer": 4, "design-grid": " ".join(STAIRS.grid), "design-symbols": "3"}


@pytest.fixture
def teacher(klass):
    return klass.teacher


@pytest.fixture
def path(teacher):
    return library.add(teacher.viewer, EVERY_KIND).get_absolute_url()


def plan_at(teacher, path):
    return read_plan(teacher.browser.get(f"{path}export/").content)


def test_a_plan_is_written_a_step_at_a_time(teacher):
    post = teacher.browser.post
    path = post("/plans/new/", {"title": "Mine"}).url.removesuffix("edit/")
    post(f"{path}edit/", {"title": "Ours", "objective": "To see."})
    for _ in range(2):
        post(f"{path}steps/new/round/", ROUND | {"key": "k", "turn": "on", "notes": "a\r\n\r\n b"})
    post(f"{path}steps/new/discussion/", {"minutes": 2, "question": "Why?"})
    post(f"{path}steps/2/arrange/", {"seen": 3, "change": "up"})
    post(f"{path}steps/1/", {"seen": 4, "minutes": 3, "question": "How?"})
    pattern = Design(STAIRS.grid, 3)
    steps = (
        Step(Kind.DISCUSSION, 3, question="How?"),
        Step(Kind.ROUND, 9, "a\nb", pattern, True, timer=4),
    )
    assert plan_at(teacher, path) == Plan("Ours", "To see.", steps)


def test_a_refused_step_keeps_its_pattern_and_its_notes(teacher, path):
    unfinished = ROUND | {"design-grid": "AAAAA. " * 6, "notes": "Keep me"}
    for form, cause in ((ROUND | {"minutes": 0}, "BAAAAA CBAAAA"), (unfinished, "still empty")):
        page = teacher.browser.post(f"{path}steps/new/round/", form)
        assert (page.status_code, cause in page.text) == (400, True)
    assert "Keep me" in page.text
    assert plan_at(teacher, path) == EVERY_KIND


def test_an_old_tab_neither_removes_nor_overwrites_the_wrong_step(teacher, path):
    for status in (302, 409):
        sent = teacher.browser.post(f"{path}steps/1/arrange/", {"seen": 1, "change": "remove"})
        assert sent.status_code == status
    page = teacher.browser.post(f"{path}steps/1/", ROUND | {"seen": 1, "notes": "Keep me"})
    assert (page.status_code, "Keep me" in page.text) == (409, True)
    assert plan_at(teacher, path).steps == EVERY_KIND.steps[1:]


def test_a_plan_has_a_limit_and_an_empty_one_goes_to_no_class(teacher, klass):
    full = library.add(teacher.viewer, Plan("Full", steps=EVERY_KIND.steps[2:3] * MOST_STEPS))
    page = teacher.browser.post(f"{full.get_absolute_url()}steps/new/round/", ROUND)
    assert "up to 20 steps" in page.text
    empty = library.add(teacher.viewer, Plan("Empty")).get_absolute_url()
    assert "Add a step" in teacher.browser.post(empty, {"classes": [klass.id]}).text


def test_a_plan_is_private_and_passes_to_another_teacher_as_a_file(teacher, path, other_class):
    colleague = other_class.teacher
    for part in ("", "export/", "copy/"):
        assert colleague.browser.post(path + part).status_code == 404
    for _ in range(2):
        upload = SimpleUploadedFile("plan.json", teacher.browser.get(f"{path}export/").content)
        theirs = colleague.browser.post("/plans/import/", {"file": upload}).url
    assert plan_at(colleague, theirs) == EVERY_KIND
    assert library.plans_of(colleague.viewer).count() == 1


def test_a_damaged_upload_says_why_and_stores_nothing(teacher):
    upload = SimpleUploadedFile("plan.json", write_plan(EVERY_KIND)[:200])
    page = teacher.browser.post(
        "/plans/import/", {"file": upload}, HTTP_REFERER="/plans/", follow=True
    )
    assert "damaged or cut short" in page.text
    assert not library.plans_of(teacher.viewer).exists()


def test_a_shipped_plan_is_marked_and_so_is_a_copy_of_it(teacher):
    slug = next(iter(SHIPPED))
    assert "Model-authored" in teacher.browser.get(f"/plans/{slug}/").text
    copy = plan_at(teacher, teacher.browser.post(f"/plans/{slug}/copy/").url.removesuffix("edit/"))
    assert copy.steps == SHIPPED[slug].as_plan().steps
    assert "model-authored" in copy.credit
