"""The feed by which the teacher and the projector follow every table. It has the class's id."""

from collections.abc import Collection

from django.db.models import Sum
from typing_extensions import TypedDict

from classroom import lookups
from designer.models.rounds import Round, Sheet
from designer.tables.storing import in_the_room
from live.feeds import Feed
from live.routes import feed_router
from live.viewers import Viewer


class TablesView(TypedDict):
    id: str
    class_id: str
    version: int
    unfinished: list[str]  # Their titles.


def tables_views(class_id: str, viewers: Collection[Viewer]) -> dict[Viewer, TablesView]:
    staff = [viewer for viewer in lookups.members(class_id, viewers) if viewer.is_staff]
    if not (classroom := staff and lookups.CLASS.first(class_id)):
        return {}
    rounds = Round.objects.filter(classroom=class_id, game__alone=False)
    games, changes, taps = (
        rows.aggregate(changes=Sum("version", default=0))["changes"]
        for rows in (classroom.tables.all(), rounds, Sheet.objects.filter(round__in=rounds))
    )
    titles = [game.activity.title for game in in_the_room(class_id).select_related("activity")]
    return {
        viewer: TablesView(
            id=class_id,
            class_id=class_id,
            version=classroom.view_version(
                classroom.version, games, changes, taps * viewer.is_teacher
            ),
            unfinished=sorted(titles),
        )
        for viewer in staff
    }


TABLES = Feed("tables", TablesView, tables_views)
router = feed_router(TABLES)
