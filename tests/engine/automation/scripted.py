"""A small table to which a test gives its own automation."""

import msgspec

from tapete.engine.match import Viewer
from tapete.engine.modules.module import Module
from tapete.engine.modules.parsing import validate_manifest
from tests.engine.sitting import Sitting

SUITS = ("swords", "cups")
CARDS = [
    {
        "id": f"{suit}-{rank}",
        "name": f"{rank} of {suit}",
        "back": "back",
        "markers": {"suit": suit, "rank": str(rank)},
        "behaviours": ["card"],
    }
    for suit in SUITS
    for rank in range(1, 6)
]
ZONES = [
    {
        "id": "map",
        "box": {"x": 0, "y": 0, "width": 1000, "height": 1000},
        "exact": True,
        "regions": [{"name": "North", "box": {"x": 0, "y": 0, "width": 1000, "height": 200}}],
    },
    {"id": "deck", "kind": "pile", "visible": "nobody"},
    {
        "id": "discard",
        "kind": "pile",
        "parent": "map",
        "box": {"x": 800, "y": 800, "width": 100, "height": 100},
    },
    {"id": "hand-{seat}", "kind": "hand", "per_seat": {}},
]
PIECES = [
    *({"face": card["id"], "zone": "deck"} for card in CARDS),
    {"face": "knight", "zone": "map", "x": 100, "y": 100},
    {"face": "squire", "zone": "map", "x": 300, "y": 500},
    {"face": "die", "zone": "map", "x": 600, "y": 600},
]


def manifest(unit=None, card=None, looks=None, behaviours=None, **automation):
    token = {"kind": "token", "back": "back", "behaviours": ["unit"], **(looks or {})}
    named = {"unit": unit or {}, "card": card or {}, **(behaviours or {})}
    return {
        "format": 2,
        "id": "scripted",
        "name": "Scripted",
        "seats": {"names": ["Red", "Blue"]},
        "faces": [
            *CARDS,
            {"id": "back"},
            {"id": "knight", "name": "Knight", **token},
            {"id": "squire", "name": "Squire", **token},
            {"id": "die", "kind": "die", "sides": ["back", "knight", "squire"]},
        ],
        "zones": ZONES,
        "pieces": PIECES,
        "automation": {"behaviours": named, **automation},
    }


def module(**parts):
    return Module(validate_manifest(manifest(**parts)), bytes)


class Scripted(Sitting):
    def __init__(self, level="free", play_settings=None, **parts):
        super().__init__(module(**parts), 2, level=level, play_settings=play_settings)

    def piece(self, face):
        return next(each for each in self.moment.pieces.values() if each.face == face)

    def use(self, command, face=None, seat=0, **fields):
        named = {"piece": self.piece(face).id} if face else {}
        return self.send(seat, "invoke", command=command, **named, **fields)

    def value(self, expression, face=None):
        return self.match.evaluate(self.moment, expression, face and self.piece(face).id, 0)

    def menu(self, face=None, seat=0, zone=None):
        found = self.match.menu(self.moment, Viewer(seat), face and self.piece(face).id, zone)
        return msgspec.to_builtins(found)

    def offered(self, face=None, seat=0):
        return [each["name"] for each in self.menu(face, seat)["commands"] if each["enabled"]]

    def reports(self, seat=0):
        told = self.news(seat)
        return [each["values"]["text"] for each in told if each["key"] == "automation.report"]

    def seen(self, face, seat):
        pieces = self.view(seat)["pieces"]
        return next((each for each in pieces if each["id"] == self.piece(face).id), None)


def command(*steps, id="go", **fields):
    return {"id": id, "name": id.capitalize(), "steps": steps, **fields}


def buttons(*steps, **behaviour):
    return {"commands": [command(*steps)], **behaviour}


def do(kind, /, **fields):
    return {"do": kind, **{name.rstrip("_"): value for name, value in fields.items()}}


def say(text, **fields):
    return do("report", text=text, **fields)
