"""Puts the behaviours of the pieces, maps, decks and table together."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from tapete.engine.automation import steps as do
from tapete.engine.automation.model import Automation, Behaviour, Command, Handler, Property
from tapete.engine.automation.steps import Steps
from tapete.engine.modules.manifest import Arrangement
from tapete.engine.modules.vassal.definition import Node
from tapete.engine.modules.vassal.grids import centre
from tapete.engine.modules.vassal.maps import Maps, Surface, Window
from tapete.engine.modules.vassal.opening import Deck
from tapete.engine.modules.vassal.pieces import Pieces
from tapete.engine.modules.vassal.scripts import drops, handling
from tapete.engine.modules.vassal.scripts import vocabulary as own
from tapete.engine.modules.vassal.scripts.buttons import OPTIONS, Buttons
from tapete.engine.modules.vassal.scripts.decks import DeckScript
from tapete.engine.modules.vassal.scripts.keys import key, shortcut
from tapete.engine.modules.vassal.scripts.library import Library
from tapete.engine.modules.vassal.scripts.moving import DECK_NAMES
from tapete.engine.modules.vassal.scripts.parts import NEW
from tapete.engine.modules.vassal.scripts.places import place_name
from tapete.engine.modules.vassal.scripts.trackers import Trackers
from tapete.engine.modules.vassal.scripts.wiring import EVERY_PIECE
from tapete.engine.modules.vassal.scripts.wording import saying
from tapete.engine.modules.vassal.scripts.writing import (
    MAX_NAME,
    MAX_TEXT,
    call,
    literally,
    named,
    only_if,
    quoted,
    raw,
)
from tapete.engine.table.components import Zone

_CHOSEN = "#set-up"
_PREFERENCES = ("StringPreference", "TextPreference", "EnumPreference", "IntegerPreference",
                "DoublePreference", "BooleanPreference")  # fmt: skip


def declared(holder: Node) -> Iterator[tuple[str, str]]:
    """Yield the properties of the module, a map or a zone, but not of the maps or zones in it."""
    for child in holder.children:
        if child.kind in ("GlobalProperty", "ZoneProperty", "GlobalTranslatableMessage", *OPTIONS):
            yield child.text("name")[:MAX_NAME], child.text("initialValue")[:MAX_TEXT]
        elif child.kind in _PREFERENCES:
            yield child.text("name")[:MAX_NAME], child.text("default")[:MAX_TEXT]
        elif child.kind != "Zone" and not any(c.kind == "BoardPicker" for c in child.children):
            yield from declared(child)


def _stored(holder: Node) -> dict[str, Property]:
    return {name: Property(value) for name, value in declared(holder) if name}


def in_use(surfaces: Mapping[Window, Surface]) -> dict[str, str]:
    """Return the table's properties that name the zones of these maps and of their decks."""
    names: dict[str, str] = {}
    for window, surface in reversed([*surfaces.items()]):
        names[own.MAP_PREFIX + window.name[:MAX_NAME]] = (surface.hand or surface.zone).id
        names |= {own.DECK_PREFIX + name[:MAX_NAME]: d.id for name, d in surface.decks.items()}
    return names


def with_opening_mark(arrangement: Arrangement) -> Arrangement:
    """Keep the values of the usual opening out of a set-up."""
    table = arrangement.properties.get("", {}) | {_CHOSEN: "true"}
    return replace(arrangement, properties=arrangement.properties | {"": table})


def _opening(properties: Mapping[str, Mapping[str, str]]) -> Steps:
    def holder(name: str) -> str:
        zone, _, region = name.partition("/")
        return call("region" if region else "zone", quoted(zone), region and quoted(region))

    steps = (
        do.Set(literally(name), quoted(value), of=holder(owner) if owner else "@table")
        for owner, values in properties.items()
        for name, value in values.items()
    )
    return only_if(f"{named(_CHOSEN)} != true", *steps)


