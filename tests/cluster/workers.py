"""Workers that share a database."""

from tests.cluster.services import sql, worker_settings
from tests.support.client import ok
from tests.support.server import ForkedServer, wait_until


class Cluster(list):
    def __init__(self, folder, postgresql, redis, size, **settings):
        self.database = postgresql.new_database()
        settings = worker_settings(self.database, redis.url) | settings
        super().__init__(ForkedServer(folder / str(n), **settings).start() for n in range(size))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        for worker in self:
            worker.kill()
        for worker in self:
            assert "Traceback" not in worker.log, worker.log

    def sql(self, statement, *values):
        return sql(self.database, statement, *values)

    def create(self, *arguments, **fields):
        """Create a table, and have the first worker take it."""
        table = self[0].create(*arguments, **fields)
        table.host.view()
        return table

    def owner(self):
        """Return the only worker that has any table in memory."""
        (found,) = wait_until(lambda: [w for w in self if ok(w.get("/healthz"))["open_tables"]])
        return found
