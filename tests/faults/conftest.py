import pytest

from tests.faults.schools import Laptop, School


# A fresh site for each file: what one breaks, or notes in the data folder, must not reach the next.
@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    with Laptop(tmp_path_factory.mktemp("laptop")) as running:
        yield running


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    with School(tmp_path_factory.mktemp("school")) as running:
        yield running


@pytest.fixture(params=["laptop", "school"])
def either(request):
    return request.getfixturevalue(request.param)
