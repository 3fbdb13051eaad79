from django.urls import path

from designer.homework import link, pages

urlpatterns = [
    path("homework/<id:round_id>/", link.follow, name="homework-link"),
    path("classes/<id:class_id>/homework/new/", pages.new_homework, name="new-homework"),
    path("rounds/<id:round_id>/homework/", pages.homework, name="homework"),
    path("rounds/<id:round_id>/homework/cancel/", pages.cancel, name="cancel-homework"),
]
