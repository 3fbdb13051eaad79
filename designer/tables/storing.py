"""Finding games, locking one and saving it."""

from datetime import datetime, time

from django.db.models import Max, Q, QuerySet
from django.db.models.functions import TruncDate
from django.utils import timezone

from classroom import lookups
from classroom.models import Classroom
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


def next_number(classroom: Classroom) -> int:
    return max(_sitting(classroom, timezone.now()).values_list("number", flat=True), default=0) + 1


def latest_sitting(classroom: Classroom) -> QuerySet[TableGame]:
    """It loses a table only when another is started on a later day."""
    began = classroom.tables.filter(alone=False).aggregate(last=Max("activity__started_at"))
    return _sitting(classroom, began["last"] or timezone.now())


def _sitting(classroom: Classroom, moment: datetime) -> QuerySet[TableGame]:
    """The tables of that day, with those of any day from which one was carried over to it."""
    zone = classroom.zone
    midnight = datetime.combine(timezone.localdate(moment, zone), time(), zone)
    games = classroom.tables.filter(alone=False)
    games = games.annotate(day=TruncDate("activity__started_at", tzinfo=zone))
    lasting = games.filter(Q(activity__ended_at=None) | Q(activity__ended_at__gte=midnight))
    return games.filter(day__in=lasting.values("day"))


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
