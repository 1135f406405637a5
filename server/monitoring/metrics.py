"""What a process tells Prometheus. docs/server.md lists the names."""

from prometheus_client import Counter, Gauge, Histogram, disable_created_metrics

SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)

disable_created_metrics()  # type: ignore[no-untyped-call]

TABLES = Gauge("tapete_open_tables", "Tables in memory.")
CONNECTIONS = Gauge("tapete_connections", "Open TCP connections.")
SOCKETS = Gauge("tapete_sockets", "Socket.IO clients.")
REQUESTS = Histogram(
    "tapete_request_seconds", "HTTP requests.", ["method", "route", "status"], buckets=SECONDS
)
COMMANDS = Histogram("tapete_command_seconds", "Commands over Socket.IO.", buckets=SECONDS)
COMMITS = Histogram("tapete_commit_seconds", "Transactions that store commands.", buckets=SECONDS)
REFUSALS = Counter("tapete_refusals", "Refusals.", ["code"])
SLOW_CLIENTS = Counter("tapete_slow_clients", "Clients cut off for falling behind.")
NOTICES = Counter("tapete_notices", "Notices of a turn, for push services.", ["outcome"])
NOTICES_UNDER_WAY = Gauge("tapete_notices_under_way", "Notices that await a push service.")
FORWARDED = Counter("tapete_forwarded", "Requests and messages passed to another worker.")
LEASES_LOST = Counter("tapete_leases_lost", "Tables that another worker took over.")
