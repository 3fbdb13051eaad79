"""The choices that go into a match."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from live import wire
from pattern_games.engine import AnyRules
from pattern_games.matches.starting import Terms
from pattern_games.models import Strength

Choices = Sequence[tuple[str, Any]]  # Each a value and its label, or a heading and its choices.

TURN_CLOCKS = (10, 20, 30, 60)


class TermsForm(forms.Form):
    def __init__(self, rules: AnyRules, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        self.rules = rules

    def add_terms(self) -> None:
        clocks = [
            (count, ngettext("%(count)s second", "%(count)s seconds", count) % {"count": count})
            for count in TURN_CLOCKS
        ]
        self.fields["turn_clock"] = forms.TypedChoiceField(
            label=_("Time for each turn"),
            choices=[("", _("No timer")), *clocks],
            coerce=int,
            empty_value=None,
            required=False,
            help_text=_("When it runs out, the turn is played at random."),
        )
        for name, option in self.rules.options.items():
            self.fields[name] = forms.BooleanField(
                label=wire.translate(option.title),
                required=False,
                help_text=wire.translate(option.help),
            )

    def add_counts(self) -> None:
        self.fields["counts"] = forms.TypedChoiceField(
            label=_("Counts for the leaderboard"),
            choices=[
                ("", _("Yes, unless a bot plays")),
                ("always", _("Yes, even against a bot")),
                ("never", _("No, it is a friendly")),
            ],
            coerce=lambda chosen: chosen == "always",
            empty_value=None,
            required=False,
        )

    def add_seats(self, labels: Sequence[str], people: Choices, *, needed: int) -> None:
        for number, label in enumerate(labels):
            blank = gettext("Choose…") if number < needed else gettext("Nobody")
            self.fields[f"seat_{number}"] = forms.ChoiceField(
                label=label,
                choices=[("", blank), *Strength.choices, *people],
                required=number < needed,
                # A live page must not reorder the names under a choice that was made.
                widget=forms.Select({"data-keep": True}),
            )

    def add_first(self, labels: Sequence[str]) -> None:
        self.fields["first"] = forms.TypedChoiceField(
            label=_("Who starts"),
            choices=[("", _("Draw lots")), *enumerate(labels)],
            coerce=int,
            empty_value=None,
            required=False,
        )

    def seated(self) -> list[str]:
        return [name for field, name in self.cleaned_data.items() if "seat_" in field and name]

    def terms(self) -> Terms:
        chosen = self.cleaned_data
        return Terms(
            game=self.rules.name,
            options={name: chosen[name] for name in self.rules.options},
            first=chosen.get("first"),
            turn_clock=chosen["turn_clock"],
            counts=chosen.get("counts"),
        )


class PairingForm(TermsForm):
    """Every field may be left out, which is the one click on the lesson's page."""

    def __init__(self, rules: AnyRules, *args: Any, **kwargs: Any) -> None:
        super().__init__(rules, *args, **kwargs)
        if len(rules.seats) > 1:
            self.fields["size"] = forms.TypedChoiceField(
                label=_("Players in each match"),
                choices=[(size, str(size)) for size in rules.seats],
                coerce=int,
                required=False,
            )
        self.fields["bot"] = forms.ChoiceField(
            label=_("An odd one out plays"), choices=Strength.choices, required=False
        )
        self.add_counts()
        self.add_terms()


class OneMatchForm(TermsForm):
    def __init__(self, rules: AnyRules, people: Choices, *args: Any, **kwargs: Any) -> None:
        super().__init__(rules, *args, **kwargs)
        labels = [gettext("Player %(number)s") % {"number": n + 1} for n in range(rules.seats[-1])]
        self.add_seats(labels, people, needed=rules.seats[0])
        self.add_first(labels)
        self.add_counts()
        self.add_terms()

    def clean(self) -> None:
        """Empty places are closed up, so the player who starts may get an earlier seat."""
        chosen = self.cleaned_data
        if (first := chosen.get("first")) is None or f"seat_{first}" not in chosen:
            return
        if chosen[f"seat_{first}"]:
            chosen["first"] = sum(bool(chosen.get(f"seat_{number}")) for number in range(first))
        else:
            problem = gettext("Nobody is Player %(number)s. Choose someone who plays.")
            self.add_error("first", problem % {"number": first + 1})


class ChallengeForm(TermsForm):
    def __init__(self, rules: AnyRules, people: Choices, *args: Any, **kwargs: Any) -> None:
        super().__init__(rules, *args, **kwargs)
        labels = [gettext("Play against"), gettext("A third player"), gettext("A fourth player")]
        self.add_seats(labels[: rules.seats[-1] - 1], people, needed=rules.seats[0] - 1)
        self.add_first([gettext("Me"), gettext("My opponent")])
        self.add_terms()