class Assembly:
    def __init__(self, root: Node, maps: Maps, library: Library, trackers: Trackers) -> None:
        self._root, self._maps, self._library, self._trackers = root, maps, library, trackers

    def markers(self, pieces: Pieces) -> dict[str, str | int]:
        """Return the faces that commands bring in, and write the routines that set them up."""
        faces: dict[str, str | int] = {}
        for number, piece in pieces.markers():
            steps = pieces.wiring.entrance(piece, pieces.traits[piece.face]) if piece else ((), ())
            self._library.routines |= {f"new {number}": steps[0], f"copy {number}": steps[1]}
            faces |= {number: piece.face} if piece else {}
        return faces

    def automation(
        self,
        zones: Sequence[Zone],
        decks: Sequence[Deck],
        buttons: Buttons,
        markers: dict[str, str | int],
        usual: Mapping[str, Mapping[str, str]],
    ) -> Automation:
        """`usual` has the properties of the set-up that is the usual opening, if one is."""
        library, windows, ids = self._library, self._maps.windows, {zone.id for zone in zones}
        scripts = {deck.zone.id: DeckScript(deck, library) for deck in decks}
        behaviours = {zone_id: script.behaviour() for zone_id, script in scripts.items()}
        regions: dict[str, dict[str, Behaviour]] = {}
        points: dict[str, tuple[float, float]] = {}
        middles: dict[str, str | int] = {}
        for window in windows:
            for surface in window.surfaces.values():
                own_decks = (scripts[deck.id] for deck in surface.decks.values())
                counts = {k: v for script in own_decks for k, v in script.counts().items()}
                hand = [window.hand] if window.hand and surface is window.usual else []
                for zone in [each for each in (surface.zone, *hand) if each.id in ids]:
                    middles |= _middles(zone, surface)
                    behaviours[zone.id] = Behaviour(
                        properties=counts | _map(window, surface, zone.id)
                    )
                    regions[zone.id] = dict(_regions(surface))
                    points |= {f"{zone.id}/{name}": at for name, at in _points(surface)}
        admitting = tuple(step for script in scripts.values() for step in script.admitting())
        handlers = [
            *buttons.handlers,
            *(handler for script in scripts.values() for handler in script.hotkeys()),
            *self._trackers.handlers,
        ]
        start = (
            *_opening(usual),
            *self._trackers.start,
            do.Signal(NEW, pieces="pieces()"),
            *buttons.start,
        )
        events = (
            Handler(("@start",), start),
            Handler(("@dropped",), drops.dropping(library, admitting)),
        )
        commands = buttons.commands()
        listed = {command.shortcut for command in commands}
        strokes = dict.fromkeys(shortcut(signal) for each in handlers for signal in each.on)
        commands += [Command(k, shortcut=k, silent=True) for k in strokes if k and k not in listed]
        routines = handling.routines(library) | {
            "say": saying(library.xml, library.options.text("chatterHTMLSupport") == "Always"),
            "announce": drops.announcing(library, windows),
            "report change": drops.reporting(library, windows),
        }
        properties = self._table() | buttons.properties | self._trackers.properties
        return Automation(
            Behaviour((), properties, tuple(commands), (*handlers, *events)),
            library.behaviours
            | {EVERY_PIECE: handling.every_piece(library, place_name(library, windows))},
            behaviours,
            {zone_id: inside for zone_id, inside in regions.items() if inside},
            library.routines | routines,
            {
                "markers": markers,
                "decks": middles,
                "heights": {
                    f"{window.name} {name}": rank
                    for window in windows
                    for rank, name in reversed([*enumerate(window.heights)])
                    if name
                },
                "x": {name: int(x) for name, (x, _) in points.items()},
                "y": {name: int(y) for name, (_, y) in points.items()},
            },
        )

    def _table(self) -> dict[str, Property]:
        root, windows = self._root, self._maps.windows
        # A deck on boards that are not in use can still be reached, if no other has its name.
        places = {
            k: v for w in windows for s in w.surfaces.values() for k, v in in_use({w: s}).items()
        }
        places |= in_use({window: window.usual for window in windows})
        decks = [
            name.removeprefix(own.DECK_PREFIX)
            for name in places
            if name.startswith(own.DECK_PREFIX)
        ]
        values: dict[str, str | bool] = {
            **places,
            DECK_NAMES: "\n".join(sorted(decks))[:MAX_TEXT],
            "ModuleName": root.text("name"),
            "ModuleVersion": root.text("version"),
            "DrawingMouseover": False,
            "DrawingMouseoverIndex": "1",
            "UiPieceCount": "1",
            "UiPieceIndex": "1",
            "CurrentLanguage": "en",
            "CurrentLanguageName": "English",
            "ModuleDescription": root.text("description"),
            "CurrentMap": "",
            "DeckName": "",
            own.STACKING: True,
            own.RANDOM: False,
            own.CLOSED: False,
            own.IDLE: False,
            own.PILES: "",
        }
        written = self._library.options.text("playerIdFormat", "$PlayerName$")
        player = self._library.scope.words(playerId='""', PlayerId='""').text(written)
        formulas = {"Side": "@side", "Name": "@player", "Id": player}
        aliases = {
            prefix + alias: Property(formula=raw(prefix + name, "@table"))
            for prefix, alias, name in _aliases(root, windows)
            if self._library.mentions(alias)
        }
        of_player = {
            first + name: Property(formula=formula)
            for name, formula in formulas.items()
            for first in ("player", "Player")
        }
        has_idle = any(
            surface.piles or surface.is_stocked
            for window in windows
            for surface in window.surfaces.values()
            if len(window.surfaces) > 1
        )
        in_play = f"where(pieces(), !{named(own.IDLE)})" if has_idle else "pieces()"
        fixed = {name: Property(value) for name, value in values.items()}
        return (
            _stored(root) | aliases | fixed | of_player | {own.IN_PLAY: Property(formula=in_play)}
        )


