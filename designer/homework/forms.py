from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from designer.homework.times import moment
from designer.studio.editor import DesignForm

YEARS = range(2000, 3000)


class LocalTime(forms.Field):
    """In the active time zone. Django's own field refuses the hours in which clocks change."""

    widget = forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")

    def __init__(self, *, late: bool, **options: Any) -> None:
        super().__init__(**options)
        self.late = late

    def to_python(self, value: Any) -> datetime | None:
        if not value:
            return None
        try:
            local = datetime.fromisoformat(value.strip())
        except ValueError:
            local = None
        if local is None or local.tzinfo or local.year not in YEARS:
            raise forms.ValidationError(_("Give a date and a time, such as 2030-09-24 16:30."))
        return moment(local, ZoneInfo(timezone.get_current_timezone_name()), late=self.late)


class TimesForm(forms.Form):
    opens = LocalTime(
        label=_("Opens"), help_text=_("Leave it empty to open now."), late=False, required=False
    )
    closes = LocalTime(
        label=_("Closes"), help_text=_("It is scored then, with nobody online."), late=True
    )


class HomeworkForm(TimesForm, DesignForm):
    disguised = forms.BooleanField(
        label=_("Give each student their own copy"),
        help_text=_("Turned, with its symbols swapped, so a shared screenshot is worth little."),
        initial=True,
        required=False,
    )
    blanks = forms.BooleanField(
        label=_("Allow blanks"), help_text=_("An empty cell scores 0."), required=False
    )


class LongerForm(forms.Form):
    student = forms.ChoiceField()
    until = LocalTime(label=_("Until"), late=True)

    def __init__(self, students: list[tuple[str, str]], *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["student"] = forms.ChoiceField(
            label=_("Student"), choices=[("", _("Choose…")), *students]
        )
