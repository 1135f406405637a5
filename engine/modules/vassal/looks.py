"""Works out what a piece looks like: its image, size, layers and labels."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from tapete.engine.modules.vassal.gallery import Art, Gallery
from tapete.engine.modules.vassal.labels import label_picture
from tapete.engine.modules.vassal.layers import LayerTrait, parse_layer, stored_level
from tapete.engine.modules.vassal.names import plain
from tapete.engine.modules.vassal.properties import Properties, property_named
from tapete.engine.modules.vassal.scripts.expressions import is_java
from tapete.engine.modules.vassal.scripts.keys import key_in
from tapete.engine.modules.vassal.scripts.parts import Setting
from tapete.engine.modules.vassal.scripts.wording import unmarked
from tapete.engine.modules.vassal.scripts.writing import named, one_of, raw, template
from tapete.engine.modules.vassal.sequences import clamp, number_or
from tapete.engine.modules.vassal.traits import Trait
from tapete.engine.table.components import Box, Face, Layer, Picture
from tapete.engine.texts import part_name

PAPER = "#f4f1e8"
NAMELESS = part_name("piece")
SPACER_SIDE = 5
"""Authors use an image this small where they want none."""
PLAIN_SIDE = 60
"""The size of a piece that has nothing to show but its name."""
MOVED_SIDE = 14


class Looks:
    """Built from the basic piece outwards, which is the order in which Vassal draws."""

    def __init__(
        self,
        traits: Sequence[Trait],
        settings: Sequence[Setting],
        name: str,
        properties: Properties,
        gallery: Gallery,
    ) -> None:
        self.name = name
        self.levels: list[int] = []
        self._properties = properties
        self._gallery = gallery
        self._layers: list[Layer] = []
        self._art = unless_spacer(gallery.find(traits[-1].fields.text(3)))
        self._shown = [self._art.at(0, 0)] if self._art else []
        outermost_rotation = next((n for n, t in enumerate(traits) if t.kind == "rotate"), 0)
        makers = {"emb": self._layer, "emb2": self._layer, "label": self._label}
        for place, trait in reversed(list(enumerate(traits))):
            if make := self._moved_mark if trait.kind == "markmoved" else makers.get(trait.kind):
                layer, level = make(trait, settings[place].state)
                # A rotation turns only the traits inside it.
                self._layers.append(replace(layer, upright=place < outermost_rotation))
                self.levels.append(level)

    def face(self, locked: bool) -> Face:
        face = Face("piece", "token", plain(self.name) or NAMELESS, layers=tuple(self._layers))
        if self._art:
            return replace(
                face, image=self._art.file, width=self._art.width, height=self._art.height
            )
        levels = [level for layer in self._layers for level in layer.levels]
        if not (every_level := [level for level in levels if level]):
            # Authors hang scripts on a fixed piece with no name or picture, which nobody sees.
            side = 1 if locked and not self.name else PLAIN_SIDE
            return replace(face, colour=PAPER, width=side, height=side)
        width, height = _extent(self._shown or every_level)
        return replace(face, width=width, height=height)

    def _layer(self, trait: Trait, state: str) -> tuple[Layer, int]:
        """After its pictures come as many empty levels, in which it lies while it is off."""
        spec, stored = parse_layer(trait), stored_level(trait)
        arts = map(self._gallery.find, spec.images)
        pictures = [art.at(spec.x, spec.y, spec.scale) if art else None for art in arts]
        count, level = len(pictures), abs(stored) - 1
        if spec.follows:
            value = number_or(
                self._properties.value(property_named(spec.follows)), spec.first_value
            )
            level = int(clamp(value - spec.first_value, 0, count - 1))
        if stored > 0:
            before, replaces, after = spec.affixes(level)
            self.name = before + self.name * (not replaces) + after
            self._shown += filter(None, [pictures[level]])
        goes_off = spec.switches or stored < 0 or bool(spec.reset.keys or spec.shown_if)
        levels = (*pictures, *[None] * (count * goes_off))
        follows = self._following(spec, state, goes_off) if spec.follows else None
        return Layer(levels, plain(spec.name), follows=follows), level + count * (stored < 0)

    def _following(self, spec: LayerTrait, state: str, goes_off: bool) -> str | None:
        if not goes_off:
            return None if self._properties.is_fixed(spec.follows) else f"{named(state)} - 1"
        shown = f"{named(state)} > 0"
        if spec.shown_if:
            name, wanted = spec.shown_if
            shown += f" && {'!' * wanted}{one_of(raw(name), ('', 'false', '0'))}"
        return f"{shown} ? {named(state)} - 1 : {len(spec.images)}"

    def _label(self, trait: Trait, state: str) -> tuple[Layer, int]:
        words = plain(self._properties.fill(trait.state))
        picture = label_picture(trait, words, *_extent(self._shown))
        if key_in(trait.fields, 1) or is_java(trait.state) or "$" in trait.state:
            text = template(unmarked(raw(state), trait.state))
            return Layer((replace(picture, text="", label=True),), text=text), 0
        return Layer((picture if words else None,)), 0

    def _moved_mark(self, trait: Trait, state: str) -> tuple[Layer, int]:
        """Its corner is measured from the centre. Most modules leave Vassal's own picture here."""
        name, x, y = trait.fields.text(1), trait.fields.number(2), trait.fields.number(3)
        is_vassal_s = name.startswith("/") or (
            name in ("moved", "moved.gif") and not self._gallery.entry("images/moved.gif")
        )
        if not is_vassal_s and (art := self._gallery.find(name)):
            mark = art.at(x + art.width / 2, y + art.height / 2)
        else:
            box = Box(x, y, MOVED_SIDE, MOVED_SIDE)
            mark = Picture(box, text="→", colour="#ffffff", background="#b3261e", size=MOVED_SIDE)
        return Layer((None, mark)), int(trait.state == "true")


def unless_spacer(art: Art | None) -> Art | None:
    return art if art and max(art.width, art.height) > SPACER_SIDE else None


def _extent(pictures: Iterable[Picture]) -> tuple[float, float]:
    """Return the size of the smallest box about the piece's centre that holds the pictures."""
    boxes = [picture.box for picture in pictures]
    width = max((max(-box.x, box.x + box.width) for box in boxes), default=0)
    height = max((max(-box.y, box.y + box.height) for box in boxes), default=0)
    return 2 * width, 2 * height
