from classroom.records.voiding import void_result
from classroom.students.erasing import erase
from designer.models.rounds import Sheet
from designer.practice import dealing
from designer.rounds import student_data
from tests.designer.tables.table import Table


def void(klass, round, student, voided=True):
    round_id = round.removeprefix("rounds/")
    void_result(klass.teacher.viewer, round_id, student_id=student.id, role="player", voided=voided)
    return klass.teacher.get(round)["designer_score"]


def test_an_erased_sheet_still_counts_for_the_designer_when_the_round_is_scored_again(klass):
    ada, ben, cy = klass.students
    round = klass.play_round({ada: 30, ben: 20, cy: 5})
    erase(klass.teacher.viewer, klass.id, ids=[cy.id])
    assert void(klass, round, ben) == 50
    assert void(klass, round, ben, voided=False) == 50
    assert void(klass, round, ada) == 30


def test_a_void_sheet_stays_out_once_it_is_erased(klass):
    ada, ben, cy = klass.students
    round = klass.play_round({ada: 30, ben: 20, cy: 5})
    void(klass, round, cy)
    erase(klass.teacher.viewer, klass.id, ids=[cy.id])
    assert void(klass, round, ben, voided=False) == 20


def test_an_erased_player_who_gave_up_still_costs_the_designer(klass):
    ada, ben, cy = klass.students
    dee = klass.add("Dee")
    table = Table(klass, [ada, ben, cy, dee], give_up=True).design()
    round = table.play({ben: 12, cy: 7, dee: None})
    erase(klass.teacher.viewer, klass.id, ids=[dee.id])
    assert void(klass, round, cy) == table.totals["Ada"] == 19


def test_a_round_is_locked_before_its_sheet_is_deleted(klass, monkeypatch):
    """A move in flight takes them in that order, and the other would deadlock with it."""
    ada, lock, sheets_when_locked = klass.students[0], student_data._lock, []
    dealing.deal(ada.viewer)
    monkeypatch.setattr(
        student_data,
        "_lock",
        lambda rounds: (
            sheets_when_locked.append(Sheet.objects.filter(round__in=rounds).count())
            or lock(rounds)
        ),
    )
    erase(klass.teacher.viewer, klass.id, ids=[ada.id])
    assert sheets_when_locked == [1]
    assert not Sheet.objects.exists()
