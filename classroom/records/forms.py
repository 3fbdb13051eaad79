"""The teacher's choices for a grade, and for its Canvas or Moodle file."""

from dataclasses import fields, replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from classroom import gradebook
from classroom.games import Game
from classroom.gradebook import Basis, Missed, Policy
from classroom.gradebook.tables import MOODLE_IDS
from classroom.rosters.roster import Role
from live import wire

DEFAULTS = Policy()
TAKING_PART = (Basis.PARTICIPATION, _("Taking part"))
AVERAGE = (Basis.AVERAGE, _("Average score as a player"))
OUTCOMES = (
    Basis.OUTCOMES,
    _("Wins: a draw earns three quarters, and a loss half"),
)
# By what a game is ranked by. The first is the default.
BASES = {"points": [AVERAGE, TAKING_PART], "wins": [OUTCOMES, AVERAGE, TAKING_PART]}
MOODLES_MAXIMUM = 100


class PolicyForm(forms.Form):
    """How scores become a grade. A field that a subclass leaves out has its default."""

    out_of = forms.FloatField(
        label=_("Points possible"), min_value=0.01, max_value=1_000_000, initial=DEFAULTS.out_of
    )
    basis = forms.ChoiceField(label=_("Grade by"), widget=forms.RadioSelect)
    missed = forms.ChoiceField(
        label=_("A missed round is"),
        choices=[
            (Missed.EXCUSED, _("Excused: it is left out")),
            (Missed.MISSING, _("Missing: it counts as 0")),
        ],
        initial=DEFAULTS.missed,
        widget=forms.RadioSelect,
    )
    full_marks = forms.FloatField(
        label=_("Average that earns full marks"),
        help_text=_("Lower it to make the grades kinder."),
        min_value=0.01,
        max_value=1000,
        initial=DEFAULTS.full_marks,
    )
    drop_lowest = forms.IntegerField(
        label=_("Lowest rounds to drop"), min_value=0, max_value=1000, initial=DEFAULTS.drop_lowest
    )
    floor = forms.FloatField(
        label=_("Lowest grade, in per cent"), min_value=0, max_value=100, initial=DEFAULTS.floor
    )
    designer_points = forms.BooleanField(
        label=_("Count Designers’ points in the average"), required=False, initial=False
    )

    def __init__(self, *args: Any, ranked_by: str, **options: Any) -> None:
        super().__init__(*args, **options)
        self._offer("basis", BASES[ranked_by])

    def _offer(self, name: str, choices: list[Any]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices

    def policy(self) -> Policy:
        names = (field.name for field in fields(Policy))
        return Policy(**{name: self.cleaned_data[name] for name in names if name in self.fields})


class GradesForm(PolicyForm):
    """A named grade for some of a term's rounds."""

    title = forms.CharField(label=_("Name of the grade"), max_length=120)
    rounds = forms.MultipleChoiceField(
        label=_("Rounds to grade"),
        widget=forms.CheckboxSelectMultiple,
        error_messages={
            "required": _("Pick at least one round to grade."),
            "invalid_choice": _("The rounds have changed since you opened this page. Pick again."),
        },
    )

    def __init__(self, posted: Any, term: gradebook.Term, game: Game, *, title: str) -> None:
        """With nothing posted it holds the defaults, so that there is a preview from the start."""
        defaults = {name: field.initial for name, field in self.base_fields.items()}
        bases, rounds = BASES[game.ranked_by], [each.key for each in term.rounds]
        defaults |= {"title": title, "basis": bases[0][0], "rounds": rounds}
        super().__init__(posted or defaults, ranked_by=game.ranked_by)
        self.term = term
        self._offer("rounds", [(each.key, each.title) for each in term.rounds])

    def picked(self) -> list[gradebook.Round]:
        return [each for each in self.term.rounds if each.key in self.cleaned_data["rounds"]]

    def grades(self) -> list[gradebook.Grade]:
        return gradebook.grade(replace(self.term, rounds=self.picked()), self.policy())


class GradeFileForm(GradesForm):
    target = forms.ChoiceField(
        label=_("Gradebook"),
        choices=[("canvas", "Canvas"), ("moodle", "Moodle")],
        initial="canvas",
    )
    moodle_id = forms.ChoiceField(label=_("Moodle knows students by"), required=False, initial="")

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        ids = [(role, wire.translate(role.label)) for role in MOODLE_IDS]
        self._offer("moodle_id", [("", _("The id that most of them have")), *ids])

    @property
    def needs_maximum_set(self) -> bool:
        """Moodle's file cannot say what a grade is out of."""
        chosen = self.cleaned_data
        return bool(chosen["target"] == "moodle" and chosen["out_of"] != MOODLES_MAXIMUM)

    def export(self, grades: list[gradebook.Grade]) -> gradebook.Export:
        chosen = self.cleaned_data
        if chosen["target"] == "canvas":
            return gradebook.canvas_export(grades, title=chosen["title"], out_of=chosen["out_of"])
        by = Role(chosen["moodle_id"]) if chosen["moodle_id"] else None
        return gradebook.moodle_export(grades, title=chosen["title"], by=by)
