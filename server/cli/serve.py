"""`tapete serve`."""

import errno
import sys
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from functools import partial

import click
import segno

from tapete.engine.messages import Refusal
from tapete.server import runtime
from tapete.server.monitoring import logs
from tapete.server.runtime.gc_schedule import collect_sparingly
from tapete.server.runtime.listener import Listener, wait_for_stop
from tapete.server.services import Services, open_services
from tapete.server.settings import Settings, flags, needing_extra, read_settings
from tapete.server.tables.registry import Tables
from tapete.server.web.app import App
from tapete.server.web.links import TableLink
from tapete.server.web.network import Reach

EVERY_ADDRESS = "0.0.0.0"
SECONDS_TO_TIDY_UP = 6


@click.command(params=flags())
def command(**given: object) -> None:
    """Run the server until it is stopped."""
    settings = read_settings(given)
    logs.configure(settings)
    runtime.use(settings.loop)
    listener = _listen(settings)
    services = open_services(settings)
    with closing(services.pool), _assemble(services, listener) as app:
        _tune()
        app.start()
        patience = settings.stop_seconds + SECONDS_TO_TIDY_UP
        wait_for_stop(lambda: _announce(settings, app.reach), patience)
        app.stop()


def _assemble(services: Services, listener: Listener) -> AbstractContextManager[App]:
    if services.settings.redis:
        with needing_extra("cluster", "--redis"):
            from tapete.server.cluster.worker import as_worker
        return as_worker(services, listener)
    tables = Tables(services)
    return nullcontext(App(services, tables, listener, partial(TableLink, tables, services.rates)))


def _listen(settings: Settings) -> Listener:
    host = EVERY_ADDRESS if settings.lan and settings.host == Settings().host else settings.host
    try:
        return Listener(host, settings.port)
    except (OSError, UnicodeError, TypeError) as fault:
        if isinstance(fault, OSError) and fault.errno == errno.EADDRINUSE:
            cause = "the port is in use; stop what uses it, or choose another with --port"
        else:
            cause = getattr(fault, "strerror", None) or str(fault)
        raise Refusal("bad-input", f"cannot listen on {host}:{settings.port}: {cause}") from None


def _tune() -> None:
    collect_sparingly()
    # A busy thread, such as an export's, keeps the loop waiting this long after each system call.
    sys.setswitchinterval(0.0005)


def _announce(settings: Settings, reach: Reach) -> None:
    click.echo(f"Tapete is at {reach.local}")
    if settings.lan and reach.lan:
        click.echo(f"On this network, open {reach.lan} or scan:")
        with suppress(UnicodeEncodeError):  # A terminal without block characters has the address.
            segno.make_qr(reach.lan).terminal(compact=True)
        sys.stdout.flush()
    elif settings.lan:
        click.echo("This machine seems to be on no network, so nobody else can join yet.")
