from django.urls import path

from designer.together import pages

urlpatterns = [
    path("classes/<id:class_id>/together/new/", pages.new_together, name="new-together"),
]
