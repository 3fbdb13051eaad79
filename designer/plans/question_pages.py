from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from classroom.forms import Words, posted, refusals_on
from classroom.rendering import render_in_class
from designer.plans import exit_questions
from live.access import for_the_room
from live.viewers import Viewer


class AnswerForm(forms.Form):
    text = Words(exit_questions.LONGEST_ANSWER, rows=5, label=_("Your answer"))


@for_the_room
def question(request: HttpRequest, viewer: Viewer, question_id: str) -> HttpResponse:
    asked = exit_questions.question_for(viewer, question_id)
    classroom = asked.activity.classroom
    if viewer.is_teacher:
        answers = {each.student_id: each.text for each in asked.answers.all()}
        students = classroom.by_name(classroom.students.enrolled())
        context = {
            "question": asked,
            "answers": [(each, answers[each.id]) for each in students if each.id in answers],
            "silent": [each for each in students if not (each.id in answers or each.is_removed)],
        }
        return render_in_class(request, classroom, "designer/plans/answers.html", context)
    own = asked.answers.filter(student=viewer.id).first()
    form = AnswerForm(
        posted(request) if viewer.is_student else None, initial={"text": own and own.text}
    )
    if form.is_valid():
        with refusals_on(form):
            exit_questions.answer(viewer, question_id, text=form.cleaned_data["text"])
            return redirect(asked.activity)
    context = {"question": asked, "own": own, "form": form}
    return render_in_class(request, classroom, "designer/plans/question.html", context)
