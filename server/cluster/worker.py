"""Puts a worker together."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from secrets import token_hex

from tapete.server.cluster.bus import Bus, connect
from tapete.server.cluster.forwarding import Forwarding
from tapete.server.cluster.leases import LeasedStore, Leases
from tapete.server.cluster.ownership import LeasedTables
from tapete.server.cluster.rate_limits import SharedRates
from tapete.server.cluster.remote_clients import RemoteClients
from tapete.server.cluster.socket_proxy import SocketProxy
from tapete.server.runtime.listener import Listener
from tapete.server.services import Services
from tapete.server.web.app import App
from tapete.server.web.links import TableLink


@contextmanager
def as_worker(alone: Services, listener: Listener) -> Iterator[App]:
    settings, database = alone.settings, alone.store.database
    name = token_hex(8)  # New at each start, so that no lease or message of the last is taken up.
    redis = connect(settings.redis)
    services = replace(
        alone, store=LeasedStore(database, name), rates=SharedRates(settings.rate_factor, redis)
    )
    with closing(Bus(redis, name)) as bus:
        tables = LeasedTables(services, Leases(database, name), bus)
        dial_here = partial(TableLink, tables, services.rates)
        app = App(services, tables, listener, SocketProxy(tables, bus, dial_here).dial)
        RemoteClients(tables, bus, dial_here)
        Forwarding(app.flask, tables, bus)
        bus.start()
        yield app
