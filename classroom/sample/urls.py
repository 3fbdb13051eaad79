from django.urls import path

from classroom.sample import pages

urlpatterns = [
    path("sample/", pages.make, name="make-sample"),
    path("sample/back/", pages.stand_up, name="back-to-teacher"),
    path("classes/<id:class_id>/sample/seat/", pages.sit_down, name="student-view"),
    path("classes/<id:class_id>/sample/tablet/", pages.try_tablet, name="try-tablet"),
    path("classes/<id:class_id>/sample/delete/", pages.delete, name="delete-sample"),
]
