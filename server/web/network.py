"""What kind of address a name is, and how others can reach this machine."""

import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address

import psutil

# No public DNS server answers for these, so no foreign page can be served under one.
PRIVATE_SUFFIXES = (
    ".localhost", ".localdomain", ".local", ".lan", ".home", ".home.arpa", ".internal", ".test",
)  # fmt: skip
# Home routers use the first, offices and VPNs the second, and containers mostly the third.
LIKELY_PREFIXES = ("192.168.", "10.", "172.")


@dataclass(frozen=True)
class Reach:
    """Where a listener can be found."""

    local: str
    lan: str | None
    loopback: bool


def reach_of(listener: socket.socket) -> Reach:
    host, port = listener.getsockname()[:2]
    if is_loopback(host):
        return Reach(_url(host, port), None, loopback=True)
    if not ip_address(host).is_unspecified:
        return Reach(_url(host, port), _url(host, port), loopback=False)
    own = _own_address()
    return Reach(_url("127.0.0.1", port), own and _url(own, port), loopback=False)


def is_loopback(name: str) -> bool:
    if address := _address(name):
        return (getattr(address, "ipv4_mapped", None) or address).is_loopback
    return name == "localhost" or name.endswith(".localhost")


def is_public_name(name: str) -> bool:
    """Say whether a stranger could own this host name, and point it at this machine."""
    return "." in name and not name.endswith(PRIVATE_SUFFIXES) and not _address(name)


def _address(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _own_address() -> str | None:
    """Return the address of this machine that phones on the same network most likely reach."""
    running = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        IPv4Address(each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in running and each.family == socket.AF_INET
    ]
    usable = [str(each) for each in found if not (each.is_loopback or each.is_link_local)]
    return min(usable, key=_unlikeliness, default=None)


def _unlikeliness(address: str) -> list[bool]:
    return [not address.startswith(prefix) for prefix in LIKELY_PREFIXES]
