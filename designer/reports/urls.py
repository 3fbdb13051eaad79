from django.urls import path

from designer.reports import pages

urlpatterns = [
    path("classes/<id:class_id>/report/", pages.class_report, name="class-report"),
    path("classes/<id:class_id>/report/students/", pages.all_student_reports, name="all-reports"),
    path("classes/<id:class_id>/raw-data/", pages.class_data, name="class-data"),
    path("progress/<id:student_id>/report/", pages.student_report, name="student-report"),
]
