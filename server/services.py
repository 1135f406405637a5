"""The parts of a running server that its tables and routes share."""

from dataclasses import dataclass

from tapete.server.library import Library
from tapete.server.rates import Rates
from tapete.server.settings import Settings
from tapete.server.storage.database import open_database
from tapete.server.storage.sqlite_store import SqliteStore
from tapete.server.storage.store import Store
from tapete.server.thinking.pool import Pool


@dataclass(frozen=True)
class Services:
    settings: Settings
    store: Store
    library: Library
    rates: Rates
    pool: Pool


def open_services(settings: Settings) -> Services:
    database = open_database(settings.data, settings.database)
    store = SqliteStore(database) if database.is_sqlite else Store(database)
    return Services(
        settings, store, Library(settings.data), Rates(settings.rate_factor), Pool(settings)
    )
