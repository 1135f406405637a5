"""Modules, tables and files at the stated limits, each made when a case first needs it."""

import io
import json
import sqlite3
import zipfile
from contextlib import closing, suppress
from functools import cached_property
from random import Random
from threading import Thread

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tapete.engine.modules import limits
from tapete.engine.table.actions import MAX_SELECTION
from tapete.engine.table.components import MAX_SEATS
from tapete.engine.table.pieces import MAX_PIECES
from tapete.engine.table.piles import MAX_PILE
from tapete.server.storage.database import DATABASE_FILE
from tapete.server.tables.audience import MAX_SPECTATORS
from tapete.server.tables.saved_games import MAX_FILE_BYTES
from tests.support.client import TableClient, ok
from tests.support.games import pieces_in, play_until
from tests.support.server import PATIENCE

PUBLIC_TABLES = 100_000
LONG_PATIENCE = 600
PEOPLE = ["human"] * MAX_SEATS


class World:
    def __init__(self, server, push_service, scale, stack):
        self.push_service = push_service
        self.server, self._scale, self.for_this_case = server, scale, stack
        server.patience = LONG_PATIENCE

    def most(self, limit):
        return max(1, int(limit * self._scale))

    def module_zip(self, name):
        """Return a module with the most faces, zones, pieces and text, and the largest image."""
        count, box = self.most(limits.FACES) - 2, {"x": 0, "y": 0, "width": 900, "height": 900}
        text = "Lorem ipsum. " * (limits.MANIFEST_BYTES // limits.FACES // 14)
        cards = [{"id": f"c{n}", "name": f"Card {n}", "text": text} for n in range(count)]
        sheds = range(self.most(limits.ZONES - 3))
        manifest = {
            "format": 1,
            "id": name,
            "name": name,
            "faces": [
                {"id": "back", "image": "back.svg"},
                {"id": "die", "kind": "die", "sides": ["c0", "c1"]},
                *(each | {"back": "back"} for each in cards),
            ],
            "zones": [
                {"id": "table", "box": box},
                {"id": "deck", "kind": "pile", "visible": "nobody", "shuffled": True},
                {"id": "hand-{seat}", "kind": "hand", "per_seat": {}},
                *({"id": f"shed-{n}-{{seat}}", "kind": "row", "per_seat": {}} for n in sheds),
            ],
            "pieces": [{"face": f"c{n}", "zone": "deck"} for n in range(self.most(limits.PIECES))],
        }
        rng, svg = Random(0), '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">'
        for _ in range(self.most(limits.SVG_ELEMENTS) - 9):
            svg += f'<path d="M{rng.random()} {rng.random()}h1"/>'
        with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("module.json", json.dumps(manifest))
            archive.writestr("back.svg", f"{svg}</svg>")
        return data.getvalue()

    @cached_property
    def module(self):
        return ok(self.server.post("/api/modules", data=self.module_zip("large")), 201)["module"]

    @cached_property
    def largest_file(self):
        """The largest pile, a selection of dice, and cards in a row, with room for clones."""
        saved = ok(self.server.create(self.module, PEOPLE).seats[0].get("/export"))
        entry, selection = saved["entries"][0], self.most(MAX_SELECTION)
        deck = {"zone": "deck", "face": "c0", "down": True, "home": "deck"}
        dice = {"zone": "table", "face": "die", "y": 50}
        pieces = [deck | {"z": n} for n in range(self.most(MAX_PILE) - 1)]
        rest = self.most(MAX_PIECES - MAX_PILE) - 2 * selection
        pieces += [{"zone": "shed-0-0", "face": "c0", "z": n} for n in range(rest)]
        pieces += [dice | {"x": n, "z": n} for n in range(selection)]
        entry["frames"][0]["pieces"] = {
            f"p{n:07}": each | {"id": f"p{n:07}"} for n, each in enumerate(pieces)
        }
        return json.dumps(saved | {"entries": [entry]}).encode()

    @cached_property
    def _original(self):
        """A table of the most pieces, and those in two of its zones."""
        table = self.imported(self.largest_file)
        view = table.host.view()
        return table, {zone: pieces_in(view, zone) for zone in ("deck", "table")}

    def new_large_table(self):
        return self._original[0].seats[0].branch()

    @cached_property
    def large(self):
        """The most pieces and seats, after some shuffles."""
        table = self.new_large_table()
        for _ in range(4):
            table.seats[0].send("shuffle", zone="deck")
        return table

    def selection(self, person, zone):
        pieces = self._original[1].get(zone) or pieces_in(person.view(), zone)
        first, *others = [each["id"] for each in pieces]
        return {"piece": first, "pieces": others[: MAX_SELECTION - 1]}

    @cached_property
    def longest_file(self):
        """An export of nearly the largest size, in which 2,000 cards are shuffled many times."""
        saved = ok(self.server.create("cards", PEOPLE).seats[0].get("/export"))
        first = saved["entries"][0]
        last, entries, size = first["frames"][0]["pieces"], [json.dumps(first)], 0
        card, rng = next(iter(last.values())), Random(0)
        while size < self.most(MAX_FILE_BYTES) * 0.97:
            ids = [rng.randbytes(5).hex() for _ in range(2000)]
            fresh = {each: card | {"id": each, "z": n} for n, each in enumerate(ids)}
            entry = first | {"frames": [{"pieces": dict.fromkeys(last) | fresh}]}
            entries.append(json.dumps(entry, separators=(",", ":")))
            last, size = fresh, size + len(entries[-1])
        return json.dumps(saved | {"entries": []}).replace("[]}", f"[{','.join(entries)}]}}")

    @cached_property
    def longest(self):
        return self.imported(self.longest_file)

    def imported(self, file):
        return TableClient(self.server, self.server.post("/api/tables/import", data=file))

    @cached_property
    def finished(self):
        table = self.server.create(options={"round_limit": self.most(100)})
        play_until(table)
        return table

    def fill_lobby(self):
        table = self.server.create("cards", PEOPLE, public=True)
        copy = (
            "INSERT INTO tables SELECT ?1, ?1, seq, ?1, due, listed, head FROM tables WHERE id = ?2"
        )
        with closing(sqlite3.connect(self.server.data / DATABASE_FILE, PATIENCE)) as database:
            for start in range(0, self.most(PUBLIC_TABLES), 1000):
                with database:
                    database.executemany(copy, [(n, table.id) for n in range(start, start + 1000)])

    def listen(self, person):
        """Connect until the case ends, read all that comes, and return the connection."""
        address = self.server.url.replace("http", "ws") + "/socket.io/?EIO=4&transport=websocket"
        options = {"proxy": None, "max_size": None, "ping_interval": None, "open_timeout": PATIENCE}
        line = self.for_this_case.enter_context(connect(address, **options))
        line.send("40" + json.dumps({"table": person.table.id, "token": person.token}))
        while not (message := line.recv(PATIENCE)).startswith('42["view"'):
            _answer_ping(line, message)
        line.answers = []
        Thread(target=_read_all, args=[line], daemon=True).start()
        return line

    def fill_room(self, table):
        """Connect every seat, and the most spectators."""
        watcher = table.join()
        return [self.listen(each) for each in table.seats + [watcher] * self.most(MAX_SPECTATORS)]


def _answer_ping(line, message):
    if message == "2":
        line.send("3")


def _read_all(line):
    with suppress(ConnectionClosed):
        for message in line:
            _answer_ping(line, message)
            if message.startswith("43"):
                line.answers.append(message)
