from collections.abc import Sequence
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classroom.models import Classroom
from designer.homework.times import moment
from designer.studio.editor import DesignForm
from designer.studio.forms import NeedsRuleField

YEARS = range(2000, 3000)


class LocalTime(forms.Field):
    """In the active time zone. Django's own field refuses the hours in which clocks change."""

    widget = forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")

    def __init__(self, *, late: bool, **options: Any) -> None:
        super().__init__(**options)
        self.late = late

    def to_python(self, value: Any) -> datetime | None:
        return self.moment_in(ZoneInfo(timezone.get_current_timezone_name()), value)

    def moment_in(self, zone: ZoneInfo, value: str | None) -> datetime | None:
        if not value:
            return None
        try:
            local = datetime.fromisoformat(value.strip())
        except ValueError:
            local = None
        if local is None or local.tzinfo or local.year not in YEARS:
            raise forms.ValidationError(_("Give a date and a time, such as 2030-09-24 16:30."))
        return moment(local, zone, late=self.late)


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
    needs_rule = NeedsRuleField()

    def __init__(self, others: Sequence[Classroom], *args: Any, **options: Any) -> None:
        """`others` are the teacher's other classes."""
        super().__init__(*args, **options)
        self.others = others
        self.fields["also"] = forms.MultipleChoiceField(
            label=_("Also set it for"),
            help_text=_("Each class gets these times in its own time zone."),
            choices=[(each.id, str(each)) for each in others],
            widget=forms.CheckboxSelectMultiple,
            required=False,
            error_messages={"invalid_choice": _("One of those classes is no longer yours.")},
        )

    @property
    def also(self) -> list[Classroom]:
        return [each for each in self.others if each.id in self.cleaned_data["also"]]

    def options_for(self, classroom: Classroom) -> dict[str, Any]:
        options = {name: self.cleaned_data[name] for name in ("disguised", "blanks", "needs_rule")}
        return options | {
            name: field.moment_in(classroom.zone, self.data.get(name))
            for name, field in self.fields.items()
            if isinstance(field, LocalTime)
        }


class LongerForm(forms.Form):
    student = forms.ChoiceField()
    until = LocalTime(label=_("Until"), late=True)

    def __init__(self, students: list[tuple[str, str]], *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["student"] = forms.ChoiceField(
            label=_("Student"), choices=[("", _("Choose…")), *students]
        )
