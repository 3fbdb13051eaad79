from typing import Any

from django import forms
from django.contrib.auth.forms import (
    AuthenticationForm,
    BaseUserCreationForm,
    PasswordChangeForm,
    SetPasswordForm,
    UsernameField,
)
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from classroom.forms import NameField
from classroom.joining import throttle
from classroom.models import Teacher
from common.refusals import Throttled
from live import wire

NAME_LABEL = _("Your name, as students know you")
PASSWORD_HELP = _("At least 8 characters, and not a common password.")


class NewTeacherForm(BaseUserCreationForm[Teacher]):
    name = NameField(label=NAME_LABEL)

    class Meta:
        model = Teacher
        fields = ["name", "username"]
        field_classes = {"username": UsernameField}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].widget.attrs["autofocus"] = False
        self.fields["password1"].help_text = PASSWORD_HELP
        self.fields["password2"].help_text = ""

    def clean_username(self) -> str:
        return str(self.cleaned_data["username"]).lower()


class SignInForm(AuthenticationForm):
    error_messages = {"invalid_login": _("That username and password do not match. Try again.")}

    def clean_username(self) -> str:
        return str(self.cleaned_data["username"]).lower()

    def clean(self) -> dict[str, Any]:
        if self.errors or self.request is None:
            return self.cleaned_data
        paid = _pay_for_a_try(self.request, self.cleaned_data["username"])
        cleaned = super().clean()
        throttle.give_back(paid)
        return cleaned


class NewPasswordForm(SetPasswordForm):  # type: ignore[type-arg]  # Generic only in the stubs.
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["new_password1"].help_text = PASSWORD_HELP
        self.fields["new_password2"].help_text = ""


class ChangePasswordForm(NewPasswordForm, PasswordChangeForm):
    """A student at the teacher's unattended computer gets no free guesses here."""

    def __init__(self, request: HttpRequest, teacher: Teacher, *args: Any) -> None:
        super().__init__(teacher, *args)
        self.request, self.username = request, teacher.username
        self.fields["old_password"].widget.attrs["autofocus"] = False

    def clean_old_password(self) -> str:
        paid = _pay_for_a_try(self.request, self.username)
        password = super().clean_old_password()
        throttle.give_back(paid)
        return password


def _pay_for_a_try(request: HttpRequest, username: str) -> throttle.Budgets:
    """Beforehand, since many guesses could arrive while one is being hashed."""
    try:
        return throttle.pay(throttle.password_budgets(request, username))
    except Throttled as refusal:
        raise forms.ValidationError(wire.translate(refusal.text), code=refusal.code) from None
