"""Puts the translations of a piece's traits together as one behaviour."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from tapete.engine.automation import steps as do
from tapete.engine.automation.model import Behaviour, Guard, Property
from tapete.engine.automation.steps import Steps
from tapete.engine.modules.vassal.layers import parse_layer, stored_level
from tapete.engine.modules.vassal.saves import conceals
from tapete.engine.modules.vassal.scripts import destinations, logic, menus, moving, showing
from tapete.engine.modules.vassal.scripts import vocabulary as own
from tapete.engine.modules.vassal.scripts.keys import key_in, keys
from tapete.engine.modules.vassal.scripts.library import Library
from tapete.engine.modules.vassal.scripts.parts import Part, Setting
from tapete.engine.modules.vassal.scripts.titles import Titles
from tapete.engine.modules.vassal.scripts.wording import unmarked
from tapete.engine.modules.vassal.scripts.writing import (
    MAX_NAME,
    MAX_TEXT,
    assign,
    constant,
    quoted,
    raw,
    run,
    template,
)
from tapete.engine.modules.vassal.sequences import Fields
from tapete.engine.modules.vassal.traits import Trait, Traits, serial
from tapete.engine.table.components import Box, Placement

EVERY_PIECE = "piece"
MAX_PARTS = 1500
MAX_ROTATIONS = 50
TRANSLATIONS: dict[str, Callable[[Part], None]] = {
    "piece": moving.basic_piece,
    "basicName": logic.basic_name,
    "mark": logic.marker,
    "locmsg": logic.message,
    "PROP": logic.dynamic,
    "calcProp": logic.calculated,
    "setprop": logic.set_global,
    "setpieceprop": logic.set_on_pieces,
    "globalkey": logic.global_key,
    "globalhotkey": logic.global_hotkey,
    "attach": logic.attachment,
    "macro": logic.trigger,
    "report": logic.report,
    "hideCmd": logic.restrict_commands,
    "restrict": logic.restrict_access,
    "submenu": logic.sub_menu,
    "menuSeparator": logic.separator,
    "button": logic.action_button,
    "propertysheet": logic.property_sheet,
    "table": logic.spreadsheet,
    "footprint": logic.only_a_name(2, 1, "T"),
    "deselect": logic.only_a_name(1, 2, "K"),
    "playSound": logic.only_a_name(2, 3, "P"),
    "emb": showing.layer,
    "emb2": showing.layer,
    "label": showing.label,
    "rotate": showing.rotation,
    "obs": showing.mask,
    "hide": showing.invisibility,
    "markmoved": showing.moved_mark,
    "AreaOfEffect": showing.area_of_effect,
    "sendto": moving.send_to,
    "locCommand": destinations.multi_location,
    "return": moving.return_to_deck,
    "translate": moving.shift,
    "pivot": moving.pivot,
    "placemark": moving.place_marker,
    "replace": moving.place_marker,
    "clone": moving.clone,
    "delete": moving.delete,
    "immob": moving.fixed,
    "mat": moving.mat,
    "matPiece": moving.cargo,
}
DRAWN = ("emb", "emb2", "label", "markmoved")
"""Each of these is one of the face's layers."""
_STATED = ("mark", "label", "propertysheet", "PROP")
"""Their states are part of what they are. Those of other traits belong to the single piece."""


class Wired(NamedTuple):
    behaviour: str
    title: str | None
    hotspots: list[tuple[Box | None, str, str]]


