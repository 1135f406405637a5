"""Clusters on real services. Each worker has a data folder of its own, as on separate machines."""

import pytest

from tests.cluster.services import PostgreSQL, Redis
from tests.cluster.workers import Cluster


@pytest.fixture(scope="session")
def postgresql():
    with PostgreSQL() as service:
        yield service


@pytest.fixture(scope="session")
def redis():
    with Redis() as service:
        yield service


@pytest.fixture(scope="session")
def cluster(postgresql, redis, tmp_path_factory):
    """Three workers for all the tests that break nothing."""
    folder = tmp_path_factory.mktemp("cluster")
    with Cluster(folder, postgresql, redis, 3, uploads="anyone") as shared:
        yield shared


@pytest.fixture
def start_cluster(postgresql, redis, tmp_path):
    """Starts workers for one test, on an empty database: `start_cluster(2, idle_seconds=1)`."""
    started = []

    def start(size, redis=redis, **settings):
        started.append(Cluster(tmp_path / str(len(started)), postgresql, redis, size, **settings))
        return started[-1]

    yield start
    for each in started:
        each.close()
