from django.urls import include, path

from classroom.students import pages

one_student = [
    path("", pages.student, name="student"),
    path("reset-code/", pages.reset_code, name="reset-code"),
    path("remove/", pages.remove, name="remove-student"),
    path("bring-back/", pages.bring_back, name="bring-back"),
]
all_students = [
    path("", pages.students, name="students"),
    path("newcomers/", pages.answer_newcomers, name="newcomers"),
    path("<id:student_id>/", include(one_student)),
]
urlpatterns = [
    path("classes/<id:class_id>/students/", include(all_students)),
]
