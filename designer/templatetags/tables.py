"""What the tables add to pages that are not their own."""

from django import template
from django.utils.translation import gettext as _

from classroom.models import Classroom
from designer.models.rounds import Round
from designer.models.tables import TableGame
from designer.tables import starting
from designer.tables.feed import game_views
from designer.tables.schemas import GameView
from designer.tables.storing import in_the_room
from live.prepared import Prepared
from live.viewers import Viewer

register = template.Library()

_IN_THE_ROOM = Prepared(lambda id: in_the_room(id).select_related("activity"))


@register.simple_tag
def game_of(round: Round, viewer: Viewer) -> GameView | None:
    return game_views(round.game_id, [viewer]).get(viewer) if round.game_id else None


@register.simple_tag
def own_game(viewer: Viewer) -> TableGame | None:
    return starting.own_game(viewer.id)


@register.simple_tag
def table_counts(classroom: Classroom) -> dict[str, int]:
    games = _IN_THE_ROOM.all(classroom.id)
    suspended = sum(game.is_suspended for game in games)
    return {"playing": len(games) - suspended, "suspended": suspended}


@register.filter
def awaited(game: GameView) -> list[str]:
    return [seat["name"] for seat in game["seats"] if seat["awaited"]]


@register.filter
def designer_name(game: GameView, round: Round) -> str:
    names = (seat["name"] for seat in game["seats"] if seat["student"] == round.designer_id)
    return (round.designer_id and next(names, "")) or _("A former student")


@register.filter
def round_number(game: GameView, round_id: str) -> int:
    return game["rounds"].index(round_id) + 1 if round_id in game["rounds"] else 0


@register.filter
def round_count(game: GameView) -> int:
    return len(game["rounds"]) + game["rounds_to_come"]
