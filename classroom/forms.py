"""What the classroom's forms share."""

from typing import Any

from django import forms
from django.http import HttpRequest

from classroom.models.classes import LONGEST_NAME
from common import typed
from common.refusals import Refusal
from live import ids, wire


class NameField(forms.CharField):
    """A name in any script, tidied as everywhere else."""

    def __init__(self, **options: Any) -> None:
        widget = forms.TextInput({"dir": "auto", "autocomplete": "off"})
        super().__init__(max_length=LONGEST_NAME, widget=widget, **options)

    def to_python(self, value: Any) -> str:
        try:
            return typed.name(value or "", longest=LONGEST_NAME)
        except Refusal as refusal:
            raise forms.ValidationError(wire.translate(refusal.text)) from None


def posted_ids(request: HttpRequest, name: str) -> list[str]:
    """The ids in a field, which may be repeated or hold several. Junk is left out."""
    return [
        word
        for value in request.POST.getlist(name)
        for word in value.split()[:1000]
        if len(word) == ids.LENGTH and set(word) <= set(ids.ALPHABET)
    ]


def posted_id(request: HttpRequest, name: str) -> str:
    return next(iter(posted_ids(request, name)), "")
