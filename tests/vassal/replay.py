"""Plays recorded Vassal actions at a table, and says what happened in the recordings' terms.

    python -m tests.vassal.replay FILE.vmod < cases.jsonl

It only translates: every action goes through the commands that a browser sends.
"""

import json
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

from tapete.engine.automation.commands import Invoke
from tapete.engine.match import Context, Match, Setup, Viewer
from tapete.engine.messages import Refusal
from tapete.engine.modules.archive import Archive
from tapete.engine.modules.vassal.conversion import Conversion
from tapete.engine.modules.vassal.layers import parse_layer
from tapete.engine.modules.vassal.names import plain
from tapete.engine.modules.vassal.scripts.buttons import OPTIONS, button_id
from tapete.engine.modules.vassal.scripts.vocabulary import MASKED, map_id
from tapete.engine.modules.vassal.scripts.wiring import DRAWN
from tapete.engine.modules.vassal.scripts.writing import listed, named, quoted, raw
from tapete.engine.modules.vassal.sequences import Fields
from tapete.engine.table.actions import Move
from tapete.engine.table.components import in_language
from tapete.engine.turns.commands import MoveTrack

PLAYER = "Player"
_DESCRIPTION = {
    "map": raw("CurrentMap"),
    "x": "CurrentX",
    "y": "CurrentY",
    "location": raw("LocationName"),
    "deck": raw("DeckName"),
    "masked": named(MASKED),
}


