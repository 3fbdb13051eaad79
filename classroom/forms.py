"""The one way to handle a form:

form = SomeForm(posted(request))
if form.is_valid():
    with refusals_on(form):
        return redirect(...)
return render_in_class(request, classroom, template, {"form": form})
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from django import forms
from django.core.exceptions import NON_FIELD_ERRORS
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom.models.classes import AGES, LONGEST_NAME
from common import typed
from common.refusals import Invalid, NotOpen, Stale, Throttled, TooLarge
from live import ids, receipts, wire
from live.viewers import Viewer

ON_FORMS = (Invalid, NotOpen, Stale, TooLarge, Throttled)


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


@contextmanager
def refusals_on(form: forms.BaseForm) -> Iterator[None]:
    """Put a refusal on the form, which is then shown again with what was typed."""
    try:
        yield
    except ON_FORMS as refusal:
        form.add_error(None, forms.ValidationError(wire.translate(refusal.text), refusal.code))


def status_of(form: forms.BaseForm) -> int:
    refused = (kind for kind in ON_FORMS if form.has_error(NON_FIELD_ERRORS, kind.code))
    return next(refused, Invalid).status if form.errors else 200


class Words(forms.CharField):
    """Tidied as typed text is everywhere else."""

    def __init__(
        self,
        longest: int,
        *,
        rows: int = 2,
        tidy: Callable[..., str] = typed.one_line,
        **options: Any,
    ) -> None:
        attributes = {"dir": "auto", "autocomplete": "off"}
        widget = forms.Textarea({"rows": rows, **attributes}) if rows > 1 else None
        super().__init__(
            max_length=longest, widget=widget or forms.TextInput(attributes), **options
        )
        self.tidy = partial(tidy, longest=longest)

    def to_python(self, value: Any) -> str:
        try:
            return self.tidy(value or "")
        except Invalid as refusal:
            raise forms.ValidationError(wire.translate(refusal.text)) from None


class NameField(Words):
    """A name in any script."""

    def __init__(self, **options: Any) -> None:
        super().__init__(LONGEST_NAME, rows=1, tidy=typed.name, **options)


def _ages() -> list[tuple[int | str, str]]:
    youngest, *between, oldest = AGES
    return [
        ("", gettext("Not set: taken to be %(age)s") % {"age": youngest}),
        (youngest, gettext("%(age)s or younger") % {"age": youngest}),
        *((age, str(age)) for age in between),
        (oldest, gettext("%(age)s or older") % {"age": oldest}),
    ]


class AgeField(forms.TypedChoiceField):
    def __init__(self, **options: Any) -> None:
        label = _("Age of most students")
        super().__init__(
            label=label, choices=_ages, coerce=int, empty_value=None, required=False, **options
        )


class NameForm(forms.Form):
    name = NameField(label=_("Name"))

    def __init__(self, *args: Any, label: str = "", **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["name"].label = label or self.fields["name"].label


class NewClassForm(NameForm):
    age = AgeField()


class OnceForm(forms.Form):
    """Its key makes sending the form twice the same as sending it once."""

    key = forms.RegexField(
        r"^[\w-]{1,100}$", initial=ids.new_id, required=False, widget=forms.HiddenInput
    )

    def once(self, viewer: Viewer, route: str, make: Callable[[], str]) -> str:
        return receipts.make_once(viewer.id, route, self.cleaned_data["key"], make)


class ChangesForm(forms.Form):
    """For settings that may change while its page is open. Only what was changed is saved."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        # The page carries what it first showed. A POST without that is compared with `initial`.
        carried = any(name.startswith("initial-") for name in self.data)
        for field in self.fields.values():
            field.show_hidden_initial = carried or not self.is_bound

    @property
    def changes(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in self.changed_data}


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
