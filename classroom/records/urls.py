from django.urls import include, path

from classroom.records.api import router
from classroom.records.pages import boards, exports, results

__all__ = ["router", "urlpatterns"]

of_a_class = [
    path("leaderboard/", boards.leaderboard, name="leaderboard"),
    path("leaderboard/wall/", boards.leaderboard_wall, name="leaderboard-wall"),
    path("leaderboard/terms/", boards.term_list, name="terms"),
    path("terms/<id:term_id>/rename/", boards.rename_term, name="rename-term"),
    path("terms/<id:term_id>/next/", boards.next_term, name="next-term"),
    path("terms/<id:term_id>/take-back/", boards.take_back, name="take-back-term"),
    path("gradebook/", exports.term_table, name="gradebook"),
    path("gradebook/term.csv", exports.term_file, {"kind": "csv"}, name="term-csv"),
    path("gradebook/term.xlsx", exports.term_file, {"kind": "xlsx"}, name="term-xlsx"),
    path("gradebook/grades/", exports.grades, name="grades"),
    path("gradebook/results/", results.term_results, name="term-results"),
]

urlpatterns = [
    path("classes/<id:class_id>/", include(of_a_class)),
    path("progress/<id:student_id>/", boards.student_progress, name="progress"),
    path("results/<id:activity_id>/", results.round_results, name="round-results"),
    path("results/<id:activity_id>/void/", results.set_voided, {"voided": True}, name="void"),
    path(
        "results/<id:activity_id>/restore/", results.set_voided, {"voided": False}, name="restore"
    ),
]
