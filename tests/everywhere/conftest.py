import pytest
from django.core.cache import cache
from django.utils import translation

from designer.practice import stock
from lti.claims import Member
from lti.protocol import services
from tests.everywhere.school import WORDS, School, undone
from tests.everywhere.walk import walk

MEMBERS = [
    Member(user_id="0", name=WORDS, roles=["Learner"]),
    Member(user_id="1", name=WORDS, roles=["Learner"], status="Inactive"),
    Member(user_id="8", name=WORDS, roles=["Instructor"]),
    Member(user_id="9", roles=["Learner"]),
]


@pytest.fixture(scope="package")
def built(django_db_setup, django_db_blocker):
    """Built once, in English. Each test's own transaction lies inside this one."""
    cache.clear()
    with pytest.MonkeyPatch.context() as patch, django_db_blocker.unblock(), undone():
        patch.setattr(stock, "top_up", lambda stage, level: None)  # Seconds of the solver's time.
        patch.setattr(services, "members", lambda course: MEMBERS)
        with translation.override("en"):
            school = School()
        yield school


@pytest.fixture
def school(built, db):
    return built


@pytest.fixture(scope="package")
def in_the_open(built):
    """The walk with everyone's names and scores on show."""
    with undone():
        return walk(built)
