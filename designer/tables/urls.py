from django.urls import path

from designer.tables import pages

urlpatterns = [path("games/<id:game_id>/", pages.game_page, name="game")]
