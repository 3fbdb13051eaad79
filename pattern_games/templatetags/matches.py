from collections import defaultdict

from django import template
from django.db.models import Count, Q
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from classroom import activities
from classroom.models import Activity, Classroom
from common.grids import EMPTY, cells
from live.viewers import Viewer
from pattern_games.matches import listing, overview
from pattern_games.models import Match

register = template.Library()


@register.simple_tag
def match_counts(classroom: Classroom, game: str) -> dict[str, int]:
    elsewhere = activities.current(classroom.id).filter(summons=True).exclude(kind="match")
    return {"elsewhere": elsewhere.count()} | (
        overview.unfinished(classroom.id)
        .filter(game=game)
        .aggregate(
            current=Count("id", filter=Q(activity__state=Activity.State.CURRENT)),
            suspended=Count("id", filter=Q(activity__state=Activity.State.SUSPENDED)),
        )
    )


@register.simple_tag
def challenges_for(student: Viewer, game: str) -> list[listing.ListedChallenge]:
    return [each for each in listing.challenges_for(student) if each.challenge.game == game]


@register.simple_tag
def thumbnail(match: Match) -> SafeString:
    """How full a board is, at a glance. The scores beside it say the rest."""
    view = match.rules.view(match.state, None)
    grid = tuple(view.get("board") or view["tokens"])
    spots: dict[str, str] = defaultdict(str)
    for (row, col), mark in cells(grid):
        spots["free" if mark == EMPTY else mark] += f"M{col * 10 + 7} {row * 10 + 7}h0"
    return format_html(
        '<svg class="match-thumbnail" viewBox="0 0 {} {}" aria-hidden="true">{}</svg>',
        len(grid[0]) * 10 + 4,
        len(grid) * 10 + 4,
        format_html_join("", '<path class="spot-{}" d="{}"/>', sorted(spots.items())),
    )
