"""The cases. Each prepares what it needs, and returns the attempt that is measured.

A name is a route, or `command` or `live` with a type. Anything after a comma tells variants apart.
"""

import json
from functools import partial

from tapete.engine.modules import limits
from tapete.engine.table.actions import MAX_SELECTION
from tapete.server.jsonio.decoding import MAX_BYTES
from tapete.server.rate_limits import RATES
from tapete.server.web.engineio_internals import MAX_BATCH
from tapete.server.web.lobby import MAX_LISTED
from tests.bench.waits.world import LONG_PATIENCE, PEOPLE
from tests.support.client import ok
from tests.support.games import on_turn, to_decision
from tests.support.server import wait_until

CASES = {}
TABLE, MODULE = "/api/tables/{table_id}", "/api/modules/{module_id}"
NOTE = "ñ" * 500


def case(name):
    return lambda prepare: CASES.setdefault(name, prepare)


def succeeding(request, *arguments, **keywords):
    def attempt():
        response = request(*arguments, **keywords)
        assert response.ok, response.text[:300]

    return attempt


# The server and its modules.

for path in (
    "/healthz",
    "/readyz",
    "/metrics",
    "/api/server",
    "/api/keyring/spare",
    "/api/openapi.json",
    "/api/module.schema.json",
):
    CASES[f"GET {path}"] = lambda w, path=path: succeeding(w.server.get, path)
CASES["GET /"] = lambda w: succeeding(w.server.get, "/")
CASES["POST /api/keyring/spare"] = lambda w: succeeding(
    w.server.post, "/api/keyring/spare", {"text": "k" * 3800}
)
CASES["POST /api/qr"] = lambda w: succeeding(w.server.post, "/api/qr", {"text": "🚂" * 500})
CASES["POST /api/modules"] = lambda w: succeeding(
    w.server.post, "/api/modules", data=w.module_zip("uploaded")
)
CASES["GET /api/modules"] = lambda w: w.module and succeeding(w.server.get, "/api/modules")
for tail in ("", "/archive"):
    CASES[f"GET {MODULE}{tail}"] = lambda w, tail=tail: succeeding(
        w.server.get, f"/api/modules/{w.module}{tail}"
    )


@case(f"GET {MODULE}/files/{{digest}}/{{name}}")
def largest_image(w):
    files = ok(w.server.get(f"/api/modules/{w.module}"))["files"]
    return succeeding(w.server.get, f"/{files}back.svg")


@case(f"POST {MODULE}/set-ups")
def largest_set_up(w):
    note = {"zone": "table", "face": "note", "label": "n" * 300}
    table = {"name": "Notes", "seats": 2, "pieces": [note] * w.most(limits.PIECES)}
    return succeeding(w.server.post, "/api/modules/cards/set-ups", table)


