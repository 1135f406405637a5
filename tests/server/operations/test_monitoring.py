import json

from tests.support.client import ok, refusal
from tests.support.sockets import Socket


def test_metrics_follow_what_happens(start_server):
    server = start_server()
    table = server.create("cards")
    with Socket(table.seats[0]) as socket:
        socket.command("shuffle", zone="deck")
        assert server.metric("tapete_sockets") == 1
    table.stranger.get()

    assert ok(server.get("/readyz")) == {"status": "ok", "open_tables": 1}
    assert server.metric("tapete_open_tables") == 1
    assert server.metric("tapete_command_seconds_count") == 1
    assert server.metric("tapete_commit_seconds_count") == 1
    assert server.metric("tapete_refusals_total", code="no-token") == 1
    route = "/api/tables/<table_id>"
    assert server.metric("tapete_request_seconds_count", route=route, status="401") == 1
    assert refusal(server.get("/metrics", headers={"X-Forwarded-For": "192.0.2.1"}))[0] == 403


def test_the_log_is_json_lines_with_the_clients_address_and_no_secret(start_server):
    server = start_server(log_format="json", log_level="info", proxies=1)
    table = server.create("cards")
    server.get(table.path, table.host.token, headers={"X-Forwarded-For": "192.0.2.1, 192.0.2.2"})
    with Socket(table.seats[0]):
        server.stop()

    lines = [json.loads(line) for line in server.log.splitlines()]
    assert all({"time", "level", "message"} <= line.keys() for line in lines)
    (viewed,) = [line for line in lines if line.get("method") == "GET"]
    assert (viewed["client"], viewed["status"]) == ("192.0.2.2", 200)
    assert lines[-1]["message"] == "stopped"
    for secret in (table.id, table.host.token, table.seats[0].token):
        assert secret not in server.log
