"""A course's list of members, and its gradebook."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from typing import Any
from urllib.parse import urljoin

import requests
from django.core.cache import cache
from pylti1p3.assignments_grades import AssignmentsGradesService
from pylti1p3.exception import LtiServiceException
from pylti1p3.grade import Grade
from pylti1p3.lineitem import LineItem
from pylti1p3.names_roles import NamesRolesProvisioningService
from pylti1p3.service_connector import ServiceConnector, TServiceConnectorResponse

from classroom.rosters import MAX_ROWS
from common.text import say
from live.outages import RedisError
from lti.claims import Member
from lti.models import Course, Platform
from lti.origins import origin_of
from lti.protocol import connection, faults, tool
from lti.protocol.faults import Fault, Lasting

GRADE_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/"
GRADE_SCOPES = [f"{GRADE_SCOPE}{name}" for name in ("lineitem", "lineitem.readonly", "score")]
MEMBERS_SCOPE = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"
SECONDS_FOR_MEMBERS = 30
MOST_PAGES = 200
TOKEN_SPARE_SECONDS = 60
LONGEST_TOKEN_KEPT = 3600


def members(course: Course) -> list[Member]:
    if not course.members_url:
        raise Lasting(
            say(
                "The platform does not share this course’s list. Ask its administrator to allow "
                "that, and open the site from the course again."
            )
        )
    found: dict[str, Member] = {}
    with (
        _connected(course.platform, SECONDS_FOR_MEMBERS) as connector,
        connection.while_someone_waits(),
        connection.as_faults(),
    ):
        service = NamesRolesProvisioningService(connector, {})
        page: str | None = course.members_url
        while page:  # Canvas's pages may be short, or empty, before the last.
            listed, page = service.get_members_page(page)
            if len(found) + len(listed) > MAX_ROWS:
                raise Lasting(say("The course has over %(limit)s people.", limit=f"{MAX_ROWS:,}"))
            for member in map(Member.model_validate, listed):
                if member.subject not in found or found[member.subject].has_left:
                    found[member.subject] = member
    return list(found.values())


class Gradebook:
    def __init__(self, course: Course, connector: ServiceConnector) -> None:
        scopes = [scope for scope in GRADE_SCOPES if scope in course.scopes.split()]
        endpoint: Any = {"scope": scopes, "lineitems": course.columns_url}
        self.course, self.service = course, AssignmentsGradesService(connector, endpoint)

    def find_or_make(self, key: str, title: str, out_of: float, spare: str) -> str:
        """The address of a column. None is made while there is a `spare`."""
        found = None
        with connection.as_faults():
            if self.course.columns_url and self.service.can_read_lineitem():
                found = self.service.find_lineitem_by_resource_id(key)
                if not (found or spare) and self.service.can_create_lineitem():
                    found = self.service.create_lineitem(line_item(key, title, out_of))
            if found and not origin_of(found.get_id() or ""):
                raise faults.unreadable()
        if not (found or spare):
            raise Lasting(
                say(
                    "The platform does not let the site add a column. Put a link to this into the "
                    "course, and open it once."
                )
            )
        return str(found.get_id()) if found else spare

    def put(
        self, column_url: str, subject: str, points: float | None, out_of: float, at: datetime
    ) -> None:
        """Without `points`, the grade is cleared."""
        if not self.service.can_put_grade():
            raise Lasting(
                say(
                    "The platform takes no grades from this site. Ask its administrator to allow "
                    "that, and open the site from the course again."
                )
            )
        grade = Grade().set_user_id(subject).set_timestamp(at.isoformat(timespec="milliseconds"))
        if points is None:
            grade.set_activity_progress("Initialized").set_grading_progress("NotReady")
        else:
            grade.set_activity_progress("Completed").set_grading_progress("FullyGraded")
            grade.set_score_given(points).set_score_maximum(out_of)
        if self.course.is_canvas:  # Or each correction would use up one of the student's attempts.
            grade.set_extra_claims(
                {"https://canvas.instructure.com/lti/submission": {"new_submission": False}}
            )
        with connection.as_faults():
            self.service.put_grade(grade, LineItem().set_id(column_url))


@contextmanager
def gradebook(course: Course, *, seconds: float) -> Iterator[Gradebook]:
    with _connected(course.platform, seconds) as connector:
        yield Gradebook(course, connector)


def line_item(key: str, title: str, out_of: float) -> LineItem:
    return LineItem().set_resource_id(key).set_label(title).set_score_maximum(out_of)


@contextmanager
def _connected(platform: Platform, seconds: float) -> Iterator[ServiceConnector]:
    with connection.session(platform.origins(), seconds=seconds) as way_out:
        yield _Connector(platform, way_out)


class _Connector(ServiceConnector):
    def __init__(self, platform: Platform, way_out: requests.Session) -> None:
        super().__init__(tool.signing_registration(platform), way_out)
        self.platform, self.pages = platform, 0

    def _scope_key(self, scopes: Any) -> str:
        """The library's is by issuer, and would hand one school another's token."""
        return f"lti-token:{self.platform.id}:{super()._scope_key(sorted(scopes))}"

    def _get_cached_access_token(self, scope_key: str) -> str | None:
        with suppress(RedisError):
            return cache.get(scope_key)  # type: ignore[no-any-return]
        return None

    def _cache_access_token(self, scope_key: str, access_token: str, expires_in: float) -> None:
        seconds = min(float(expires_in or 0), LONGEST_TOKEN_KEPT) - TOKEN_SPARE_SECONDS
        with suppress(RedisError):
            cache.set(scope_key, access_token, max(seconds, 0))

    def get_access_token(self, scopes: Sequence[str]) -> str:
        try:
            return super().get_access_token(scopes)
        except LtiServiceException as error:
            # Never for good: the platform may only have failed to fetch the site's key.
            fault = connection.fault_of(error.response)
            text = say("The platform did not let the site in. %(why)s", why=fault.text)
            raise Fault(text, wait=fault.wait) from error

    def make_service_request(
        self, scopes: Sequence[str], url: str, **options: Any
    ) -> TServiceConnectorResponse:
        options["case_insensitive_headers"] = True
        try:
            answer = super().make_service_request(scopes, url, **options)
        except LtiServiceException as error:
            if error.response.status_code != 401:
                raise
            with suppress(RedisError):  # The token may have been revoked.
                cache.delete(self._scope_key(scopes))
            answer = super().make_service_request(scopes, url, **options)
        return {**answer, "next_page_url": self._next_page(url, answer["headers"].get("Link", ""))}

    def _next_page(self, url: str, header: str) -> str | None:
        """The library would miss a `rel=next` that has no quotes, and would page for ever."""
        links = requests.utils.parse_header_links(header)
        following = next((each for each in links if each.get("rel", "").lower() == "next"), None)
        if following is None:
            return None
        self.pages += 1
        if self.pages >= MOST_PAGES:
            raise Fault(say("The platform’s list has over %(limit)s pages.", limit=MOST_PAGES))
        return urljoin(url, following["url"])
