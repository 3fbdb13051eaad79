from django.urls import path

from designer.practice import pages

urlpatterns = [
    path("practice/", pages.practice, name="practice"),
    path("students/<id:student_id>/practice/", pages.students_practice, name="student-practice"),
]
