"""The debrief as a feed. Its view says only where the teacher is: pages draw the rest."""

from collections.abc import Collection

from typing_extensions import TypedDict

from classroom import lookups
from designer.debrief import leading
from designer.debrief.deck import Deck
from designer.models.debrief import WITHOUT_DEBRIEF
from designer.models.rounds import Round
from live.access import Who
from live.feeds import Action, Feed
from live.ids import Id
from live.routes import feed_router
from live.viewers import Viewer
from live.wire import Body


class DebriefView(TypedDict):
    id: str
    class_id: str
    version: int
    slide: str
    step: int
    names_hidden: bool


class Show(Body):
    slide: str


class Replay(Body):
    student: Id | None = None


class PickRule(Body):
    student: Id
    picked: bool = True


class HideNames(Body):
    hidden: bool = True


def debrief_view(deck: Deck) -> DebriefView:
    round, place = deck.round, deck.place
    return {
        "id": round.id,
        "class_id": round.classroom_id,
        "version": round.classroom.view_version(round.version, deck.debrief.version),
        "slide": place.slide,
        "step": place.step,
        "names_hidden": deck.debrief.names_hidden,
    }


def debrief_views(round_id: str, viewers: Collection[Viewer]) -> dict[Viewer, DebriefView]:
    scored = Round.objects.filter(status=Round.Status.SCORED).exclude(mode__in=WITHOUT_DEBRIEF)
    round = scored.select_related("classroom").filter(id=round_id).first()
    if round is None:
        return {}
    staff = lookups.members(round.classroom_id, [viewer for viewer in viewers if viewer.is_staff])
    return dict.fromkeys(staff, debrief_view(Deck(round))) if staff else {}


def _show(teacher: Viewer, round_id: str, body: Show) -> None:
    leading.show(teacher, round_id, slide=body.slide)


def _replay(teacher: Viewer, round_id: str, body: Replay) -> None:
    leading.replay(teacher, round_id, student_id=body.student)


def _pick_rule(teacher: Viewer, round_id: str, body: PickRule) -> None:
    leading.pick_rule(teacher, round_id, student_id=body.student, picked=body.picked)


def _hide_names(teacher: Viewer, round_id: str, body: HideNames) -> None:
    leading.hide_names(teacher, round_id, hidden=body.hidden)


DEBRIEFS = Feed(
    "debriefs",
    DebriefView,
    debrief_views,
    [
        Action("next", Who.TEACHERS, Body, lambda who, id, _: leading.move(who, id, steps=1)),
        Action("back", Who.TEACHERS, Body, lambda who, id, _: leading.move(who, id, steps=-1)),
        Action("show", Who.TEACHERS, Show, _show),
        Action("replay", Who.TEACHERS, Replay, _replay),
        Action("pick-rule", Who.TEACHERS, PickRule, _pick_rule),
        Action("hide-names", Who.TEACHERS, HideNames, _hide_names),
    ],
)
router = feed_router(DEBRIEFS)
