"""A game's own pages. Each sends a student on to where they belong, and since a live page
follows redirects, that is also what moves their screen."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from classroom import lookups
from classroom.forms import posted, refusals_on
from classroom.rendering import render_in_class
from designer.studio.editor import DesignForm, editor_context
from designer.tables import playing, starting, teacher_pages
from designer.tables.api import GAMES
from designer.tables.forms import AgainstBotsForm
from designer.tables.table import Table, load_one
from live.access import for_members, for_students
from live.feeds import not_found
from live.viewers import Viewer


@for_members
def game_page(request: HttpRequest, viewer: Viewer, game_id: str) -> HttpResponse:
    table = _table_for(viewer, game_id)
    game, seat = table.game, table.seat_of(viewer.id)
    if seat is None:
        return teacher_pages.render_room(request, viewer, game.classroom, [table], single=table)
    if not (seat.left or game.is_suspended or game.is_finished):
        if table.round:
            return redirect(table.round)
        if seat.owes_design:
            return redirect("game-design", game.id)
    context = {"game": game, "seat": seat, "view": GAMES.view(viewer, game_id)}
    return render_in_class(request, game.classroom, "designer/tables/game.html", context)


@for_students
def design(request: HttpRequest, viewer: Viewer, game_id: str) -> HttpResponse:
    table = _table_for(viewer, game_id)
    game, seat = table.game, table.seat_of(viewer.id)
    form = DesignForm(posted(request))
    if form.is_valid() and (made := form.design):
        with refusals_on(form):
            words = {"title": made.title, "rule": made.rule, "formula": made.formula}
            playing.design(viewer, game_id, grid=made.grid, **words)
            return redirect(game)
    too_late = seat not in table.to_come or game.is_suspended or not game.is_designing
    if too_late and not form.errors:
        return redirect(game)
    assert seat is not None
    context = {
        "form": form,
        "game": game,
        "seat": seat,
        "too_late": too_late,
        "view": GAMES.view(viewer, game_id),
        "editor": editor_context(viewer, form.design or seat.design, game.symbols, game.symbol_set),
    }
    return render_in_class(request, game.classroom, "designer/tables/design.html", context)


@for_students
def against_bots(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = AgainstBotsForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            return redirect(starting.start_alone(viewer, bots=form.strengths()))
    if under_way := starting.own_game(viewer.id):
        return redirect(under_way)
    classroom = lookups.own_seat(viewer).classroom
    return render_in_class(request, classroom, "designer/tables/against_bots.html", {"form": form})


def _table_for(viewer: Viewer, game_id: str) -> Table:
    if table := load_one(game_id):
        lookups.require_member(viewer, table.game.classroom_id)
        if viewer.is_teacher or table.seat_of(viewer.id):
            return table
    raise not_found()
