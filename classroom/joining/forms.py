from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from classroom.forms import NameField, OnceForm


class JoinForm(OnceForm):
    name = NameField(label=_("Your name"))
    own_device = forms.BooleanField(required=False)
    returning = forms.BooleanField(required=False)

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["name"].widget.attrs["autofocus"] = True
