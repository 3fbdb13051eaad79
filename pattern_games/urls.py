from django.urls import path

from pattern_games.matches import api, pages

routers = [api.router]

urlpatterns = [
    path("matches/<id:match_id>/", pages.match_page, name="match"),
    path("matches/<id:match_id>/projector/", pages.projector, name="match-projector"),
    path("matches/<id:match_id>/replay/", pages.replay, name="match-replay"),
    path("how-to-play/<slug:slug>/", pages.how_to_play, name="how-to-play"),
]
