"""The processor time of each gesture and of an opening, at the limits.

Each figure has the change, its log entry as JSON, and the frames of eight seats and a spectator.
"""

import argparse
import time
from random import SystemRandom

import msgspec

from tapete.engine.match import Command, Context, Match, Setup, Viewer
from tapete.engine.messages import Refusal
from tapete.engine.modules.manifest import Manifest
from tapete.engine.modules.module import Module

VIEWERS = [Viewer(seat) for seat in (*range(8), None)]
CONTEXT = Context(rng=SystemRandom(), seat=0, host=True)


def manifest_of(zones, pieces):
    faces = [{"id": "card", "back": "back"}, {"id": "back"}]
    usual = [
        {"id": "table", "box": {"x": 0, "y": 0, "width": 9000, "height": 9000}},
        {"id": "deck", "kind": "pile", "visible": "nobody", "shuffled": True},
        {"id": "discard", "kind": "pile"},
        {"id": "bag", "kind": "bag"},
        {"id": "hand-{seat}", "kind": "hand", "per_seat": {}},
    ]
    given = {"faces": faces, "zones": usual + zones, "pieces": pieces}
    return msgspec.convert({"format": 1, "id": "big", "name": "Big", **given}, Manifest)


def spread(count):
    spots = ({"x": 19 + n % 150 * 18.9, "y": 19 + n // 150 * 18.9} for n in range(count))
    return [{"face": "card", "zone": "table", **spot} for spot in spots]


def timed(label, work):
    """Print the least of three runs, which other work on the machine disturbs least."""
    times = []
    for _ in range(3):
        start = time.process_time()
        try:
            match, change = work()
            msgspec.json.encode(change.entry)
            for viewer in VIEWERS if change.before.pieces else ():
                match.frames(change, viewer)
        except Refusal as refusal:
            label = f"{label.partition(':')[0]}: {refusal.code}"
        times.append(time.process_time() - start)
    print(f"{min(times) * 1000:6.0f} ms  {label}")


def opened(manifest):
    match = Match(Module(manifest, bytes), Setup(8, "free"))
    return match, match.open(CONTEXT)


def try_gestures(place, pieces, zone):
    match, opening = opened(manifest_of([], pieces))
    ids = [piece.id for piece in opening.moment.pieces.values() if piece.zone == zone][-500:]
    some = {"piece": ids[0], "pieces": ids}
    gestures = [
        ("move", {"piece": ids[0], "zone": "table", "x": 50, "y": 50}),
        ("move", some | {"zone": "table", "x": 19, "y": 19}),
        ("move", some | {"zone": "table"}),
        ("move", some | {"zone": "bag"}),
        *((kind, some) for kind in ("clone", "flip", "peek", "delete")),
        ("give", some | {"seat": 1}),
        ("draw", {"zone": zone, "count": 500}),
        ("deal", {"zone": zone, "count": 62}),
        *((kind, {"zone": zone}) for kind in ("shuffle", "cut", "split", "search", "sort")),
        ("recall", {"zone": "deck"}),
        ("reset", {}),
    ]
    for kind, fields in gestures:
        command = msgspec.convert({"type": kind, **fields}, Command)
        label = f"{place}, {kind} {len(fields.get('pieces', ())) or ''}"
        timed(label, lambda c=command: (match, match.apply(opening.moment, c, CONTEXT)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pieces", type=int, default=2_000)
    count = parser.parse_args().pieces
    zones = [{"id": f"bag{n}-{{seat}}", "kind": "bag", "per_seat": {}} for n in range(1990)]
    bags = [{"face": "card", "zone": f"bag{n}-{{seat}}"} for n in range(min(count, 10_000) // 8)]
    deck = [{"face": "card", "zone": "deck", "count": count // 2}] * 2
    for label, manifest in ("zones", manifest_of(zones, bags)), ("deck", manifest_of([], deck)):
        timed(f"opening, {label}", lambda given=manifest: opened(given))
    try_gestures("spread", spread(count), "table")
    try_gestures("deck", deck, "deck")


if __name__ == "__main__":
    main()