class Replay:
    def __init__(self, data, side=None, setup=None, boards_picked=None):
        self.conversion = Conversion(Archive(data, "game.vmod"), boards=boards_picked or {})
        self.module = self.conversion.module()
        manifest = self.module.manifest
        sides = list(manifest.seats.names)
        self.seat = sides.index(side) if side in sides else 0
        self.names = [PLAYER] * max(1, len(sides))
        chosen = [each.id for each in manifest.arrangements if setup and each.name.endswith(setup)]
        start = Setup(len(self.names), "free", arrangement=next(iter(chosen), None))
        self.match = Match(self.module, start)
        self.zones = self.module.zones(len(self.names))
        self._rng = Random(1)
        self.opening = self.match.open(self._context()).moment
        self._globals = dict(self._find_globals())

    def answer(self, case):
        moment, results = self.opening, []
        try:
            for action in case["actions"]:
                moment, result = self.play(moment, action)
                results.append(result)
        except (LookupError, Refusal) as error:
            return {"id": case["id"], "error": repr(error)}
        return {"id": case["id"], "results": results}

    def play(self, moment, action):
        menu = self._menu(moment, self._find(moment, action["piece"])) if "piece" in action else []
        change = self.apply(moment, self.command(moment, action))
        after, reports = (change.moment, self._reports(change, action)) if change else (moment, [])
        old, new = (self._changed(one, other) for one, other in ((moment, after), (after, moment)))
        before, now = self.globals(moment), self.globals(after)
        return after, {
            "gone": [*map(json.loads, (old - new).elements())],
            "new": [*map(json.loads, (new - old).elements())],
            "globals": {name: value for name, value in now.items() if value != before[name]},
            "reports": reports,
            "menu": [name for name, _ in menu],
        }

    def apply(self, moment, command):
        """Return None where Vassal would silently do nothing."""
        try:
            return self.match.apply(moment, command, self._context())
        except Refusal as refusal:
            if refusal.code not in ("refused", "needs-answer"):
                raise
            return None

    def command(self, moment, action):
        piece = self._find(moment, action["piece"]) if "piece" in action else None
        match action["do"]:
            case "command":
                named_so = (
                    id
                    for name, id in self._menu(moment, piece)
                    if plain(name) == plain(action["name"])
                )
                return Invoke(_first(named_so, action["name"]), piece.id)
            case "move" | "add":
                zone = self.match.evaluate(moment, map_id(quoted(action["map"])))
                piece = piece or self._in_palette(moment, action)
                return Move(zone, action["x"], action["y"], piece=piece.id)
        if action["kind"] == "TurnTracker":
            tracks = (
                t.id for t in self.module.manifest.tracks if t.name == plain(action["tracker"])
            )
            back = action["name"] == "Previous Turn"
            return MoveTrack(_first(tracks, action["tracker"]), back, anyway=True)
        return Invoke(self._button(moment, action))

    def globals(self, moment):
        values = self.match.evaluate(moment, listed(self._globals.values()), seat=self.seat)
        return dict(zip(self._globals, values, strict=True))

    def describe(self, moment, piece):
        traits = self.conversion.pieces.traits[piece.face]
        names = [each.fields.text(1) for each in traits if each.kind == "PROP"]
        drawn = [each for each in reversed(traits) if each.kind in DRAWN]
        layers = {at: parse_layer(each) for at, each in enumerate(drawn) if "emb" in each.kind}
        asked = [*_DESCRIPTION.values(), *map(raw, names), *(f"level({at})" for at in layers)]
        values = iter(self.match.evaluate(moment, listed(asked), piece.id, self.seat))
        found = {key: next(values) for key in _DESCRIPTION} | {"name": traits[-1].fields.text(4)}
        properties = {name: next(values) for name in names}
        images = [traits[-1].fields.text(3)]
        for layer, level in zip(layers.values(), values, strict=True):
            images += layer.images[level : level + 1]
        images = sorted(each for each in images if each.strip())
        return found | {"deck": found["deck"] or None, "images": images, "properties": properties}

    def in_play(self, moment):
        """Return the pieces on Vassal's maps, which leaves out palettes and dice."""
        mapped = self.module.manifest.automation.zones
        traits = self.conversion.pieces.traits
        return [
            each for each in moment.pieces.values() if each.zone in mapped and each.face in traits
        ]

    def _context(self):
        return Context(rng=self._rng, seat=self.seat, names=self.names, agreed=True)

    def _changed(self, moment, other):
        pieces = (each for each in self.in_play(moment) if other.pieces.get(each.id) != each)
        return Counter(json.dumps(self.describe(moment, each), sort_keys=True) for each in pieces)

    def _find(self, moment, wanted):
        def is_near(piece):
            box = self.zones[piece.zone].box if self.zones[piece.zone].kind == "pile" else None
            x, y = (box.x + box.width / 2, box.y + box.height / 2) if box else (piece.x, piece.y)
            return max(abs(x - wanted["x"]), abs(y - wanted["y"])) <= 2

        def is_wanted(piece):
            found = self.describe(moment, piece)
            return (found["map"], found["name"]) == (wanted["map"], wanted["name"])

        near = sorted(filter(is_near, self.in_play(moment)), key=lambda piece: -piece.z)
        return _first(filter(is_wanted, _with_gpid(near, wanted)), wanted)

    def _in_palette(self, moment, action):
        offered = [each for each in moment.pieces.values() if self.zones[each.zone].endless]
        offered = sorted(_with_gpid(offered, action), key=lambda piece: piece.z)
        if action.get("gpid"):
            return _first(offered, action["name"])
        names = ((each, self.module.faces[each.face].name) for each in offered)
        traits = self.conversion.pieces.traits
        basic = ((each, traits[each.face][-1].fields.text(4)) for each in offered)
        return _first((each for each, name in [*basic, *names] if name == action["name"]), action)

    def _menu(self, moment, piece):
        try:
            menu = self.match.menu(moment, Viewer(self.seat), piece.id, names=self.names)
        except Refusal:
            return []
        listed = (each for each in menu.commands if each.name and each.enabled)
        names = [(in_language(each.name, "en"), each.id) for each in listed]
        spellings = _spellings(self.conversion.pieces.traits[piece.face])
        return [(spellings.get(name, name), id) for name, id in names]

    def _button(self, moment, action):
        """A button is known by the words that it was written with, or by those that it shows."""
        kind = action["kind"], action.get("map", "")
        written = button_id(*kind, action["name"])
        offered = self.match.menu(moment, Viewer(self.seat), names=self.names).commands
        alike = (each for each in offered if each.id.startswith(button_id(*kind, "")))
        shown = [each.id for each in alike if each.name == plain(action["name"])]
        return written if not shown or any(each.id == written for each in offered) else shown[0]

    def _reports(self, change, action):
        """Vassal begins each line with a star, which the dice set close to their own stars."""
        frames = self.match.frames(change, Viewer(self.seat))
        events = (event for frame in frames for event in frame.get("events", ()))
        texts = [e["values"]["text"] for e in events if e["key"] == "automation.report"]
        lines = [" ".join(in_language(text, "en").split()) for text in texts]
        is_roll = action.get("kind", "").endswith("DiceButton")
        return [("*" if is_roll and line.startswith("*") else "* ") + line for line in lines]

    def _find_globals(self):
        def within(node, prefix, holder):
            for child in node.children:
                name = child.text("name")
                if child.kind in ("GlobalProperty", "ZoneProperty", *OPTIONS):
                    yield prefix + name, raw(name, holder)
                elif child.kind.endswith("TurnLevel") and child.text("property"):
                    yield child.text("property"), raw(child.text("property"))
                if child.first("BoardPicker") in child.children:
                    title = child.text("mapName")
                    yield from within(child, f"map:{title}:", f"zone({map_id(quoted(title))})")
                elif child.kind == "Zone":
                    region = f"region({holder}.@id, {quoted(name)})"
                    yield from within(child, f"zone{prefix.removeprefix('map')}{name}:", region)
                else:
                    yield from within(child, prefix, holder)

        return within(self.conversion.root, "", "@table")


@cache
def _spellings(traits):
    """Return Vassal's spelling of the names that Tapete shows without markup or outer spaces."""
    written = {token for each in traits for token in each.fields.tokens}
    changes = (each.fields.array(3) for each in traits if each.kind in ("PROP", "setprop"))
    written |= {Fields(change, ":").text(0) for listed in changes for change in listed}
    return {plain(each): each for each in sorted(written) if plain(each) not in written}


def _with_gpid(pieces, wanted):
    gpid = wanted.get("gpid")
    return [each for each in pieces if not gpid or (each.properties or {}).get("PieceId") == gpid]


def _first(found, what):
    for each in found:
        return each
    raise LookupError(f"found no {what}")


def main(path):
    header, *cases = map(json.loads, sys.stdin)
    replay = Replay(Path(path).read_bytes(), **header)
    for case in cases:
        print(json.dumps(replay.answer(case)))


if __name__ == "__main__":
    main(sys.argv[1])
