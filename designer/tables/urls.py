from django.urls import path

from designer.tables import pages, setup_page, teacher_pages

ROOM = "classes/<id:class_id>/tables/"

urlpatterns = [
    path("games/<id:game_id>/", pages.game_page, name="game"),
    path("games/<id:game_id>/design/", pages.design, name="game-design"),
    path("games/against-bots/", pages.against_bots, name="against-bots"),
    path(ROOM, teacher_pages.room, name="tables"),
    path(f"{ROOM}new/", setup_page.new_tables, name="new-tables"),
    path(f"{ROOM}all/", teacher_pages.at_every_table, name="all-tables"),
    path(f"{ROOM}end/", teacher_pages.end, name="end-tables"),
    path(f"{ROOM}projector/", teacher_pages.projector, name="tables-projector"),
]
