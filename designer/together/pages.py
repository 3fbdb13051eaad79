import secrets

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from classroom import lookups
from classroom.forms import OnceForm, posted, refusals_on
from classroom.rendering import render_in_class
from classroom.whereabouts import Others
from designer.patterns.generator import DIFFICULTIES
from designer.studio.editor import DesignForm, editor_context
from designer.studio.forms import GivenField
from designer.together import starting
from live import wire
from live.access import for_teachers
from live.viewers import Viewer


class SecretForm(OnceForm):
    difficulty = forms.ChoiceField(
        label=_("How hard?"),
        choices=lambda: [(name, wire.translate(label)) for name, label in DIFFICULTIES.items()],
        initial=next(iter(DIFFICULTIES)),
        widget=forms.RadioSelect,
    )
    given = GivenField()


class OwnForm(DesignForm):
    given = GivenField()


@for_teachers
def new_together(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    classroom, own = lookups.taught_class(viewer, class_id), "own" in request.GET
    form = (OwnForm if own else SecretForm)(posted(request))
    design = form.design if isinstance(form, OwnForm) and form.is_valid() else None
    if form.is_valid():
        chosen, others = form.cleaned_data, Others.for_form(request.POST)
        design = design or starting.secret_design(secrets.SystemRandom(), chosen["difficulty"])

        def start() -> str:
            return starting.start(viewer, class_id, design, given=chosen["given"], others=others).id

        with refusals_on(form):
            made = form.once(viewer, f"classes/{class_id}/together", start)
            return redirect("round" if own else "round-projector", made)
    context = {"form": form, "editor": own and editor_context(viewer, design, classroom=classroom)}
    return render_in_class(request, classroom, "designer/together/new.html", context)
