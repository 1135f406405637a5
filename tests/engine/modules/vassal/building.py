"""Writes small Vassal modules and saved games, as Vassal would."""

from io import BytesIO
from xml.sax.saxutils import escape, quoteattr
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image

from tapete.engine.modules.archive import Archive
from tapete.engine.modules.module import Module
from tapete.engine.modules.parsing import validate_manifest
from tapete.engine.modules.vassal import convert


def join(tokens, delimiter):
    def encoded(token):
        quoted = token.startswith("\\") or token.endswith("\\") or token[:1] == token[-1:] == "'"
        token = token.replace(delimiter, "\\" + delimiter)
        return f"'{token}'" if quoted else token

    return delimiter.join(map(encoded, tokens))


def nest(heads):
    text = heads[-1]
    for head in reversed(heads[:-1]):
        text = join([head, text], "\t")
    return text


def piece(*traits, name="Unit", image="unit.png", at="null;0;0", key="null"):
    """Traits go from the outside in. Each is a type, or a type and a state."""
    pairs = [(each, "") if isinstance(each, str) else each for each in traits]
    types, states = zip(*pairs, (f"piece;;;{image};{name}", at), strict=True)
    return join(["+", key, nest(types), nest(states)], "/")


def layer(images, state="1", **fields):
    """Return a layer in the newest encoding. Fields are given by number, as in `f14=5`."""
    values = {16: images, 18: "true", 25: "1", 26: "true"}
    values |= {int(name[1:]): str(value) for name, value in fields.items()}
    return ";".join(["emb2", *(values.get(index, "") for index in range(1, 34))]), state


def tag(kind, *children, **attributes):
    name = kind if "." in kind or kind.islower() else f"VASSAL.build.{kind}"
    written = "".join(f" {key}={quoteattr(str(value))}" for key, value in attributes.items())
    inside = "".join(each if each.startswith("<") else escape(each) for each in children)
    return f"<{name}{written}>{inside}</{name}>"


def board(*children, name="Field", **attributes):
    return tag("Board", *children, name=name, **(attributes or {"width": 800, "height": 600}))


def a_map(*children, boards=None, kind="Map", name="Main", **attributes):
    picker = tag("BoardPicker", *([board()] if boards is None else boards))
    return tag(kind, picker, *children, mapName=name, **attributes)


def stack(*pieces, x=100, y=200, **attributes):
    return tag("SetupStack", *(tag("PieceSlot", each) for each in pieces), x=x, y=y, **attributes)


def deck(*cards, name="Events", x=300, y=400, **attributes):
    slots = (tag("CardSlot", each) for each in cards)
    return tag("DrawPile", *slots, name=name, x=x, y=y, **attributes)


def prototype(name, *traits):
    return tag("PrototypeDefinition", piece(*traits, name="", image=""), name=name)


def image(width=50, height=50, kind="PNG", **options):
    file = BytesIO()
    Image.new("RGB", (width, height), "teal").save(file, kind, **options)
    return file.getvalue()


def zipped(files):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def vmod(*elements, files=None, name="Skirmish"):
    root = tag("GameModule", *elements, name=name, version="1.2")
    images = {f"images/{each}.png": image() for each in ("unit", "back", "a", "b", "c")}
    return zipped({"buildFile.xml": root, **images, **(files or {})})


def vsav(*commands, key=0xA7):
    inner = join(commands, "\x1b")
    plain = join(["begin_save", "", inner, "end_save"], "\x1b").encode()
    hidden = plain.translate(bytes(byte ^ key for byte in range(256)))
    return zipped({"savedGame": f"!VCSK{key:02x}{hidden.hex()}"})


class Imported:
    def __init__(self, data):
        module, self.full_report = convert(Archive(data, "game.vmod"))
        self.module = Module(validate_manifest(module.manifest), module.read)
        self.manifest = self.module.manifest
        self.report = self.full_report.summary()
        self.zones = self.module.zones(8)
        self.pieces = self.manifest.pieces

    @property
    def face(self):
        """The face of the first piece."""
        return self.module.faces[self.pieces[0].face]

    def where(self, pieces=None):
        placed = self.pieces if pieces is None else pieces
        return [(self.module.faces[each.face].name, each.zone, each.x, each.y) for each in placed]


def imported(*elements, **options):
    return Imported(vmod(*elements, **options))


def one_piece(*traits, beside=(), files=None, **basic):
    return imported(a_map(stack(piece(*traits, **basic))), *beside, files=files)
