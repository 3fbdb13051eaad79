from django.urls import path

from designer.rounds import pages

urlpatterns = [
    path("designer/", pages.rules, name="designer-rules"),
    path("rounds/<id:round_id>/", pages.round_page, name="round"),
    path("rounds/<id:round_id>/projector/", pages.projector, name="round-projector"),
    path("rounds/<id:round_id>/pattern/", pages.peek, name="round-pattern"),
]
