"""What signed launches name that the owner has not allowed. It waits for them on their page."""

from live.writer import writes
from lti.claims import Launch
from lti.models import LONGEST_TITLE, Permit, Platform
from lti.origins import origin_of

MOST_WAITING = 50


def ask_for_hosts(platform: Platform, launch: Launch) -> None:
    """Canvas signs launches on one host, and serves lists and grades on each school's own."""
    grades = launch.grades
    addresses = (launch.members.context_memberships_url, grades.lineitems, grades.lineitem)
    for origin in {origin_of(each) for each in addresses if each} - platform.origins():
        ask(platform, Permit.Kind.HOST, origin, launch)


@writes
def ask(platform: Platform, kind: Permit.Kind, value: str, launch: Launch) -> None:
    if platform.permits.filter(given=False).count() < MOST_WAITING:
        about = {"given": False, "course_title": launch.course_title[:LONGEST_TITLE]}
        platform.permits.get_or_create(kind=kind, value=value, defaults=about)
