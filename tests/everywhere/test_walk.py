"""The walk reaches everything, so that what the other tests do not find is not there."""

from tests.everywhere.walk import API, posts_only, routes

# A GET of these only leads on to another page.
LEAD_ON = {
    "/",  # For whoever is signed in.
    "/account/name/",
    "/account/password/",
    "/account/tokens/",
    "/classes/<id:class_id>/course/account/",
    "/classes/<id:class_id>/course/homework/",
    "/classes/<id:class_id>/settings/invite/",
    "/homework/<id:round_id>/",
    "/lti/seat/",  # For all but a newcomer from a course.
    "/patterns/play/",
    "/teach/",
}
# Only a platform can open these. Everyone else reads their refusals.
FOR_PLATFORMS = {"/lti/launch/", "/lti/link/<slug:secret>/", "/lti/login/"}


def test_every_route_is_shown_to_someone(school, in_the_open):
    shown = {seen.route for seen in in_the_open if seen.status == 200}
    assert set(routes()) - shown - posts_only() == LEAD_ON | FOR_PLATFORMS
    assert {seen.status for seen in in_the_open if seen.route in LEAD_ON} == {302}
    assert {seen.route for seen in in_the_open if seen.page} >= FOR_PLATFORMS


def test_every_thing_is_shown_to_each_kind_of_viewer(school, in_the_open):
    def shown(viewer):
        visits = [seen for seen in in_the_open if seen.viewer == viewer and seen.status == 200]
        return {thing for seen in visits if API in seen.route for thing in seen.things}

    everything = {*school.rounds, *school.tables, *school.matches}
    assert everything <= shown("inside") & shown("teacher") & shown("projector")
    assert {school.scored, school.open, *school.matches} <= shown("outside")
