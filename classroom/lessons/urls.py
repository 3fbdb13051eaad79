from django.urls import path

from classroom.lessons import pages

urlpatterns = [
    path("classes/", pages.classes, name="classes"),
    path("classes/<id:class_id>/", pages.lesson, name="class"),
    path("classes/<id:class_id>/projector/", pages.projector, name="projector"),
    path("classes/<id:class_id>/wall/", pages.wall, name="wall"),
    path("classes/<id:class_id>/end-lesson/", pages.end_lesson, name="end-lesson"),
]
