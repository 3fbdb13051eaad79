from classroom.students.erasing import erase


def test_their_round_is_a_former_students(klass, table, ada, ben, cy):
    round = table.play({ben: 10, cy: 2})
    assert "Designer: <bdi>Ada</bdi>" in klass.teacher.browser.get(f"/{round}/").text
    erase(klass.teacher.viewer, klass.id, ids=[ada.id])
    assert "Designer: <bdi>A former student</bdi>" in klass.teacher.browser.get(f"/{round}/").text
