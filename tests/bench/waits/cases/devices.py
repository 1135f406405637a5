"""Private links, and notices of a turn, which go to a stand-in for a push service."""

from functools import partial

from tapete.server.web.private_link import MAX_KEYS
from tests.bench.waits.cases.registry import CASES, TABLE, case, succeeding
from tests.bench.waits.world import PEOPLE
from tests.support.client import ok
from tests.support.server import wait_until

CASES["GET /api/push"] = lambda w: succeeding(w.server.get, "/api/push")
CASES["POST /api/links"] = lambda w: succeeding(w.server.post, "/api/links", {})


def full_link(w):
    """Return a link's secret, and the change that filled it."""
    secret, table = ok(w.server.post("/api/links", {}), 201)["secret"], w.server.create("cards")
    keys = [{"table": table.id, "token": f"{n:064}", "role": 0} for n in range(w.most(MAX_KEYS))]
    ok(w.server.post("/api/link", {"add": keys}, secret))
    return secret, {"add": keys, "drop": keys}


@case("POST /api/link")
def largest_change(w):
    secret, change = full_link(w)
    return succeeding(w.server.post, "/api/link", change, secret)


for method in ("GET", "DELETE"):
    CASES[f"{method} /api/link"] = lambda w, method=method: succeeding(
        w.server.request, method, "/api/link", full_link(w)[0]
    )


@case(f"POST {TABLE}/subscribe")
def every_chair(w):
    first, *others = w.server.create("cards", PEOPLE).seats
    return partial(w.push_service.browser().subscribe, first.also(*others))


@case(f"POST {TABLE}/unsubscribe")
def no_more(w):
    person = w.server.create("cards", PEOPLE).seats[0]
    browser = w.push_service.browser().subscribe(person)
    return succeeding(person.post, "/unsubscribe", {"endpoint": browser.subscription["endpoint"]})


@case("command turn, with a notice to a service that never answers")
def dead_service(w):
    first, second, *_ = w.server.create("cards", PEOPLE).seats
    first.send("turns", on=True, dealer=len(PEOPLE) - 1)
    browser = w.push_service.browser(status=None).subscribe(second)

    def attempt():
        first.send("turn")
        wait_until(lambda: browser.posts)

    return attempt
