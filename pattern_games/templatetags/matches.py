from collections import Counter, defaultdict

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from classroom.games import Game
from classroom.models import Classroom
from common.grids import EMPTY, cells
from live import wire
from live.prepared import Prepared
from pattern_games.catalogue import GAMES
from pattern_games.matches import overview
from pattern_games.models import Match

register = template.Library()

_UNFINISHED = Prepared(
    lambda id, game: (
        overview.unfinished(id)
        .filter(game=game)
        .select_related(None)
        .select_related("activity")
        .only("activity__state")
    )
)


@register.simple_tag
def match_counts(classroom: Classroom, game: str) -> dict[str, int]:
    """By the state of their activities."""
    return Counter(match.activity.state for match in _UNFINISHED.all(classroom.id, game))


@register.filter
def blurb(game: Game) -> str:
    return wire.translate(GAMES[game.slug].blurb)


@register.filter
def picture_name(game: Game) -> str:
    return game.slug if GAMES[game.slug].has_own_board else "plain"


@register.simple_tag
def thumbnail(match: Match) -> SafeString:
    """How full a board is, at a glance. The scores beside it say the rest."""
    grid = match.rules.picture(match.state)
    spots: dict[str, str] = defaultdict(str)
    for (row, col), mark in cells(grid):
        spots["free" if mark == EMPTY else mark] += f"M{col * 10 + 7} {row * 10 + 7}h0"
    return format_html(
        '<svg class="match-thumbnail" viewBox="0 0 {} {}" aria-hidden="true">{}</svg>',
        max(map(len, grid), default=0) * 10 + 4,
        len(grid) * 10 + 4,
        format_html_join("", '<path class="spot-{}" d="{}"/>', sorted(spots.items())),
    )
