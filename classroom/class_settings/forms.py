from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from classroom.forms import NameField
from classroom.models import Classroom


@cache
def _zones() -> list[tuple[str, str]]:
    names = (available_timezones() | {"UTC"}) - {"Factory", "localtime"}
    return [(name, name.replace("_", " ")) for name in sorted(names)]


class SettingsForm(forms.ModelForm[Classroom]):
    name = NameField(label=_("Name of the class"))
    time_zone = forms.ChoiceField(label=_("Time zone"), choices=_zones)
    language = forms.ChoiceField(
        label=_("Language"),
        choices=settings.LANGUAGES,
        help_text=_("Of the class’s pages, for you and your students."),
    )

    class Meta:
        model = Classroom
        fields = [
            *("name", "time_zone", "language", "shown"),
            *("aliases", "designer_points_count", "approves_newcomers"),
        ]
        widgets = {"shown": forms.RadioSelect}
        labels = {
            "shown": _("What students and the projector see"),
            "aliases": _("Show aliases instead of names"),
            "designer_points_count": _("Designers’ points count in the total"),
            "approves_newcomers": _("New names wait until I let them in"),
        }
        help_texts = {
            "shown": _("On leaderboards, in results and in the debrief. You always see everyone."),
            "aliases": _("Such as “Otter 7”. You still see the names."),
            "approves_newcomers": _(
                "Each new round or game turns this on, because a second seat could be used to "
                "peek. With a class list, new names always wait."
            ),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # A round may turn it on while the page is open. Saving a new name must not undo that.
        self.fields["approves_newcomers"].show_hidden_initial = True
