import pytest

from classroom.class_settings.editing import set_archived
from classroom.lessons.running import end_lesson
from classroom.students.editing import remove
from classroom.students.erasing import erase
from classroom.students.newcomers import let_all_in, turn_away
from tests.cast import settle
from tests.classroom.devices import Device, joined


def lands_on(device):
    settle()
    return device.get("/home/", follow=True).text


@pytest.fixture
def dee(klass):
    klass.set(approves_newcomers=True)
    return joined(klass, "Dee")


def test_a_newcomer_who_is_turned_away_is_told_and_nobody_else_is(klass, dee):
    eve = joined(klass, "Eve")
    turn_away(klass.teacher.viewer, klass.id, ids=[dee.me])
    assert "Your teacher did not let you in" in lands_on(dee)
    assert "Your teacher will let you in" in lands_on(eve)
    assert 'id="farewell"' not in lands_on(Device())


def test_they_are_told_in_the_classs_language(klass, dee):
    klass.set(language="es")
    turn_away(klass.teacher.viewer, klass.id, ids=[dee.me])
    assert "no te ha dejado entrar" in lands_on(dee)


def test_archiving_the_class_turns_away_those_who_wait(klass, dee):
    set_archived(klass.teacher.viewer, klass.id, archived=True)
    assert "Your teacher did not let you in" in lands_on(dee)


@pytest.mark.parametrize("erased", [False, True])
def test_a_student_who_is_taken_out_is_told(klass, dee, erased):
    let_all_in(klass.teacher.viewer, klass.id, ids=[dee.me])
    if erased:
        erase(klass.teacher.viewer, klass.id, ids=[dee.me])
    else:
        remove(klass.teacher.viewer, klass.id, dee.me)
    assert "has taken you out of the class" in lands_on(dee)


def test_it_is_forgotten_once_the_device_has_joined_again(klass, dee):
    turn_away(klass.teacher.viewer, klass.id, ids=[dee.me])
    settle()
    dee.join(klass.row, "Dee Okafor")
    end_lesson(klass.teacher.viewer, klass.id)
    page = lands_on(dee)
    assert "Join your class" in page
    assert 'id="farewell"' not in page
