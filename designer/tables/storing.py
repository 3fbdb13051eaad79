"""Finding games, locking one and saving it."""

from datetime import timedelta

from django.db.models import QuerySet

from classroom import lookups
from designer.models.rounds import Round
from designer.models.tables import TableGame
from designer.tables.table import Table, load_one
from live import pushes
from live.feeds import not_found
from live.viewers import Viewer


def unfinished() -> QuerySet[TableGame]:
    return TableGame.objects.filter(
        status__in=[TableGame.Status.DESIGNING, TableGame.Status.PLAYING]
    )


def in_the_room(class_id: str) -> QuerySet[TableGame]:
    """The teacher's tables that are being played or are suspended."""
    return unfinished().filter(classroom=class_id, alone=False)


def next_number(class_id: str) -> int:
    return max(in_the_room(class_id).values_list("number", flat=True), default=0) + 1


def latest_sitting(class_id: str) -> QuerySet[TableGame]:
    """The tables in the room, with those that began beside them and have finished."""
    games = TableGame.objects.filter(classroom=class_id, alone=False)
    oldest = in_the_room(class_id).order_by("activity__started_at").first()
    first = oldest or games.order_by("activity__started_at").last()
    if first is None:
        return games
    return games.filter(activity__started_at__gte=first.activity.started_at - timedelta(minutes=1))


def lock(game_id: str) -> Table:
    """With its class, because opening a round or finishing changes the class too."""
    game = TableGame.objects.filter(id=game_id)
    lookups.lock_class(lookups.one(game).classroom_id)
    lookups.one(game.select_for_update(no_key=True))
    list(Round.objects.filter(game=game_id).select_for_update(no_key=True).values("id"))
    return lookups.found(load_one(game_id))


def lock_for(viewer: Viewer, game_id: str) -> Table:
    """For the class's teacher, or someone who has a seat."""
    table = lock(game_id)
    lookups.require_member(viewer, table.game.classroom_id)
    if not viewer.is_staff and not table.seat_of(viewer.id):
        raise not_found()
    return table


def save(game: TableGame) -> None:
    game.version += 1
    game.save()
    push(game.id, game.classroom_id)


def push(game_id: str, class_id: str) -> None:
    pushes.changed("games", game_id)
    pushes.progressed("tables", class_id)
