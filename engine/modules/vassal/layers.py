"""Turns the layer trait, in its old and its new encoding, into a layer and its menu."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tapete.engine.modules.vassal.gallery import Gallery
from tapete.engine.modules.vassal.names import plain
from tapete.engine.modules.vassal.properties import ADD, SET, Properties, property_named
from tapete.engine.modules.vassal.sequences import Fields, clamp, number_or, to_number
from tapete.engine.modules.vassal.traits import Trait
from tapete.engine.table.components import Layer, MenuItem, Picture
from tapete.engine.texts import part_name

MAX_LEVELS = 1000


class Commands(NamedTuple):
    """The menu's words. They are empty for a command that is not in the menu."""

    activate: str
    increase: str
    decrease: str
    reset: str


@dataclass(frozen=True)
class LayerTrait:
    images: list[str]
    level_names: list[str]
    x: float
    y: float
    commands: Commands
    reset_level: str
    switches: bool
    name: str = ""
    loops: bool = True
    scale: float = 1
    follows: str = ""
    first_value: float = 1
    shown_if: tuple[str, bool] | None = None


def parse_layer(trait: Trait) -> LayerTrait:
    return _old_layer(trait.fields) if trait.kind == "emb" else _new_layer(trait.fields)


def _old_layer(fields: Fields) -> LayerTrait:
    activation = Fields(fields.text(1))
    levels = [Fields(level, ",") for level in fields.tokens[9:]][:MAX_LEVELS]
    commands = Commands(
        fields.text(2).removeprefix("_"),
        fields.text(4) if fields.has_key(3) else "",
        fields.text(6) if fields.has_key(5) else "",
        activation.text(1) if activation.has_key(2) else "",
    )
    return LayerTrait(
        images=[level.text(0) for level in levels] or [""],
        level_names=[level.text(1) for level in levels],
        x=fields.number(7),
        y=fields.number(8),
        commands=commands,
        reset_level=activation.text(3),
        switches=activation.has_key(0),
    )


def _new_layer(fields: Fields) -> LayerTrait:
    has_keystrokes = fields.number(25) > 0
    up, down = (28, 29) if has_keystrokes else (6, 9)
    follows = fields.text(23) if fields.flag(22) else ""
    commands = Commands(
        fields.text(1),
        fields.text(4) if fields.has_key(up) and not follows else "",
        fields.text(7) if fields.has_key(down) and not follows else "",
        fields.text(10) if fields.has_key(11) and not follows else "",
    )
    return LayerTrait(
        images=fields.array(16)[:MAX_LEVELS],
        level_names=fields.array(17),
        x=fields.number(14),
        y=fields.number(15),
        commands=commands,
        reset_level=fields.text(12, "1"),
        switches=not fields.flag(26) if has_keystrokes else fields.has_key(3),
        name=plain(fields.text(19)),
        loops=fields.flag(18, default=True),
        scale=clamp(fields.number(31, 1), 0.01, 100),
        follows=follows,
        first_value=fields.number(24, 1),
        shown_if=(fields.text(32), fields.text(33) != "false") if follows else None,
    )


class PieceLayer:
    """A layer of one piece. If it can be hidden, its level 0 is the hidden one."""

    def __init__(self, trait: Trait, properties: Properties, gallery: Gallery) -> None:
        self.trait = spec = parse_layer(trait)
        self._properties = properties
        arts = [gallery.find(image) for image in spec.images]
        pictures = [art.at(spec.x, spec.y, spec.scale) if art else None for art in arts]
        stored = Fields(trait.state).number(0, -1 if spec.switches else 1)
        shown = stored > 0 and self._condition_holds()
        self._first = int(spec.switches or not shown)
        levels: list[Picture | None] = [*[None] * self._first, *pictures]
        self.layer = Layer(tuple(levels), spec.name, loops=spec.loops or len(levels) == 2)
        self._when_shown = self._level(abs(stored))
        if spec.follows:
            value = properties.value(property_named(spec.follows))
            self._when_shown = self._level_for(number_or(value, spec.first_value))
        self.level = self._when_shown if shown else 0

    def rename(self, name: str) -> str:
        """A level's name replaces the piece's, or joins it where it has a `+`."""
        index, names = self.level - self._first, self.trait.level_names
        own = names[index] if 0 <= index < len(names) else ""
        if own.startswith("+"):
            return name + own[1:]
        return own[:-1] + name if own.endswith("+") else own or name

    def menu(self, index: int) -> list[MenuItem]:
        items = [*self._activation(index), *self._steps(index), *self._via_property(index)]
        changes = len(set(self.layer.levels)) > 1
        if changes and not items:
            # In Vassal a trigger turns this layer. Here the player must be able to.
            return list(self._by_hand(index))
        return items if changes else []

    def _activation(self, index: int) -> Iterator[MenuItem]:
        if not (name := plain(self.trait.commands.activate)) or not self.trait.switches:
            return
        if len(self.trait.images) == 1:
            yield MenuItem(name, "layer", layer=index)
        else:
            yield MenuItem(name, "layer", layer=index, to=self._when_shown)
            off = part_name("layer-off", name=name)
            yield MenuItem(off, "layer", layer=index, to=0)

    def _steps(self, index: int) -> Iterator[MenuItem]:
        _, increase, decrease, reset = map(plain, self.trait.commands)
        for name, by in (increase, 1), (decrease, -1):
            if name and len(self.trait.images) > 1:
                yield MenuItem(name, "layer", layer=index, by=by)
        if reset:
            level = number_or(self._properties.fill(self.trait.reset_level), 1)
            yield MenuItem(reset, "layer", layer=index, to=self._level(level) if level > 0 else 0)

    def _via_property(self, index: int) -> Iterator[MenuItem]:
        """The commands that change the property which the layer follows turn it directly."""
        for change in self._properties.changes(property_named(self.trait.follows)):
            amount = to_number(change.value)
            if amount is not None and change.kind == ADD:
                yield MenuItem(change.name, "layer", layer=index, by=int(amount))
            elif amount is not None and change.kind == SET:
                yield MenuItem(change.name, "layer", layer=index, to=self._level_for(amount))

    def _by_hand(self, index: int) -> Iterator[MenuItem]:
        name = self.trait.name or plain(property_named(self.trait.follows) or "")
        steps = [("", 1)] if len(self.layer.levels) == 2 else [(" +", 1), (" −", -1)]
        for sign, by in steps:
            numbered = part_name("layer", number=f"{index + 1}{sign}")
            yield MenuItem(name + sign if name else numbered, "layer", layer=index, by=by)

    def _condition_holds(self) -> bool:
        name, wanted = self.trait.shown_if or ("", True)
        return not name or wanted == (self._properties.value(name) not in ("", "false", "0"))

    def _level_for(self, value: float) -> int:
        return self._level(value - self.trait.first_value + 1)

    def _level(self, counted_from_one: float) -> int:
        return int(clamp(counted_from_one, 1, len(self.trait.images))) - 1 + self._first
