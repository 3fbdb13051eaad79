from django.urls import include, path

from designer.plans import editing_pages, lesson_pages, pages, question_pages

plans = [
    path("", pages.plans, name="plans"),
    path("new/", editing_pages.new_plan, name="new-plan"),
    path("import/", pages.import_file, name="import-plan"),
    path("<slug:source>/", pages.plan, name="plan"),
    path("<slug:source>/copy/", pages.copy, name="copy-plan"),
    path("<slug:source>/export/", pages.export, name="export-plan"),
    path("<id:plan_id>/edit/", editing_pages.edit, name="edit-plan"),
    path("<id:plan_id>/delete/", editing_pages.delete, name="delete-plan"),
    path("<id:plan_id>/steps/new/<slug:kind>/", editing_pages.new_step, name="new-step"),
    path("<id:plan_id>/steps/<int:number>/", editing_pages.edit_step, name="edit-step"),
    path("<id:plan_id>/steps/<int:number>/arrange/", editing_pages.arrange, name="arrange-step"),
]
of_a_lesson = [
    path("", lesson_pages.lesson, name="lesson"),
    path("plan/", lesson_pages.class_copy, name="lesson-plan"),
    path("wall/", lesson_pages.wall, name="lesson-wall"),
    path("go/", lesson_pages.go, name="lesson-go"),
    path("leave/", lesson_pages.leave, name="leave-lesson"),
    path("take-off/", lesson_pages.take_off, name="take-off-lesson"),
]

urlpatterns = [
    path("plans/", include(plans)),
    path("lessons/<id:lesson_id>/", include(of_a_lesson)),
    path("classes/<id:class_id>/lessons/", lesson_pages.lessons, name="lessons"),
    path("questions/<id:question_id>/", question_pages.question, name="question"),
]