class Wiring:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._parts: dict[Setting, tuple[Part, list[str]]] = {}
        self._menus: dict[Hashable, str] = {}
        self._first_states: dict[str, str] = {}

    def settings(self, traits: Traits, saved: bool) -> list[Setting]:
        """Return one for each trait. Pieces of a save that differ only in values share a face."""
        settings: list[Setting] = []
        twins: Counter[str] = Counter()
        layers, kinds = 0, [trait.kind for trait in traits]
        for place in reversed(range(len(traits))):
            trait, kind = traits[place], kinds[place]
            twins[trait.type] += 1
            state = self._library.state((trait.type, twins[trait.type]))
            if kind == "PROP":
                first = self._first_states.setdefault(trait.type, trait.state)
                trait = Trait(trait.type, first) if saved else trait
            elif kind not in _STATED:
                trait = Trait(trait.type, _essence(trait, kind))
            around = _around(traits, kinds, place, settings) if kind in _ASKING else None
            settings.append(Setting(trait, state, layers * (kind in DRAWN), around))
            layers += kind in DRAWN
        return settings[::-1]

    def of(self, settings: Sequence[Setting], shown_name: str) -> Wired:
        parts = [self._part(each)[0] for each in settings]
        if any(each.around == _NAMES_COMMANDS for each in settings):
            settings = [_with_names(each, parts) for each in settings]
        used = [name for each in settings for name in self._part(each)[1]]
        titles, basic = Titles(settings, self._library), raw("BasicName")
        names = {
            "PieceName": Property(formula=titles.name(basic, "sender")),
            own.PUBLIC_NAME: Property(formula=titles.name(basic, "opponent")),
        }
        title = titles.name(quoted(shown_name), "anybody who sees it")
        is_silent = any(each.trait.kind == "report" for each in settings)
        uses = (self._menu(parts, is_silent), *used[:MAX_PARTS], EVERY_PIECE)
        marked_up = "".join(each.trait.state for each in settings if each.trait.kind == "label")
        return Wired(
            self._library.add(Behaviour(properties=titles.properties | names, uses=uses)),
            None if constant(title) is not None else template(unmarked(title, marked_up)),
            [part.hotspot for part in parts if part.hotspot],
        )

    def stated(self, piece: Placement, traits: Traits, settings: Sequence[Setting]) -> Placement:
        """Give a piece the properties that its traits' states stand for."""
        values: dict[str, str] = {}
        for trait, setting in zip(traits, settings, strict=True):
            if trait.state and trait.state != setting.trait.state:
                values |= self._values(trait, setting)
            if trait.kind == "obs" and isinstance(setting.around, str) and conceals(trait):
                values[own.MASKS] = values.get(own.MASKS, "") + showing.mask_mark(trait)
        seats = tuple(int(seat) for seat in [values.get(own.MASKER, "")] if seat)
        given = {name[:MAX_NAME]: value[:MAX_TEXT] for name, value in values.items()}
        return replace(piece, properties=given, seen_by=seats)

    def entrance(self, piece: Placement, traits: Traits) -> tuple[Steps, Steps]:
        """Return the steps that set up a new piece, and those that make it like `@source`."""
        steps: list[do.Step] = [assign(k, quoted(v)) for k, v in piece.properties.items()]
        steps += [do.Count(to=level, layer=at) for at, level in enumerate(piece.levels) if level]
        steps += [do.Rotate(to=f"{piece.rotation:f}")] if piece.rotation else []
        steps += () if piece.up else run("mask", hide="true", masker='""')
        parts = (self._part(each)[0] for each in self.settings(traits, saved=False))
        return tuple(steps), tuple(step for part in parts for step in part.copy)

    def _menu(self, parts: Sequence[Part], is_silent: bool) -> str:
        """Thousands of pieces may have one menu, which is worked out once."""
        alike = (is_silent, *(part.outline for part in parts))
        if alike not in self._menus:
            upkeep = tuple(handler for part in parts for handler in part.upkeep)
            menu = Behaviour((), {}, menus.commands(parts, is_silent), upkeep)
            self._menus[alike] = self._library.add(menu)
        return self._menus[alike]

    def _values(self, trait: Trait, setting: Setting) -> dict[str, str]:
        state = Fields(trait.state)
        match trait.kind:
            case "PROP":
                return {logic.stored_name(setting): trait.state}
            case "obs" if state.text(0) != "null":
                seats = self._library.seats([state.text(0)])
                return {own.KEPT_MASK: "true", own.MASKER: "".join(map(str, seats[:1]))}
            case "rotate" if setting.around is None and (angle := showing.stored_angle(trait)):
                return {showing.angle_name(setting.state): f"{angle:f}"}
            case "report" if setting.trait.state:
                return {setting.state: str(state.whole(0))}
            case "matPiece" if trait.state != "noMat":
                return {own.MAT: str(serial(trait.state))}
            case "attach" if ids := state.tokens[1 : state.whole(0) + 1]:
                linked = ",".join(str(serial(each)) for each in ids)
                return {own.ATTACHED + trait.fields.text(1): linked, own.ATTACHED: linked}
            case "sendto" if state.text(0) and state.text(1):
                return dict(zip(moving.BACK, state.tokens, strict=False))
        return {}

    def _part(self, setting: Setting) -> tuple[Part, list[str]]:
        if setting not in self._parts:
            part = Part(setting, self._library)
            TRANSLATIONS.get(setting.trait.kind, lambda _: None)(part)
            own_part = Behaviour(properties=part.properties, handlers=tuple(part.handlers))
            guards: tuple[Guard, ...] = (part.guard,) if part.guard else ()
            both = own_part, Behaviour(guards)
            self._parts[setting] = part, [self._library.add(b) for b in both if b != Behaviour()]
        return self._parts[setting]


