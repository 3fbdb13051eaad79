from django.urls import path

from classroom.teams import pages

urlpatterns = [
    path("classes/<id:class_id>/teams/", pages.teams, name="teams"),
    path("classes/<id:class_id>/teams/move/", pages.move, name="move-to-team"),
    path("classes/<id:class_id>/teams/disband/", pages.disband, name="disband-teams"),
    path("classes/<id:class_id>/tablets/", pages.answer_tablets, name="answer-tablets"),
    path("tablet/", pages.tablet, name="tablet"),
]
