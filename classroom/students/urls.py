from django.urls import URLPattern, URLResolver, include, path

from classroom.students import data_pages, pages, roster_pages

one_student = [
    path("", pages.student, name="student"),
    path("reset-code/", pages.reset_code, name="reset-code"),
    path("remove/", pages.remove, name="remove-student"),
    path("bring-back/", pages.bring_back, name="bring-back"),
    path("merge/", data_pages.merge, name="merge-students"),
    path("export/", data_pages.export, name="export-student"),
    path("erase/", data_pages.erase, name="erase-student"),
]
all_students: list[URLPattern | URLResolver] = [
    path("", pages.students, name="students"),
    path("newcomers/", pages.answer_newcomers, name="newcomers"),
    path("list/", roster_pages.roster, name="roster"),
    path("import/", roster_pages.import_roster, name="import-roster"),
    path("cards/", roster_pages.cards, name="cards"),
    path("clear-out/", data_pages.clear_out, name="clear-out"),
    path("<id:student_id>/", include(one_student)),
]
urlpatterns = [path("classes/<id:class_id>/students/", include(all_students))]
