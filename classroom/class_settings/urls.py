from django.urls import include, path

from classroom.class_settings import pages

settings = [
    path("", pages.class_settings, name="class-settings"),
    path("new-code/", pages.new_code, name="new-class-code"),
    path("invite/", pages.invite, name="invite-to-class"),
    path("remove-teacher/", pages.remove_teacher, name="remove-teacher"),
    path("archive/", pages.archive, name="archive-class"),
    path("delete/", pages.delete, name="delete-class"),
]
urlpatterns = [path("classes/<id:class_id>/settings/", include(settings))]
