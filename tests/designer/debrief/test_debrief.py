import pytest
from django.urls import reverse

from designer.debrief.chart import BOTTOM, LEFT, RIGHT, TOP, chart
from designer.models.rounds import Sheet
from tests.cast import STRIPES, sweep
from tests.designer.debrief.rounds import WRONG_CORNER, page, played, three_sheets


@pytest.fixture
def round_id(klass):
    return three_sheets(klass)


def wall(klass, round_id, slide=None):
    if slide:
        klass.teacher.post(f"debriefs/{round_id}/show", slide=slide)
    return page(klass.teacher, "debrief", round_id)


def every_step(klass, round_id):
    """The wall at each place, from the first to the last."""
    walls = [wall(klass, round_id, next(iter(wall(klass, round_id).context["slides"])))]
    while not walls[-1].context["at_end"]:
        klass.teacher.post(f"debriefs/{round_id}/next")
        walls.append(wall(klass, round_id))
    return walls


def all_text(klass, round_id):
    return "".join(each.text for each in every_step(klass, round_id))


def numbers(response):
    return {
        str(each.cell): each.number for each in response.context["slide"]["board"] if each.number
    }


def test_next_goes_through_every_slide_and_every_question(klass, round_id):
    sweep()
    walls = every_step(klass, round_id)
    names = [each.context["slide"]["name"] for each in walls]
    questions = walls[-1].context["slide"]["questions"]
    fixed = ["theories", "rules", "pattern", "marks", "podium", "asked", "wrong", "scores"]
    assert names == [*fixed, *["replay"] * 3, *["machine"] * (questions + 1)]
    assert "Each column is one symbol." in walls[2].text
    assert list(numbers(walls[8])) == ["a1"]
    assert numbers(walls[9]) == {"a1": 1, "b1": 2, "c1": 2}
    first_guesses = [
        each for each in walls[11].context["slide"]["board"] if each.state == "believed"
    ]
    assert len(first_guesses) == 35
    assert all(25 <= each.number <= 99 for each in first_guesses)


def test_the_ends_hold(klass, round_id):
    klass.teacher.post(f"debriefs/{round_id}/show", slide="theories")
    assert klass.teacher.post(f"debriefs/{round_id}/back")["slide"] == "theories"
    klass.teacher.post(f"debriefs/{round_id}/show", slide="machine")
    assert klass.teacher.post(f"debriefs/{round_id}/next")["slide"] == "machine"
    assert "still playing" in wall(klass, round_id).text


def test_heat_maps_count_the_sheets_that_are_not_void(klass, round_id):
    klass.set(shown="everyone")
    asked = {"a1": 3, "b1": 1, "c1": 1, "a2": 1, "b2": 1, "d4": 1, "e5": 1}
    assert numbers(wall(klass, round_id, "asked")) == asked
    assert numbers(wall(klass, round_id, "wrong"))["f6"] == 2
    Sheet.objects.filter(student=klass.students[2].id).update(voided=True)
    assert numbers(wall(klass, round_id, "wrong")) == {"f6": 1}


def test_a_written_rule_shows_only_while_it_is_picked(klass, round_id):
    ben = klass.students[1]
    assert "Stripes" not in all_text(klass, round_id)
    klass.teacher.post(f"debriefs/{round_id}/pick-rule", student=ben.id)
    text = all_text(klass, round_id)
    assert "&lt;b&gt;Stripes" in text
    assert "Something rude" not in text
    wall(klass, round_id, "rules")
    view = klass.teacher.post(f"debriefs/{round_id}/pick-rule", student=ben.id, picked=False)
    assert view["slide"] == "rules"
    assert "Stripes" not in all_text(klass, round_id)


def test_the_weakest_is_neither_named_nor_found_by_crossing_off(klass, round_id):
    cy = klass.students[2]
    sweep()
    klass.teacher.post(f"debriefs/{round_id}/pick-rule", student=cy.id)
    klass.teacher.post(f"debriefs/{round_id}/replay", student=cy.id)
    walls = every_step(klass, round_id)
    slides = {each.context["slide"]["name"]: each.context["slide"] for each in walls}
    assert not any(">Cy<" in each.text or cy.id in each.text for each in walls)
    assert [row["name"] for row in slides["scores"]["best"]] == ["Ada"]
    assert {dot.score for dot in slides["scores"]["chart"].dots} == {33}
    assert slides["replay"]["score"] is None
    assert {square.state for square in slides["replay"]["board"]} == {"revealed", ""}
    assert "average" not in slides["machine"]


