"""What the translated scripts keep beside the module's own properties, and how they find places.

These names begin with `#`, which keeps them apart from an author's.
"""

from tapete.engine.modules.vassal.scripts.writing import constant, joined, named, quoted, raw

# Of a piece.
MASKABLE = "#maskable"
MASKED = "#masked"
KEPT_MASK = "#kept mask"
"""Whether it is masked while it lies in a pile or a hand, which decide its facing themselves."""
MASKER = "#masker"
ALLIES = "#allies"
"""The seats that all see it when one of them has masked it, between commas."""
PUBLIC_NAME = "#public name"
MAT = "#mat"
"""The serial of the mat that carries it."""
HEIGHT = "#height"
"""Its layer among those of its map. Only pieces of one layer stack."""
TRUE_MOVES = "#true moves"
"""It counts as moved only when its location has another name."""
ATTACHED = "#attached "
"""With the name of an attachment: the serials of its pieces, between commas."""
HOLDER = "#holder"
"""The seat that first handled a piece which only one player may use."""

# Of a zone, and so of the pieces in it.
SURFACE = "#surface"
"""For a hand, the map on which its decks lie."""
CHOICE = "#choice"
"""It is one of several choices of boards. That which was last played on is in use."""
BOARDS = "#boards"
HEIGHTS, HEIGHT_BY = "#heights", "#height by"
MOVE_KEY = "#move key"
MARKS_MOVES = "#marks moves"
STACKING = "#stacking"
FACE_DOWN = "#face down"
DRAWS_UP = "#draws up"
RANDOM = "#random"
CLOSED = "#closed"
"""It is a deck that the sender's side may not use."""

MAP_PREFIX, DECK_PREFIX = "#map ", "#deck "
"""The table holds the zone of each map and deck, since a set-up may use other boards."""

STACK = f'where(stack(), @pile != "" || {raw(HEIGHT)} == {raw(HEIGHT, "@source")})'
"""From the top down."""
HERE = "(@gone ? [] : on_map(@map))"
CARGO = f"where({HERE}, {named(MAT)} == @source.@serial)"
OWN_MAT = f"piece({named(MAT)})"
LOAD = (
    f'(MatName != "" ? where({HERE}, @serial == @source.@serial || {named(MAT)} == '
    f'@source.@serial) : {named(MAT)} == "" ? [@self] : where({HERE}, @serial == '
    f"@source.{named(MAT)} || {named(MAT)} == @source.{named(MAT)}))"
)
"""A mat with its cargo, as seen from any of them."""


def map_id(name: str) -> str:
    """Return the expression for the zone of the map that the expression `name` names."""
    return _held(MAP_PREFIX, name)


def deck_id(name: str) -> str:
    return _held(DECK_PREFIX, name)


def on_named_map(name: str) -> str:
    return f'({map_id(name)} == "" ? [] : on_map({map_id(name)}))'


def _held(prefix: str, name: str) -> str:
    if (words := constant(name)) is not None:
        return raw(prefix + words, "@table")
    return f"raw({joined([quoted(prefix), name])}, @table)"
