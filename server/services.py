"""The parts of a running server that its tables and routes share."""

from dataclasses import dataclass
from pathlib import Path

from tapete.engine.messages import Refusal
from tapete.server.ai_workers.pool import Pool
from tapete.server.library import Library
from tapete.server.library.supervision import SupervisedLibrary
from tapete.server.push.courier import Courier
from tapete.server.rate_limits import Rates
from tapete.server.settings import Settings
from tapete.server.storage.database import DATABASE_FILE, open_database
from tapete.server.storage.models import ModelStore
from tapete.server.storage.store import Store
from tapete.server.storage.subscriptions import SubscriptionStore


@dataclass(frozen=True)
class Services:
    settings: Settings
    store: Store
    library: Library
    rates: Rates
    pool: Pool
    subscriptions: SubscriptionStore
    courier: Courier


def open_services(settings: Settings) -> Services:
    database = open_database(settings.data, settings.database)
    library = SupervisedLibrary(settings.data, database, settings.rules_seconds)
    rates = Rates(settings.rate_factor)
    subscriptions = SubscriptionStore(database)
    return Services(
        settings,
        Store(database),
        library,
        rates,
        Pool(settings, ModelStore(settings.data, database)),
        subscriptions,
        Courier(settings, subscriptions),
    )


def open_existing(data: Path, database: str) -> Services:
    """Open a server's storage for an operator's command. A mistyped folder is not created."""
    if not database and not (data / DATABASE_FILE).is_file():
        advice = "name the folder with --data, or PostgreSQL with --database"
        raise Refusal("not-found", f"there are no tables in {data}; {advice}")
    return open_services(Settings(data=data, database=database))
