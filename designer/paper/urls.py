from django.urls import path

from designer.paper import pages

urlpatterns = [
    path("paper/", pages.paper, name="paper"),
    path("paper/sheets/", pages.sheets, name="paper-sheets"),
    path("paper/key/", pages.key, name="paper-key"),
]