@case("POST /api/maker/cards")
def longest_card_list(w):
    text = "é" * (limits.CSV_BYTES // limits.CSV_ROWS - 20)
    rows = "".join(f"Card {n},{text},1\n" for n in range(w.most(limits.CSV_ROWS) - 1))
    data = f"name,text,count\n{rows}".encode("cp1252")
    return succeeding(w.server.post, "/api/maker/cards", data=data)


@case(f"POST {MODULE}/deck")
def longest_deck_list(w):
    rows = "tunnel,0\n" * (w.most(limits.CSV_ROWS) - 2)
    return partial(w.server.post, "/api/modules/beltrain/deck", data=f"card,count\n{rows}depot,30")


def make_largest(w):
    cards = [{"name": f"Card {n}", "text": NOTE} for n in range(w.most(limits.CSV_ROWS))]
    images = [("images", (f"{n}.png", b"unused")) for n in range(len(cards))]
    recipe = {"recipe": json.dumps({"name": "Made", "cards": cards}, ensure_ascii=False)}
    made = ok(w.server.post("/api/maker/module", data=recipe, files=images), 201)
    return f"/api/modules/{made['module']}"


CASES["POST /api/maker/module"] = lambda w: partial(make_largest, w)
CASES[f"GET {MODULE}/recipe"] = lambda w: succeeding(w.server.get, f"{make_largest(w)}/recipe")
CASES[f"DELETE {MODULE}"] = lambda w: succeeding(w.server.request, "DELETE", make_largest(w))
CASES[f"PATCH {MODULE}"] = lambda w: succeeding(
    w.server.request, "PATCH", f"/api/modules/{w.module}", json={"name": "Renamed"}
)


CASES[f"POST {MODULE}/dealer"] = lambda w: succeeding(
    w.server.post, "/api/modules/hearts/dealer", {"seats": 4, "ai": [1, 2, 3]}
)
CASES[f"POST {MODULE}/print"] = lambda w: succeeding(
    w.server.post, "/api/modules/beltrain/print", {}
)

# The lobby.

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


# Gestures, at the table with the most pieces, with a seat and a spectator connected.


def gesture(kind, fields, before, w):
    table = w.new_large_table()
    player = table.seats[0].also(*table.seats[1:])  # So that no undo waits for a vote.
    for command in before:
        player.send(**command)
    for person in (player, table.join()):
        w.listen(person)
    return partial(player.send, kind, **fields(w, player))


def dice(**fields):
    return lambda w, player: w.selection(player, "table") | fields


def cards(zone="deck", **fields):
    return lambda w, player: w.selection(player, zone) | fields


def deck(**fields):
    return lambda *_: {"zone": "deck", **fields}


DRAW_ALL = {"kind": "draw", "zone": "deck", "count": MAX_SELECTION}
SHUFFLE = {"kind": "shuffle", "zone": "deck"}
for kind, (fields, *before) in {
    "move": [lambda w, player: w.selection(player, "table") | {"zone": "deck", "index": 0}],
    "stack": [dice(onto="p0000000")],
    "flip": [cards()],
    "rotate": [dice(degrees=90)],
    "roll": [dice()],
    "adjust": [dice(by=1)],
    "lock": [dice()],
    "label": [dice(text=NOTE)],
    "clone": [dice()],
    "delete": [dice()],
    "peek": [cards()],
    "show": [cards("hand-0", seat=1), DRAW_ALL],
    "give": [cards("hand-0", seat=1), DRAW_ALL],
    "add": [deck(face="note", text=NOTE)],
    "shuffle": [deck()],
    "cut": [deck()],
    "split": [deck()],
    "draw": [deck(count=MAX_SELECTION)],
    "deal": [deck(count=MAX_SELECTION // len(PEOPLE))],
    "search": [deck()],
    "sort": [lambda *_: {"zone": "hand-0"}, DRAW_ALL],
    "recall": [deck(), DRAW_ALL],
    "undo": [lambda *_: {}, SHUFFLE],
    "redo": [lambda *_: {}, SHUFFLE, {"kind": "undo"}],
}.items():
    CASES[f"command {kind}"] = partial(gesture, kind, fields, before)

# A full room.


def in_full_room(w, send):
    table = w.new_large_table()
    w.fill_room(table)
    return partial(send, table)


for name, send in {
    f"POST {TABLE}/commands": lambda table: table.seats[0].send("shuffle", zone="deck"),
    "command pause": lambda table: table.host.send("pause"),
}.items():
    CASES[name] = partial(in_full_room, send=send)


def over_socket(line, event, data, times):
    def attempt():
        for number in range(times):
            line.send(f"42{number}{json.dumps([event, data])}")
        wait_until(lambda: len(line.answers) == times, LONG_PATIENCE)
        assert "error" not in line.answers[-1], line.answers[-1]

    return attempt


def live(kind, w):
    table = w.server.create("cards", PEOPLE)
    pieces = [each["id"] for each in table.host.view()["pieces"]]
    message = {"type": kind, "zone": "table", "x": 1, "y": 1, "pieces": pieces}
    return over_socket(w.fill_room(table)[0], "live", message, RATES["live"][0])


for kind in ("pointer", "point", "drag", "release"):
    CASES[f"live {kind}"] = partial(live, kind)
CASES["socket connect"] = lambda w: partial(w.listen, w.large.seats[0])
CASES["socket sync"] = lambda w: over_socket(
    w.listen(w.large.seats[0]), "sync", {}, RATES["sync"][0]
)


@case("socket fragments")
def tiny_fragments(w):
    line = w.listen(w.server.create("cards").seats[0])

    def attempt():
        line.send(iter('421["sync",{}' + " " * w.most(MAX_BYTES) + "]"))
        wait_until(lambda: line.answers)

    return attempt


@case("socket long polling")
def largest_batch(w):
    player, path = w.server.create("cards").seats[0], "/socket.io/?EIO=4&transport=polling"
    path += "&sid=" + json.loads(w.server.get(path).text[1:])["sid"]
    w.server.post(path, data="40" + json.dumps({"table": player.table.id, "token": player.token}))
    refused = json.dumps(["command", {"id": "1", "type": "flip", "piece": "none"}])
    return succeeding(w.server.post, path, data="\x1e".join([f"421{refused}"] * MAX_BATCH))


# The room's commands, and those of games with rules.

for kind, fields in {
    "chat": {"text": NOTE},
    "rename": {"name": NOTE[:40], "seat": 0},
    "settings": {"password": NOTE[:100]},
    "host": {"seat": 0},
    "reset": {},
}.items():
    CASES[f"command {kind}"] = lambda w, kind=kind, fields=fields: partial(
        w.new_large_table().host.send, kind, **fields
    )


@case("command resume")
def resume(w):
    table = w.new_large_table()
    table.host.send("pause")
    w.listen(table.seats[0])
    return partial(table.host.send, "resume")


def waiting(w):
    return w.server.create(w.module, [*PEOPLE[2:], "open"]).host


CASES["command seat"] = lambda w: partial(waiting(w).send, "seat", seat=len(PEOPLE) - 1, to="open")
CASES["command start"] = lambda w: partial(waiting(w).send, "start")


def deciding(w, **fields):
    return to_decision(w.server.create(seats=PEOPLE[:4], **fields))


@case("command step")
def step(w):
    person, view = deciding(w)
    return partial(person.step, view["legal"][0])


for kind, fields in {
    "autoroll": {"mode": "on"},
    "lend": {"ai": "hard"},
    "delegate": {},
    "resign": {},
    "amend": {"options": {"round_limit": 50}},
}.items():
    CASES[f"command {kind}"] = lambda w, kind=kind, fields=fields: partial(
        deciding(w)[0].send, kind, **fields
    )
CASES["command level"] = lambda w: partial(
    w.server.create(level="free").host.send, "level", level="enforce"
)


def after_departure(kind, w):
    player = on_turn(w.server.create(level="assist"))[0]
    token = next(each for each in player.view()["pieces"] if each["zone"].startswith("bank"))
    player.send("move", piece=token["id"], zone="tokens-0")
    return partial(player.send, kind)


for kind in ("keep", "revert"):
    CASES[f"command {kind}"] = partial(after_departure, kind)


@case("command vote")
def vote(w):
    first, second = w.server.create().seats
    return partial(
        second.send, "vote", proposal=first.send("amend", options={"round_limit": 9}), agree=True
    )


@case("command edit")
def edit(w):
    position = {"row": ["depot"] * 2 + ["inspector"] * 5, "players": [{}] * 4, "round": 2}
    host = w.server.create(seats=PEOPLE[:4], chance="manual").host
    return partial(host.send, "edit", position=position)


@case("command record")
def record(w):
    entry = {"type": "buy", "seat": 1, "title": "red-1", "row": ["track-blue"]}
    return partial(w.server.create(ledger=True).host.send, "record", entry=entry)