def _aliases(root: Node, windows: Sequence[Window]) -> Iterator[tuple[str, str, str]]:
    """Old modules name maps and decks by number. Yield a prefix, such a name and the true one."""
    for number, window in enumerate(windows):
        if window.name != f"Map{number}":
            yield own.MAP_PREFIX, f"Map{number}", window.name
    for number, deck in enumerate(root.find("DrawPile")):
        if deck.text("name") != f"Deck{number}":
            yield own.DECK_PREFIX, f"Deck{number}", deck.text("name")


def _map(window: Window, surface: Surface, zone_id: str) -> dict[str, Property]:
    def bounds(name: str, x: float, y: float, width: float, height: float) -> str:
        return "\t".join([name, *(str(int(each)) for each in (x, x + width, y, y + height))])

    boards = (
        bounds(laid.board.name, laid.x, laid.y, laid.board.box.width, laid.board.box.height)
        for laid in surface.boards
    )
    metrics = window.node.first("StackMetrics", "HandMetrics") or Node("", {})
    has_choice = len(window.surfaces) > 1 and not window.hand
    values: dict[str, str | int | bool] = {
        "CurrentMap": window.name,
        own.BOARDS: "\n".join(boards)[:MAX_TEXT],
        own.HEIGHT_BY: window.height_property,
        own.PILES: ",".join(deck.id for deck in surface.piles)[:MAX_TEXT],
        own.MOVE_KEY: key(window.node.text("moveKey")),
        own.MARKS_MOVES: window.node.text("markMoved", "Always") != "Never",
        own.STACKING: not metrics.flag("disabled"),
        own.SPREAD_X: int(metrics.number("unexSepX", 12 if window.hand else 2)),
        own.SPREAD_Y: 0 if window.hand else int(metrics.number("unexSepY", 4)),
        own.CHOICE: has_choice,
    }
    properties = _stored(window.node) | {name: Property(value) for name, value in values.items()}
    if has_choice:
        in_use = own.map_id(quoted(window.name))
        properties[own.IDLE] = Property(formula=f"{in_use} != {quoted(zone_id)}")
    return properties


def _middles(zone: Zone, surface: Surface) -> dict[str, str | int]:
    """Return the decks of a map by their places, as `deck_at` asks for them."""
    middles = ((centre(deck.box), deck.id) for deck in reversed(surface.piles) if deck.box)
    return {f"{zone.id} {round(x)} {round(y)}": deck for (x, y), deck in middles}


def _regions(surface: Surface) -> Iterator[tuple[str, Behaviour]]:
    for laid in surface.boards:
        for zone in laid.board.node.find("Zone"):
            if (properties := _stored(zone)) and 0 < len(zone.text("name")) <= MAX_NAME:
                yield zone.text("name"), Behaviour(properties=properties)


def _points(surface: Surface) -> Iterator[tuple[str, tuple[float, float]]]:
    """Yield the corners of the boards, the middles of the zones, and the regions."""
    for laid in reversed(surface.boards):
        places = laid.board.places
        yield f"L/{laid.board.name}", (laid.x, laid.y)
        for kind, found in ("Z", places.zones), ("R", places.regions), ("G", places.middles):
            yield from ((f"{kind}/{name}", laid.on_map(point)) for name, point in found.items())
