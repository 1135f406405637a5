import pytest

from tests.support.description import Description


@pytest.fixture(scope="session")
def api(server):
    return Description(server)
