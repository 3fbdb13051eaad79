from django.urls import include, path

from lti.courses import grade_pages, list_pages, pages
from lti.launching import launches, logins, seat_page
from lti.platforms import pages as platforms

of_a_class = [
    path("", pages.course, name="course"),
    path("account/", pages.swap_account, name="course-account"),
    path("class/", pages.swap_class, name="course-class"),
    path("untie/", pages.untie, name="untie-course"),
    path("untie/<id:student_id>/", pages.untie_seat, name="untie-seat"),
    path("list/", list_pages.preview, name="course-list"),
    path("import/", list_pages.bring_in, name="import-course-list"),
    path("grades/", grade_pages.send_term, name="send-grades"),
    path("grades/<id:column_id>/", grade_pages.column, name="course-column"),
    path("homework/", grade_pages.homework_settings, name="course-homework"),
    path("homework/send/", grade_pages.send_homework, name="send-homework"),
]

urlpatterns = [
    path("lti/login/", logins.login, name="lti-login"),
    path("lti/launch/", launches.launch, name="lti-launch"),
    path("lti/jwks/", platforms.public_keys, name="lti-jwks"),
    path("lti/seat/", seat_page.seat, name="lti-seat"),
    # Logs hide whatever follows `/link/`.
    path("lti/link/<slug:secret>/", platforms.register, name="lti-register"),
    path("platforms/", platforms.platforms, name="platforms"),
    path("platforms/new/", platforms.by_hand, name="new-platform"),
    path("platforms/<id:platform_id>/", platforms.by_hand, name="platform"),
    path("classes/<id:class_id>/course/", include(of_a_class)),
]
