"""The nginx configuration of deploy/, with TLS, in front of the workers."""

import json
from http.client import HTTPSConnection
from ssl import create_default_context

import pytest
import requests

from tests.cluster.services import Nginx
from tests.support.client import ok, refusal


@pytest.fixture(scope="module", params=["", "/club"])
def nginx(request, cluster):
    with Nginx(cluster, request.param) as proxy:
        yield proxy


def test_links_origins_and_addresses_are_right_whatever_the_client_claims(nginx, cluster):
    claims = {
        "X-Forwarded-For": "192.0.2.9",
        "X-Forwarded-Host": "elsewhere.example",
        "X-Forwarded-Proto": "http",
        "X-Forwarded-Prefix": "/elsewhere",
    }
    own = {"Origin": f"https://127.0.0.1:{nginx.port}"}
    wish = {"module": "cards", "seats": ["human"]}

    created = ok(nginx.post("/api/tables", wish, headers=claims | own), 201)

    assert created["url"] == f"{nginx.url}/t/{created['id']}"
    foreign = claims | {"Origin": "https://elsewhere.example"}
    assert refusal(nginx.post("/api/tables", wish, headers=foreign)) == (403, "bad-origin")
    lines = [json.loads(line) for worker in cluster for line in worker.log.splitlines()]
    assert {line["client"] for line in lines if "client" in line} == {"127.0.0.1"}
    assert ok(nginx.get("/api/server"))["lan"] is None


def test_plain_http_is_sent_on_and_metrics_stay_private(nginx):
    with requests.Session() as session:
        session.trust_env = False
        moved = session.get(f"http://127.0.0.1:{nginx.http_port}/x", allow_redirects=False)
    assert moved.headers["Location"] == "https://127.0.0.1/x"
    assert refusal(nginx.get("/metrics")) == (403, "forbidden")
    assert ok(nginx.get("/readyz"))


def test_a_tables_requests_all_reach_its_owner_directly(nginx, cluster):
    def forwarded():
        return sum(worker.metric("tapete_forwarded_total") for worker in cluster)

    before = forwarded()
    for _ in range(5):
        nginx.create("cards").seats[0].send("chat", text="hello")
    assert forwarded() == before


def test_a_body_that_is_too_large_is_refused_in_our_words_but_a_module_may_be_larger(nginx):
    def announce(path, size):
        trust = create_default_context(cafile=nginx.certificate)
        line = HTTPSConnection("127.0.0.1", nginx.port, context=trust)
        line.request("POST", nginx.prefix + path, b"PK", {"Content-Length": str(size)})
        return json.load(line.getresponse())["error"]

    assert "100 MB" in announce("/api/tables/import", 120_000_000)["message"]
    assert "500" in announce("/api/modules", 600_000_000)["message"]
