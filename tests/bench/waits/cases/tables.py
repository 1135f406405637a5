"""The lobby, and reading a table."""

from functools import partial

from tapete.server.web.lobby import MAX_LISTED
from tests.bench.waits.cases.registry import CASES, NOTE, TABLE, case, succeeding
from tests.bench.waits.world import PEOPLE
from tests.support.games import to_decision

CASES["POST /api/tables"] = lambda w: partial(
    w.server.create, w.module, PEOPLE, password=NOTE[:100]
)
CASES["POST /api/tables/import"] = lambda w: partial(w.imported, w.longest_file)


@case("POST /api/tables/import, refused")
def refused_import(w):
    return partial(w.server.post, "/api/tables/import", data=w.longest_file[:-9])


CASES["POST /api/tables/import, most pieces"] = lambda w: partial(w.imported, w.largest_file)
CASES["GET /api/tables"] = lambda w: w.fill_lobby() or succeeding(w.server.get, "/api/tables")
CASES["GET /api/codes/{code}"] = lambda w: succeeding(w.server.get, f"/api/codes/{w.large.code}")


@case("POST /api/summaries")
def most_summaries(w):
    tables = [w.server.create("cards", PEOPLE) for _ in range(w.most(MAX_LISTED))]
    held = [{"id": each.id, "token": each.host.token} for each in tables]
    return succeeding(w.server.post, "/api/summaries", {"tables": held})


@case(f"POST {TABLE}/join")
def last_to_join(w):
    return partial(w.server.create(w.module, [*PEOPLE[1:], "open"]).join, seat="any")


def after_a_leaving(w):
    table = w.new_large_table()
    table.host.send("seat", seat=1, to="open")
    return table.host, succeeding(table.join().post, "/ask", {"seat": 1, "name": "Fay"})


CASES[f"POST {TABLE}/ask"] = lambda w: after_a_leaving(w)[1]


@case(f"POST {TABLE}/answer")
def admission(w):
    host, ask = after_a_leaving(w)
    ask()
    asker = host.room()["requests"][0]["spectator"]
    return succeeding(host.post, "/answer", {"spectator": asker, "agree": True})


CASES[f"POST {TABLE}/successor"] = lambda w: succeeding(w.new_large_table().host.post, "/successor")


@case(f"POST {TABLE}/token")
def new_token(w):
    return succeeding(w.new_large_table().host.post, "/token")


# Reading a table.

for tail, query in {
    "": {},
    "/invitation": {},
    "/module": {},
    "/log": {"limit": 500},
    "/frames": {"limit": 500},
    "/replay": {"seq": 4},
    "/undo": {},
    "/export": {},
}.items():
    CASES[f"GET {TABLE}{tail}"] = lambda w, tail=tail, query=query: succeeding(
        w.large.seats[0].get, tail, **query
    )
for tail in ("/log", "/frames", "/export"):
    CASES[f"GET {TABLE}{tail}, longest game"] = lambda w, tail=tail: succeeding(
        w.longest.seats[0].get, tail, limit=500
    )
for tail in ("/review", "/result"):
    CASES[f"GET {TABLE}{tail}"] = lambda w, tail=tail: succeeding(w.finished.host.get, tail)
CASES[f"POST {TABLE}/branch"] = lambda w: partial(w.large.seats[0].branch, seq=4)
CASES[f"GET {TABLE}/consult"] = lambda w: succeeding(
    w.server.create(level="free").seats[0].get, "/consult"
)
CASES[f"POST {TABLE}/hint"] = lambda w: succeeding(to_decision(w.server.create())[0].post, "/hint")


@case(f"GET {TABLE}, not in memory")
def opening(w):
    for name, key, columns in (
        ("tables", "id", "'copy', seq, 0, due, listed, head"),
        ("entries", "table_id", "seq, at, receipt, chat, body"),
        ("snapshots", "table_id", "seq, body"),
    ):
        copy = f"INSERT INTO {name} SELECT 'copy', {columns} FROM {name} WHERE {key} = ?"
        w.server.sql(copy, w.large.id)
    return succeeding(w.server.get, "/api/tables/copy", w.large.seats[0].token)


@case(f"DELETE {TABLE}")
def longest_deleted(w):
    table = w.longest
    del w.longest
    return succeeding(w.server.request, "DELETE", table.path, table.host.token)