def test_in_a_full_class_every_score_is_a_dot_and_only_the_top_few_have_names(klass):
    students = [*klass.students, *(klass.add(f"Pupil {n}") for n in range(6))]
    round_id = klass.play_round({each: 30 - n for n, each in enumerate(students)}).split("/")[1]
    slide = wall(klass, round_id, "scores").context["slide"]
    assert len(slide["chart"].dots) == 9
    assert [row["score"] for row in slide["best"]] == [30, 29, 28, 27, 26]


@pytest.mark.parametrize("how", ["switch", "aliases", "own"])
def test_names_can_be_kept_off_the_wall(klass, round_id, how):
    klass.teacher.post(f"debriefs/{round_id}/pick-rule", student=klass.students[0].id)
    assert ">Ada<" in all_text(klass, round_id)
    if how == "switch":
        klass.teacher.post(f"debriefs/{round_id}/hide-names", hidden=True)
        assert ">Ada<" not in page(klass.teacher, "lead-debrief", round_id).text
    else:
        klass.set(**({"aliases": True} if how == "aliases" else {"shown": "own"}))
    text = all_text(klass, round_id)
    assert not any(f">{each.name}<" in text for each in klass.students)


def test_hidden_words_and_a_hidden_pattern_stay_off_the_wall(klass, round_id):
    sweep()
    klass.teacher.post(f"rounds/{round_id}/hide", words=True)
    text = all_text(klass, round_id)
    assert "Deckchair" not in text
    assert "Each column is one symbol." not in text
    klass.teacher.post(f"rounds/{round_id}/hide", pattern=True, words=False)
    assert wall(klass, round_id).context["slide"]["name"] == "scores"
    text = all_text(klass, round_id)
    assert "data-mark" not in text
    assert "Deckchair" not in text
    klass.teacher.post(f"debriefs/{round_id}/replay", status=400)


def test_a_round_that_nobody_played_still_has_a_debrief(klass):
    round_id = played(klass, {})
    sweep()
    names = {each.context["slide"]["name"] for each in every_step(klass, round_id)}
    assert names == {"theories", "pattern", "podium", "machine"}
    page(klass.teacher, "lead-debrief", round_id)


def test_a_sheet_without_questions_or_a_rule(klass):
    ada = klass.students[0]
    round_id = played(klass, {ada: ([], STRIPES, "")})
    assert "Nobody asked" in all_text(klass, round_id)
    klass.teacher.post(f"debriefs/{round_id}/pick-rule", status=400, student=ada.id)
    klass.teacher.post(f"debriefs/{round_id}/replay", status=400, student=klass.students[1].id)
    klass.teacher.post(f"debriefs/{round_id}/show", status=400, slide="nonsense")


def test_starting_it_moves_the_projector(klass, round_id):
    klass.teacher.browser.post(reverse("lead-debrief", args=[round_id]))
    assert klass.teacher.get(f"classes/{klass.id}")["wall"] == reverse("debrief", args=[round_id])


def test_it_is_for_the_classs_teacher_and_a_scored_round(klass, other_class, round_id):
    for name in ("debrief", "lead-debrief"):
        page(klass.students[0], name, round_id, status=403)
        page(other_class.teacher, name, round_id, status=404)
    for person in (klass.students[0], other_class.teacher):
        person.get(f"debriefs/{round_id}", status=404)
        person.post(f"debriefs/{round_id}/next", status=404)
    running = klass.start_round().removeprefix("rounds/")
    page(klass.teacher, "debrief", running, status=409)
    klass.teacher.post(f"debriefs/{running}/next", status=409)


def test_every_possible_result_falls_inside_the_chart():
    drawn = chart([(0, -36), (0, 36), (36, 0), (7, -29), (7, -29)], (9, 27))
    assert all(LEFT <= dot.x <= RIGHT and TOP <= dot.y <= BOTTOM for dot in drawn.dots)
    assert sorted(dot.sheets for dot in drawn.dots) == [1, 1, 1, 2]


def test_heat_maps_of_two_sheets_leave_out_a_private_one(klass):
    ada, ben, _ = klass.students
    round_id = played(klass, {ada: (["a1"], STRIPES, ""), ben: (["b1 b2"], WRONG_CORNER, "")})
    assert numbers(wall(klass, round_id, "asked")) == {"a1": 1}
    assert "Private scores are left out" in wall(klass, round_id, "wrong").text
    klass.set(shown="everyone")
    assert numbers(wall(klass, round_id, "wrong")) == {"f6": 1}
    klass.set(shown="own")
    assert not {"asked", "wrong"} & set(wall(klass, round_id).context["slides"])
