import pytest

from tests.faults.schools import Laptop, School


@pytest.fixture(scope="package")
def laptop(tmp_path_factory):
    with Laptop(tmp_path_factory.mktemp("laptop")) as running:
        yield running


@pytest.fixture(scope="package")
def school(tmp_path_factory):
    with School(tmp_path_factory.mktemp("school")) as running:
        yield running


@pytest.fixture(params=["laptop", "school"])
def either(request):
    return request.getfixturevalue(request.param)
