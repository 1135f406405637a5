"""Gestures, a full room, and the commands of the room and of games with rules."""

import json
from functools import partial

from tapete.engine.table.actions import MAX_SELECTION
from tapete.server.jsonio.decoding import MAX_BYTES
from tapete.server.rate_limits import RATES
from tapete.server.web.engineio_internals import MAX_BATCH
from tests.bench.waits.cases.registry import CASES, NOTE, TABLE, case, succeeding
from tests.bench.waits.world import LONG_PATIENCE, PEOPLE
from tests.support.games import on_turn, to_decision
from tests.support.server import wait_until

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
