from typing import Any

from django.contrib.auth.forms import AuthenticationForm, BaseUserCreationForm
from django.utils.translation import gettext_lazy as _

from classroom.models import Teacher


class NewTeacherForm(BaseUserCreationForm[Teacher]):
    class Meta:
        model = Teacher
        fields = ["name", "username"]
        labels = {"name": _("Your name, as students know you")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, label_suffix="", **kwargs)
        self.fields["password1"].help_text = _("At least 8 characters, and not a common password.")
        self.fields["password2"].help_text = ""

    def clean_username(self) -> str:
        return str(self.cleaned_data["username"]).lower()


class SignInForm(AuthenticationForm):
    error_messages = {"invalid_login": _("That username and password do not match. Try again.")}

    def clean_username(self) -> str:
        return str(self.cleaned_data["username"]).lower()
