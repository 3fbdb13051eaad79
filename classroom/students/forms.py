from django import forms
from django.utils.translation import gettext_lazy as _

from classroom.forms import NameField
from classroom.models import Student

MOST_EXTRA_TIME = 200


class StudentForm(forms.ModelForm[Student]):
    name = NameField(label=_("Name"))
    extra_time = forms.IntegerField(
        label=_("Extra time, in per cent"),
        help_text=_("Added to timers from the next round on. Classmates are not told."),
        min_value=0,
        max_value=MOST_EXTRA_TIME,
    )

    class Meta:
        model = Student
        fields = ["name", "hidden", "extra_time"]
        labels = {"hidden": _("Hide this name")}
        help_texts = {"hidden": _("Classmates and the projector see an alias instead.")}
