"""The operator's settings. Each is a flag of `tapete serve`, and a `TAPETE_*` variable."""

import os
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal, TypeVar, get_args

import click
import msgspec
from msgspec import Meta, Struct
from platformdirs import user_data_path

from tapete.engine.messages import Refusal

DEFAULT_DATA = user_data_path("tapete", appauthor=False)
DATA_HELP = "The folder in which everything is stored."
DATABASE_HELP = "A postgresql:// address, to store everything there instead."
MAY_HOLD_PASSWORDS = ("database", "redis")
BROWSERS_PUSH_SERVICES = (
    "https://fcm.googleapis.com",  # Chrome, and most browsers that are built on it
    "https://jmt17.google.com",  # Chromium, and Chrome's previews
    "https://updates.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",  # Edge on Windows
)
PUSH_SERVICE = r"https?://(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]{1,5})?"

Command = TypeVar("Command", bound=Callable[..., object])


class Settings(Struct, frozen=True, kw_only=True):
    host: Annotated[str, Meta(min_length=1, description="The address to listen on.")] = "127.0.0.1"
    port: Annotated[int, Meta(ge=0, le=65535, description="The port; 0 picks a free one.")] = 8000
    lan: Annotated[
        bool, Meta(description="Listen on the local network, and print a QR code to join by.")
    ] = False
    data: Annotated[Path, Meta(description=DATA_HELP)] = DEFAULT_DATA
    database: Annotated[
        str, Meta(pattern=r"^(postgres(ql)?://\S*)?\Z", description=DATABASE_HELP)
    ] = ""
    redis: Annotated[
        str,
        Meta(
            pattern=r"^((rediss?|unix)://\S+)?\Z",
            description="A redis:// address, which makes this process one worker of a cluster.",
        ),
    ] = ""
    loop: Annotated[
        Literal["eventlet", "gevent"], Meta(description="The event loop: eventlet or gevent.")
    ] = "eventlet"
    url: Annotated[
        str, Meta(pattern=r"^(https?://[^/\s?#]+[^\s?#]*)?\Z", description="The public address.")
    ] = ""
    proxies: Annotated[
        int, Meta(ge=0, le=8, description="Proxies in front whose X-Forwarded headers are trusted.")
    ] = 0
    uploads: Annotated[
        Literal["local", "anyone", "nobody"],
        Meta(description="Who may upload modules: local, anyone or nobody."),
    ] = "local"
    push_services: Annotated[
        str,
        Meta(
            pattern=rf"^(off|{PUSH_SERVICE}(, ?{PUSH_SERVICE})*)\Z",
            description="The origins of the push services to post to, with commas, or off.",
        ),
    ] = ",".join(BROWSERS_PUSH_SERVICES)
    push_contact: Annotated[
        str,
        Meta(
            pattern=r"^(mailto:\S+@\S+|https://\S+)?\Z",
            description="A mailto: or https: address at which push services can reach you.",
        ),
    ] = ""
    push_seconds: Annotated[
        float, Meta(gt=0, le=600, description="How long a push service may take over a notice.")
    ] = 15
    rate_factor: Annotated[int, Meta(ge=1, description="Multiplies every rate limit.")] = 1
    ai_workers: Annotated[
        int, Meta(ge=1, le=12, description="The most processes in which AI thinks.")
    ] = min(max(os.cpu_count() or 2, 2), 4)
    ai_think_ms: Annotated[
        int, Meta(ge=1, le=60_000, description="How long a searching AI thinks.")
    ] = 200
    ai_grace_seconds: Annotated[
        float, Meta(gt=0, le=600, description="How much longer it may take before it is replaced.")
    ] = 3
    ai_steps: Annotated[
        int, Meta(ge=1, description="Steps that a table plays with no person before it pauses.")
    ] = 20_000
    rules_seconds: Annotated[
        float, Meta(ge=0.25, le=600, description="How long one call to a game's rules may take.")
    ] = 2
    idle_seconds: Annotated[
        float, Meta(gt=0, le=86_400, description="How long an unused table stays in memory.")
    ] = 60
    expire_days: Annotated[
        float, Meta(ge=0, description="Delete tables unchanged for this long; 0 keeps them.")
    ] = 0
    max_tables: Annotated[
        int, Meta(ge=1, description="Refuse new tables while this many are in memory.")
    ] = 2000
    stop_seconds: Annotated[
        float, Meta(ge=0, le=600, description="How long a stop waits for requests under way.")
    ] = 8
    log_level: Annotated[
        Literal["info", "warning", "error"],
        Meta(description="What to log: info (every request), warning or error."),
    ] = "warning"
    log_format: Annotated[
        Literal["text", "json"],
        Meta(description="How to log: text, or json lines."),
    ] = "text"

    @property
    def behind_proxy(self) -> bool:
        return bool(self.proxies or self.url)


def storage_options(command: Command) -> Command:
    """Give a command `data` and `database`, which say where a server's things are."""
    data = click.option(
        "--data",
        type=click.Path(path_type=Path),
        default=DEFAULT_DATA,
        envvar="TAPETE_DATA",
        show_default=True,
        help=DATA_HELP,
    )
    database = click.option("--database", default="", envvar="TAPETE_DATABASE", help=DATABASE_HELP)
    return data(database(command))


def flags() -> list[click.Parameter]:
    """Return an option for each setting."""
    return [
        click.Option(
            [_flag(field.name)],
            type=None if isinstance(field.default, bool) else str,
            is_flag=isinstance(field.default, bool),
            default=field.default,
            envvar=f"TAPETE_{field.name.upper()}",
            help=get_args(field.type)[1].description,
            metavar="VALUE",
            show_default=True,
            show_envvar=True,
        )
        for field in msgspec.structs.fields(Settings)
    ]


def read_settings(given: Mapping[str, object]) -> Settings:
    """Return the settings that the values of `flags` spell, or refuse and name the flag."""
    try:
        settings = msgspec.convert(given, Settings, strict=False, dec_hook=lambda _, it: Path(it))
    except msgspec.ValidationError as fault:
        cause, name = re.split(r" - at `\$\.|`$", str(fault))[:2]
        value = "that" if name in MAY_HOLD_PASSWORDS else repr(given[name])
        raise Refusal("bad-input", f"{_flag(name)} cannot be {value}: {cause}") from None
    if settings.redis and not settings.database:
        raise Refusal("bad-input", "--redis needs --database: workers share tables in PostgreSQL")
    return settings


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


@contextmanager
def needing_extra(extra: str, feature: str) -> Iterator[None]:
    """Turn a failed import into advice on what to install."""
    try:
        yield
    except ModuleNotFoundError as fault:
        advice = f"install Tapete with its extra [{extra}]"
        raise Refusal("bad-input", f"{feature} needs the package {fault.name}; {advice}") from None
