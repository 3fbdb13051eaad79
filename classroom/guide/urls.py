from django.urls import path

from classroom.guide import pages

urlpatterns = [
    path("guide/", pages.guide, name="guide"),
    path("guide/<slug:chapter>/", pages.guide, name="guide"),
]
