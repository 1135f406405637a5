"""Runs the server's own tests through a worker that owns no table, so that all is forwarded.

pytest -p tests.cluster.forwarded tests/server/web tests/server/tables -k 'not password_is_stored'

The test that is left out reads SQLite's files.
"""

import pytest

from tests.cluster.services import PostgreSQL, Redis, sql
from tests.support import client
from tests.support.server import ForkedServer


@pytest.fixture(scope="session")
def relay(tmp_path_factory):
    with PostgreSQL() as postgresql, Redis() as redis, pytest.MonkeyPatch.context() as patch:
        database, folder = postgresql.new_database(), tmp_path_factory.mktemp
        settings = {"database": database, "redis": redis.url}
        with (
            ForkedServer(folder("owner"), **settings) as owner,
            ForkedServer(folder("relay"), **settings) as relay,
        ):
            make_client = client.TableClient.__init__

            def give_to_the_owner(table, server, response):
                make_client(table, server, response)
                if server is relay:
                    owner.get(table.path, table.host.token)

            patch.setattr(client.TableClient, "__init__", give_to_the_owner)
            relay.sql = lambda text, *values: sql(database, text.replace("?", "%s"), *values)
            yield relay
        assert "Traceback" not in owner.log + relay.log


@pytest.hookimpl(tryfirst=True)
def pytest_fixture_setup(fixturedef, request):
    if fixturedef.argname == "server":
        relay = request.getfixturevalue("relay")
        fixturedef.cached_result = (relay, fixturedef.cache_key(request), None)
        return relay
    return None
