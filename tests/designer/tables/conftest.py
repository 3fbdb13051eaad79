import pytest

from tests.designer.tables.table import Table


@pytest.fixture
def ada(klass):
    return klass.students[0]


@pytest.fixture
def ben(klass):
    return klass.students[1]


@pytest.fixture
def cy(klass):
    return klass.students[2]


@pytest.fixture
def table(klass):
    """Ada, Ben and Cy, in the first round: Ada's."""
    return Table(klass).design()
