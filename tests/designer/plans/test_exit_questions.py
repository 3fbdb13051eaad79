import pytest

from classroom.lessons.running import end_lesson
from classroom.students import erasing, exporting, merging
from designer.models.plans import ExitAnswer
from designer.plans.plan import Kind
from tests.designer.plans.teaching import Teaching


@pytest.fixture
def lesson(klass):
    made = Teaching(klass)
    made.go_to(Kind.EXIT_QUESTION)
    made.question = made.row.activity.get_absolute_url()
    return made


def answers():
    return dict(ExitAnswer.objects.values_list("student__name", "text"))


def test_only_its_writer_and_the_teacher_read_an_answer(lesson, klass):
    ada, ben, _ = klass.students
    for text in ("First thought", " <b>The  corner</b> "):
        ada.browser.post(lesson.question, {"text": text})
    assert answers() == {"Ada": "<b>The corner</b>"}
    for reader in (ada, klass.teacher):
        assert "&lt;b&gt;The corner" in reader.browser.get(lesson.question).text
    assert "corner" not in ben.browser.get(lesson.question).text + lesson.wall
    assert "1 has answered." in lesson.wall


@pytest.mark.parametrize(("text", "cause"), [(" ", "required"), ("x" * 601, "600 characters")])
def test_a_refused_answer_keeps_what_was_typed(lesson, klass, text, cause):
    page = klass.students[0].browser.post(lesson.question, {"text": text})
    assert (page.status_code, answers()) == (400, {})
    assert cause in page.text
    assert f"{text}</textarea>" in page.text


def test_after_the_close_a_first_answer_is_taken_and_a_change_is_not(lesson, klass):
    ada, ben, _ = klass.students
    ada.browser.post(lesson.question, {"text": "In time"})
    lesson.next()
    assert ada.browser.post(lesson.question, {"text": "Changed"}).status_code == 409
    for _ in range(2):
        assert ben.browser.post(lesson.question, {"text": "Still typing"}).status_code == 302
    assert answers() == {"Ada": "In time", "Ben": "Still typing"}


def test_the_bell_lets_the_class_go(lesson, klass):
    end_lesson(klass.teacher.viewer, klass.id)
    assert klass.students[0].get(f"classes/{klass.id}")["here"] is None
    assert lesson.next() == "Homework"


def test_answers_are_exported_merged_and_erased(lesson, klass):
    ada, ben, cy = klass.students
    for student in (ben, cy):
        student.browser.post(lesson.question, {"text": f"{student.name} says"})
    (exported,) = exporting.export(ben.row)["games"]["designer"]["exit_answers"]
    assert (exported["question"], exported["answer"]) == ("What surprised you?", "Ben says")
    for dropped in (ben, cy):
        merging.merge(klass.teacher.viewer, klass.id, keep_id=ada.id, drop_id=dropped.id, picked={})
    assert answers() == {"Ada": "Ben says"}
    erasing.erase(klass.teacher.viewer, klass.id, ids=[ada.id])
    assert answers() == {}
