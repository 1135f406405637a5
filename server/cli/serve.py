"""`tapete serve`."""

import errno
import gc
import logging
import socket
import sys
from contextlib import suppress

import click
import segno

from tapete.engine.messages import Refusal
from tapete.server import runtime
from tapete.server.network import Reach, reach_of
from tapete.server.services import open_services
from tapete.server.settings import Settings, flags, read_settings
from tapete.server.tables.registry import Tables
from tapete.server.web.app import make_app

EVERY_ADDRESS = "0.0.0.0"


@click.command(params=flags())
def command(**given: object) -> None:
    """Run the server until it is stopped."""
    settings = read_settings(given)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    listener = _listen(settings)
    services = open_services(settings)
    tables, reach = Tables(services), reach_of(listener)
    app = make_app(services, tables, reach)
    _tune()
    tables.start()
    try:
        runtime.serve(listener, app, ready=lambda: _announce(settings, reach))
    finally:
        services.pool.close()


def _listen(settings: Settings) -> socket.socket:
    host = EVERY_ADDRESS if settings.lan and settings.host == Settings().host else settings.host
    try:
        return runtime.listen(host, settings.port)
    except (OSError, UnicodeError) as fault:
        if isinstance(fault, OSError) and fault.errno == errno.EADDRINUSE:
            cause = "the port is in use; stop what uses it, or choose another with --port"
        else:
            cause = getattr(fault, "strerror", None) or str(fault)
        raise Refusal("bad-input", f"cannot listen on {host}:{settings.port}: {cause}") from None


def _tune() -> None:
    # Collecting less often, and never what start-up made, takes long pauses out of the loop.
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)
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
