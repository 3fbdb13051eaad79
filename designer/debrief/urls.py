from django.urls import path

from designer.debrief import marking_page, pages

urlpatterns = [
    path("rounds/<id:round_id>/debrief/", pages.debrief, name="debrief"),
    path("rounds/<id:round_id>/debrief/lead/", pages.lead, name="lead-debrief"),
    path("rounds/<id:round_id>/rules/", marking_page.mark_rules, name="mark-rules"),
    path("rounds/<id:round_id>/replay/<id:student_id>/", pages.replay, name="replay"),
]
