"""Works out what a piece looks like: its image, size, layers and labels."""

from collections.abc import Iterable

from msgspec.structs import replace

from tapete.engine.modules.vassal.gallery import Art, Gallery
from tapete.engine.modules.vassal.labels import Readings, editing_command, label_picture, readings
from tapete.engine.modules.vassal.layers import PieceLayer
from tapete.engine.modules.vassal.names import plain
from tapete.engine.modules.vassal.properties import Properties, needs_running
from tapete.engine.modules.vassal.report import Report
from tapete.engine.modules.vassal.traits import Traits
from tapete.engine.table.components import Face, Layer, MenuItem, Picture
from tapete.engine.texts import part_name

PAPER = "#f4f1e8"
NAMELESS = part_name("piece")
SPACER_SIDE = 5
"""Authors use an image this small where they want none."""
PLAIN_SIDE = 60
"""The size of a piece that has nothing to show but its name."""


class Looks:
    """Built from the basic piece outwards, which is the order in which Vassal draws."""

    def __init__(
        self, traits: Traits, name: str, properties: Properties, gallery: Gallery, report: Report
    ) -> None:
        self.name = name
        self.label = ""
        self.levels: list[int] = []
        self.menus: dict[int, list[MenuItem]] = {}
        """The entries of each layer and label, by its place among the traits."""
        self._traits = traits
        self._properties = properties
        self._report = report
        self._layers: list[Layer] = []
        self._has_editable_label = False
        self._outermost_rotation = next((n for n, t in enumerate(traits) if t.kind == "rotate"), 0)
        self._art = unless_spacer(gallery.find(traits[-1].fields.text(3)))
        self._shown = [self._art.at(0, 0)] if self._art else []
        for place, trait in reversed(list(enumerate(traits))):
            if trait.kind in ("emb", "emb2"):
                self._add_layer(place, PieceLayer(trait, properties, gallery))
            elif trait.kind == "label" and (known := readings(trait, properties)):
                self._add_readings(place, known)
            elif trait.kind == "label":
                self._add_label(place)

    def face(self) -> Face:
        face = Face("piece", "token", plain(self.name) or NAMELESS, layers=tuple(self._layers))
        if self._art:
            return replace(
                face, image=self._art.file, width=self._art.width, height=self._art.height
            )
        every_level = [level for layer in self._layers for level in layer.levels if level]
        if not every_level:
            return replace(face, colour=PAPER, width=PLAIN_SIDE, height=PLAIN_SIDE)
        width, height = _extent(self._shown or every_level)
        return replace(face, width=width, height=height)

    def _add_layer(self, place: int, layer: PieceLayer) -> None:
        if needs_running(layer.trait.follows):
            self._report.skip_once("script expression", self._traits[place])
        self.name = layer.rename(self.name)
        if not any(layer.layer.levels):
            return
        self.menus[place] = layer.menu(len(self._layers))
        self._add(place, layer.layer, layer.level)
        if picture := layer.layer.levels[layer.level]:
            self._shown.append(picture)

    def _add_readings(self, place: int, known: Readings) -> None:
        trait, size = self._traits[place], _extent(self._shown)
        pictures = (label_picture(trait, plain(value), *size) for value in known.values)
        self.menus[place] = [replace(item, layer=len(self._layers)) for item in known.menu]
        self._add(place, Layer(tuple(pictures), loops=known.loops), known.current)

    def _add_label(self, place: int) -> None:
        trait = self._traits[place]
        if needs_running(trait.state):
            self._report.skip_once("script expression", trait)
        words = plain(self._properties.fill(trait.state))
        picture = label_picture(trait, words, *_extent(self._shown))
        command = editing_command(trait, self._properties)
        if command and self._has_editable_label:
            self._report.skip_once("second editable label", trait)
        elif command:
            self._has_editable_label = True
            self.label = words
            self.menus[place] = [MenuItem(command, "label")]
            picture = replace(picture, text="", label=True)
        if words or picture.label:
            self._add(place, Layer((picture,)), 0)

    def _add(self, place: int, layer: Layer, level: int) -> None:
        """A rotation turns only the traits inside it."""
        self._layers.append(replace(layer, upright=place < self._outermost_rotation))
        self.levels.append(level)


def unless_spacer(art: Art | None) -> Art | None:
    return art if art and max(art.width, art.height) > SPACER_SIDE else None


def _extent(pictures: Iterable[Picture]) -> tuple[float, float]:
    """Return the size of the smallest box about the piece's centre that holds the pictures."""
    boxes = [picture.box for picture in pictures]
    width = max((max(-box.x, box.x + box.width) for box in boxes), default=0)
    height = max((max(-box.y, box.y + box.height) for box in boxes), default=0)
    return 2 * width, 2 * height
