from django.http import HttpRequest, HttpResponse
from ninja import Router

from classroom import games, lookups
from classroom.records import terms
from classroom.records.leaderboards import LeaderboardView, leaderboard
from live.access import Who
from live.routes import answers, caller, callers, respond

router = Router(tags=["leaderboards"])


@router.get(
    "/classes/{id:class_id}/leaderboard",
    response=answers(LeaderboardView),
    auth=callers(Who.MEMBERS),
    url_name="classes-leaderboard",
)
def term_leaderboard(
    request: HttpRequest, class_id: str, game: str = "designer", term: str = ""
) -> HttpResponse:
    """For the current term, unless `term` is the id of another."""
    viewer = caller(request)
    classroom = lookups.class_for(viewer, class_id)
    return respond(leaderboard(classroom, terms.chosen(classroom, term), games.named(game), viewer))
