"""A rule's symbols are those of the picture that it stands beside."""

import re
from itertools import permutations

import pytest
from django.urls import reverse

from designer.models.rounds import Round, Sheet
from designer.rules.disguise import Disguise
from tests.cast import STRIPES, settle

RINGS = ("AAAAAA", "ABBBBA", "ABCCBA", "ABCCBA", "ABBBBA", "AAAAAA")
RULE = "A frame of [A], then [B], with [C] in the middle. [G] is no symbol."


def test_every_shuffle_renames_a_rule_as_it_does_the_grid():
    for shuffle in permutations("ABCDEF"):
        disguise = Disguise(1, "".join(shuffle))
        copy, rule = disguise.show(RINGS), disguise.show_rule(RULE)
        frame, ring, middle = (copy[n][n] for n in range(3))
        assert rule.startswith(f"A frame of [{frame}], then [{ring}], with [{middle}] in")
        assert disguise.undo_rule(rule) == RULE


@pytest.fixture
def round(klass):
    """Ada's copy is turned, and shows A as B, B as C and C as A."""
    path, ada = klass.start_round(RINGS, rule=RULE), klass.students[0]
    Round.objects.update(disguised=True)
    ada.post(f"{path}/draft", cells={})
    Sheet.objects.update(quarters=1, shuffle="BCADEF")
    assert "original" not in ada.post(f"{path}/hand-in", grid=STRIPES, rule="[B] outside")
    klass.teacher.post(f"{path}/close")
    settle()
    return path


def test_each_viewer_gets_the_rule_of_their_own_picture(klass, round):
    view = klass.students[0].get(round)
    assert view["solution"][2] == "BCAACB"
    assert view["rule"] == "A frame of [B], then [C], with [A] in the middle. [G] is no symbol."
    assert view["original"] == {"grid": list(RINGS), "rule": RULE, "quarters": 1}
    for other in (klass.students[1], klass.teacher):
        view = other.get(round)
        assert (view["solution"], view["rule"]) == (list(RINGS), RULE)
        assert "original" not in view


def test_the_original_is_hidden_with_the_pattern_or_its_words(klass, round):
    klass.teacher.post(f"{round}/hide", words=True)
    assert klass.students[0].get(round)["original"]["rule"] is None
    klass.teacher.post(f"{round}/hide", pattern=True)
    assert "original" not in klass.students[0].get(round)


def test_a_players_rule_is_changed_back_beside_the_designers_pattern(klass, round):
    ada, teacher, debrief = klass.students[0], klass.teacher, round.replace("rounds", "debriefs")
    teacher.post(f"{debrief}/pick-rule", student=ada.id, picked=True)
    teacher.post(f"{debrief}/show", slide="rules")
    id = round.removeprefix("rounds/")
    pages = [
        ada.browser.get(reverse("replay", args=[id, ada.id])),
        *(teacher.browser.get(reverse(name, args=[id])) for name in ("debrief", "lead-debrief")),
    ]
    for page in pages:
        assert set(
            re.findall(r'data-mark="(.)"><svg[^<]*<use[^<]*</svg></span> outside', page.text)
        ) == {"A"}
    assert ada.get(round)["sheet"]["rule"] == "[B] outside"