_ASKING = (
    "PROP",
    "label",
    "sendto",
    "translate",
    "rotate",
    "pivot",
    "replace",
    "report",
    "obs",
    "hide",
)
_NAMES_COMMANDS = "names commands"


def _essence(trait: Trait, kind: str) -> str:
    """Return as much of a trait's state as its translation depends on."""
    if kind in ("emb", "emb2"):
        return "-1" if parse_layer(trait).follows and stored_level(trait) < 0 else "1"
    return "0" if kind == "report" and Fields(trait.state).whole(0, -1) >= 0 else ""


def _of_kind(
    traits: Traits, kinds: list[str], kind: str, start: int = 0, end: int | None = None
) -> list[Trait]:
    return [t for t, k in zip(traits[start:end], kinds[start:end], strict=True) if k == kind]


def _around(traits: Traits, kinds: list[str], place: int, inner: list[Setting]) -> Hashable:
    trait, of_kind = traits[place], partial(_of_kind, traits, kinds)
    match kinds[place]:
        case "PROP":
            title = trait.type.split(";", 2)[1:2]
            return any(each.type.split(";", 2)[1:2] == title for each in of_kind("PROP", 0, place))
        case "label" if "ieceName" in trait.state:
            return raw("BasicName")
        case "sendto":
            return any(key_in(each.fields, 8) for each in of_kind("sendto"))
        case "translate":
            return "rotate" in kinds[place:]
        case "rotate" if "rotate" not in kinds[:place]:
            return tuple(each.state for each in inner if each.trait.kind == "rotate")[
                :MAX_ROTATIONS
            ]
        case "obs" | "hide" as kind:
            return showing.among_hiders(trait, of_kind(kind, 0, place), of_kind("obs"))
        case "pivot":
            return next((showing.facings(each.fields) for each in of_kind("rotate", place)), None)
        case "replace" if trait.fields.flag(12):
            return tuple(each.state for each in inner)
        case "report" if "menuCommand" in trait.type:
            return _NAMES_COMMANDS
    return None


def _with_names(setting: Setting, parts: Sequence[Part]) -> Setting:
    if setting.around != _NAMES_COMMANDS:
        return setting
    entries = (entry for part in parts for entry in part.entries)
    names = {each.key: each.name for each in entries if isinstance(each.name, str)}
    signals = [*keys(setting.trait.fields.text(1)), *keys(setting.trait.fields.text(3))]
    return setting._replace(around=tuple((each, names.get(each, "")) for each in signals))
