from dataclasses import asdict
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from classroom.records.forms import PolicyForm
from lti.grades import policies
from lti.models import Course


class HomeworkForm(PolicyForm):
    sends = forms.BooleanField(
        label=_("Send each homework’s grades when it closes"), required=False
    )
    drop_lowest = designer_points = None  # type: ignore[assignment]  # A homework is one round.

    def __init__(self, course: Course, posted: Any = None) -> None:
        initial = asdict(policies.for_homework(course))
        initial["sends"] = course.sends_homework_since is not None
        super().__init__(posted, initial=initial, ranked_by="points")
