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
MASKS = "#masks"
"""If it has masks with different keys: the keys of those that are on, each between bars."""
ALLIES = "#allies"
"""The seats that all see it when one of them has masked it, between commas."""
PUBLIC_NAME = "#public name"
MAT = "#mat"
"""The serial of the mat that carries it."""
HEIGHT = "#height"
"""The rank of its layer among those of its map. Only pieces of one layer stack."""
TOP_LAYER = 9999
TRUE_MOVES = "#true moves"
"""It counts as moved only when its location has another name."""
UNREPORTED = "#unreported"
"""While it is invisible, not even that something has moved is reported."""
ATTACHED = "#attached "
"""With the name of an attachment: the serials of its pieces, between commas."""
HOLDER = "#holder"
"""The seat that first handled a piece which only one player may use."""

# Of a zone, and so of the pieces in it.
CHOICE = "#choice"
"""It is one of several choices of boards. That which was last played on is in use."""
BOARDS = "#boards"
HEIGHT_BY = "#height by"
PILES = "#piles"
"""The zones of the decks that lie on it, between commas."""
SPREAD_X, SPREAD_Y = "#spread x", "#spread y"
"""How far each piece of a stack is drawn from the one below it."""
IDLE = "#idle"
"""It is a choice of boards that is not in use."""
MOVE_KEY = "#move key"
MARKS_MOVES = "#marks moves"
STACKING = "#stacking"
FACE_DOWN = "#face down"
DRAWS_UP = "#draws up"
RANDOM = "#random"
"""It gives any of its cards, although they lie in order."""
SHUFFLED = "#shuffled"
EMPTY_SIZE = "#empty size"
MOST_DRAWN = "#most drawn"
CLOSED = "#closed"
"""It is a deck that the sender's side may not use."""

MAP_PREFIX, DECK_PREFIX = "#map ", "#deck "
"""The table holds the zone of each map and deck, since a set-up may use other boards."""

IN_PLAY = "#in play"
EVERYWHERE = f"@table.{named(IN_PLAY)}"
CONTINUED = "#continued"
"""The table was opened from a game that had already begun."""

STACK = (
    f'where(stack(), @kind == "pile" || @serial == @source.@serial || @stacks && @source.@stacks '
    f"&& {named(STACKING)} && @x == @source.@x && @y == @source.@y "
    f"&& {named(HEIGHT)} == @source.{named(HEIGHT)})"
)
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


def deck_at(zone: str, x: str, y: str) -> str:
    """Return the expression for the deck whose very middle is at a point, or for ""."""
    return f'lookup("decks", {joined([zone, x, y], " ")})'


def on_named_map(name: str) -> str:
    return f'({map_id(name)} == "" ? [] : on_map({map_id(name)}))'


def _held(prefix: str, name: str) -> str:
    if (words := constant(name)) is not None:
        return raw(prefix + words, "@table")
    return f"raw({joined([quoted(prefix), name])}, @table)"
