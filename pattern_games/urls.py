from django.urls import path

from pattern_games.matches import api, overview, pages, student_pages, teacher_pages

routers = [api.router, overview.router]

urlpatterns = [
    path("matches/<id:match_id>/", pages.match_page, name="match"),
    path("matches/<id:match_id>/projector/", pages.projector, name="match-projector"),
    path("matches/<id:match_id>/replay/", pages.replay, name="match-replay"),
    path("matches/<id:match_id>/rematch/", student_pages.answer_rematch, name="answer-rematch"),
    path("how-to-play/<slug:slug>/", pages.how_to_play, name="how-to-play"),
    path("classes/<id:class_id>/matches/", teacher_pages.matches, name="matches"),
    path(
        "classes/<id:class_id>/matches/pair/<slug:slug>/",
        teacher_pages.new_matches,
        name="new-matches",
    ),
    path(
        "classes/<id:class_id>/matches/new/<slug:slug>/", teacher_pages.new_match, name="new-match"
    ),
    path("classes/<id:class_id>/matches/free-play/", teacher_pages.free_play, name="free-play"),
    path(
        "classes/<id:class_id>/matches/resume/",
        teacher_pages.resume_suspended,
        name="resume-matches",
    ),
    path("play/<slug:slug>/", student_pages.lobby, name="lobby"),
    path("challenges/<id:challenge_id>/", student_pages.answer, name="answer-challenge"),
    path("challenges/take-back/", student_pages.take_back, name="take-back-challenge"),
]
