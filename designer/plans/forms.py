from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from classroom import games, lookups
from classroom.forms import OnceForm, Words, refusals_on
from common import typed
from designer.patterns.pattern import LONGEST_TITLE
from designer.plans.plan import (
    LONGEST_NOTES,
    LONGEST_OBJECTIVE,
    LONGEST_QUESTION,
    OPTIONS,
    RANGES,
    Kind,
    Step,
)
from designer.studio.editor import posted_design
from designer.studio.forms import NeedsRuleField, head_starts
from live import wire
from live.viewers import Viewer


class AboutForm(forms.Form):
    title = Words(LONGEST_TITLE, rows=1, label=_("Title"))
    objective = Words(
        LONGEST_OBJECTIVE,
        label=_("Objective"),
        help_text=_("What students will be able to do by the end."),
        required=False,
    )


class GiveForm(forms.Form):
    classes = forms.MultipleChoiceField(
        label=_("Classes"),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Tick at least one class.")},
    )
    rest = forms.BooleanField(label=_("With the rest of its unit"), required=False)

    def __init__(self, teacher: Viewer, data: QueryDict | None, *, has_rest: bool) -> None:
        super().__init__(data)
        self.taught = lookups.classes_of(teacher)
        field: Any = self.fields["classes"]
        field.choices = [(each.id, str(each)) for each in self.taught]
        field.initial = [self.taught[0].id] if len(self.taught) == 1 else []
        if not has_rest:
            del self.fields["rest"]


def _number(name: str, label: Any, **options: Any) -> forms.IntegerField:
    limits = RANGES[name]
    return forms.IntegerField(label=label, min_value=limits[0], max_value=limits[-1], **options)


def _switch(label: Any, help_text: Any = "") -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


def _games() -> list[tuple[str, str]]:
    return [(game.slug, wire.translate(game.name)) for game in games.offered() if game.pairing]


class StepForm(OnceForm):
    """It keeps only the fields of its kind of step."""

    seen = forms.IntegerField(widget=forms.HiddenInput, required=False)
    question = Words(LONGEST_QUESTION, label=_("Question"))
    game = forms.ChoiceField(label=_("Game"), choices=_games)
    minutes = _number("minutes", _("Minutes of the lesson"))
    timer = _number("timer", _("Timer, in minutes"), help_text=_("0 for no timer."))
    given = forms.ChoiceField(label=_("Given cells"), choices=head_starts, required=False)
    table_size = _number("table_size", _("Students at a table"))
    symbols = _number("symbols", _("Symbols"))
    design_minutes = _number("design_minutes", _("Minutes to design"))
    round_minutes = _number("round_minutes", _("Minutes for each round"))
    days = _number("days", _("Days until it closes"))
    recolour = _switch(_("Swap its symbols for each class"))
    turn = _switch(
        _("Turn it for each class"), _("Cells such as b3 in your notes are turned with it.")
    )
    own_copies = _switch(_("Give each student their own copy"))
    needs_rule = NeedsRuleField()
    warm_up = _switch(_("Warm-up"), _("Stays off the leaderboard."))
    in_teams = _switch(_("Play in teams"), _("If the class has teams."))
    notes = Words(
        LONGEST_NOTES,
        rows=4,
        tidy=typed.paragraphs,
        label=_("Notes for the teacher"),
        help_text=_("What to say, what they will get wrong, and what to ask then."),
        required=False,
    )

    def __init__(self, kind: Kind, data: QueryDict | None, **options: Any) -> None:
        super().__init__(data, **options)
        self.kind, self.has_pattern = kind, "pattern" in OPTIONS[kind]
        wanted = {"key", "seen", "minutes", "notes", *OPTIONS[kind]}
        self.fields = {name: field for name, field in self.fields.items() if name in wanted}

    def clean(self) -> None:
        if self.has_pattern:
            with refusals_on(self):
                self.cleaned_data["pattern"] = posted_design(self.data)

    def step(self) -> Step:
        names = ("minutes", "notes", *OPTIONS[self.kind])
        return Step(self.kind, **{name: self.cleaned_data[name] for name in names})
