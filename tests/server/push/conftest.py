import pytest

from tests.support.push import PushService
from tests.support.server import ForkedServer


@pytest.fixture(scope="session")
def service():
    with PushService() as stand_in:
        yield stand_in


@pytest.fixture(scope="session")
def pushing(service, tmp_path_factory):
    """A server that posts to the stand-in, and to nothing else."""
    with ForkedServer(tmp_path_factory.mktemp("pushing"), push_services=service.origin) as server:
        yield server
    assert "Traceback" not in server.log, server.log
