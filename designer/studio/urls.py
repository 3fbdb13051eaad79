from django.urls import path

from designer.studio import pages, round_pages, shelf_pages

SUBMISSION = "classes/<id:class_id>/submissions/<id:submission_id>/"

urlpatterns = [
    path("patterns/", shelf_pages.own, name="library"),
    path("patterns/new/", pages.studio, name="studio"),
    path("patterns/starters/", shelf_pages.ready_made, name="starters"),
    path("patterns/starters/<int:level>/", shelf_pages.ready_made, name="starters"),
    path("patterns/played/", shelf_pages.played, name="played-patterns"),
    path("patterns/play/", pages.play, name="play-pattern"),
    path("patterns/export/", pages.export, name="export-patterns"),
    path("patterns/import/", pages.import_file, name="import-patterns"),
    path("patterns/take-back/", pages.take_back, name="take-back-pattern"),
    path("patterns/<id:pattern_id>/", pages.studio, name="pattern"),
    path("patterns/<id:pattern_id>/copy/", pages.copy, name="copy-pattern"),
    path("patterns/<id:pattern_id>/delete/", pages.delete, name="delete-pattern"),
    path("patterns/<id:pattern_id>/send/", pages.send, name="send-pattern"),
    path("classes/<id:class_id>/rounds/new/", round_pages.new_round, name="new-round"),
    path(SUBMISSION, round_pages.submission, name="submission"),
    path(SUBMISSION + "decline/", round_pages.decline, name="decline-submission"),
]
