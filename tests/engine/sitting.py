"""A match with its log in memory, and a small box of pieces to play with."""

import json
from random import Random

import msgspec

from tapete.engine.match import Command, Context, Match, Moment, Setup, Viewer
from tapete.engine.match.patch import patched
from tapete.engine.modules.discovery import load_module
from tapete.engine.modules.manifest import Manifest
from tapete.engine.modules.module import Module

CARDS = [f"card-{number:02}" for number in range(20)]
BOX = {"x": 0, "y": 0, "width": 1000, "height": 1000}
MANIFEST = {
    "format": 1,
    "id": "box",
    "name": "Box",
    "faces": [
        *({"id": card, "back": "back"} for card in CARDS),
        {"id": "back"},
        {"id": "chip", "kind": "token", "width": 20, "height": 20},
        {"id": "gem", "kind": "token", "width": 20, "height": 20},
        {"id": "die", "kind": "die", "sides": ["chip", "gem"]},
        {"id": "unit", "kind": "token", "layers": [{"levels": [None] * 3, "loops": False}]},
    ],
    "zones": [
        {"id": "table", "box": BOX, "slots": [{"x": 900, "y": 900}]},
        {"id": "squares", "grids": [{"kind": "square", "dx": 50, "dy": 50, "x": 25, "y": 25}]},
        {"id": "hexes", "grids": [{"kind": "hex-columns", "dx": 60, "dy": 70}]},
        {"id": "deck", "kind": "pile", "visible": "nobody", "shuffled": True},
        {"id": "discard", "kind": "pile"},
        {"id": "bag", "kind": "bag"},
        {"id": "supply", "kind": "row", "endless": True},
        {"id": "hand-{seat}", "kind": "hand", "per_seat": {}},
    ],
    "pieces": [
        *({"face": card, "zone": "deck"} for card in CARDS),
        {"face": "chip", "zone": "bag", "count": 3},
        {"face": "gem", "zone": "bag", "count": 3},
        {"face": "chip", "zone": "supply"},
        {"face": "die", "zone": "table", "x": 100, "y": 100},
        {"face": "unit", "zone": "table", "x": 300, "y": 100},
    ],
}


def as_json(value):
    return json.loads(json.dumps(value))


class Sitting:
    def __init__(self, module="box", seats=3, seed=0, automatic=(), **setup):
        if module == "box":
            found, setup["level"] = Module(msgspec.convert(MANIFEST, Manifest), bytes), "free"
        else:
            found = load_module(module) if isinstance(module, str) else module
        self.match = Match(found, Setup(seats, **setup))
        self.rng, self.automatic = Random(seed), automatic
        self.moments, self.changes = [Moment()], []
        self.store(self.match.open(self.context()))

    @property
    def moment(self):
        return self.moments[-1]

    @property
    def entries(self):
        return [as_json(change.entry) for change in self.changes]

    def context(self, **given):
        recall, seq = self.moments.__getitem__, len(self.moments)
        return Context(rng=self.rng, seq=seq, automatic=self.automatic, recall=recall, **given)

    def store(self, change):
        self.moments.append(change.moment)
        self.changes.append(change)
        return change

    def send(self, sender, kind, *, host=False, agreed=False, held=(), vacant=(), **fields):
        command = msgspec.convert({"type": kind, **fields}, Command)
        context = self.context(
            seat=sender, host=host, agreed=agreed, held=dict(held), vacant=vacant
        )
        return self.store(self.match.apply(self.moment, command, context))

    def view(self, seat=None, host=False):
        return as_json(self.match.view(self.moment, Viewer(seat, host)))

    def frames(self, seat=None):
        return as_json(self.match.frames(self.changes[-1], Viewer(seat)))

    def news(self, seat=None):
        return [event for frame in self.frames(seat) for event in frame.get("events", [])]

    def inside(self, zone):
        found = (piece for piece in self.moment.pieces.values() if piece.zone == zone)
        return sorted(found, key=lambda piece: (piece.z, piece.id))

    def top(self, zone):
        return self.inside(zone)[-1]

    def find(self, face, zone="table"):
        return next(piece for piece in self.inside(zone) if piece.face == face)

    def play(self, steps):
        """Take random legal steps, and stop early at the end of the game."""
        for _ in range(steps):
            waiting = self.match.turn(self.moment).waiting
            if not waiting:
                return
            seat = self.rng.choice(waiting)
            self.send(seat, "step", step=self.rng.choice(self.view(seat)["legal"]))


def follow(view, frames):
    """Apply frames to a view as a client does."""
    pieces = {piece["id"]: piece for piece in view["pieces"]}
    for frame in frames:
        view = patched(view, frame.get("patch", []))
        pieces |= frame.get("pieces", {})
    left = [piece for piece in pieces.values() if piece]
    return view | {"pieces": sorted(left, key=lambda p: (p["zone"], p.get("z", 0), p["id"]))}
