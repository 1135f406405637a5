"""Decodes a saved game into its boards and pieces.

A save holds passwords in clear: in `PLAYER` commands, in secret notes, and in the state of any
piece that a player has masked or hidden. So commands are read from an allow-list, and the
states that name a player are reduced to a side, or a yes or no, before they leave this file.
"""

import re
from binascii import unhexlify
from collections.abc import Container, Iterator
from dataclasses import dataclass, field

from tapete.engine.modules.vassal.sequences import Fields, split
from tapete.engine.modules.vassal.traits import BrokenPiece, Trait, Traits, decode_piece

MAX_BYTES = 100_000_000
MAX_COMMANDS = 100_000
MAX_HEAD = 1000
PICKER = "BoardPicker"

_OBFUSCATED = b"!VCSK"
_NAMING_PLAYERS = ("obs;", "hide;", "restrict;")


class BrokenSave(Exception):
    """Carries no text, so that it cannot quote a password."""


@dataclass
class Heap:
    """A stack, a deck or a lone piece, from the bottom up."""

    map: str
    x: float
    y: float
    pieces: list[Traits]
    deck: str | None = None
    face_down: bool = False
    ids: list[str] = field(default_factory=list)


@dataclass
class SavedGame:
    boards: dict[str, str] = field(default_factory=dict)
    """The choice of boards, by the name of the map."""
    heaps: list[Heap] = field(default_factory=list)
    properties: list[tuple[str, str, str]] = field(default_factory=list)
    """The name, the value and the holder of each global property."""
    turns: list[str] = field(default_factory=list)
    """The state of each turn tracker."""
    trait_kinds: set[str] = field(default_factory=set)
    broken_pieces: int = 0
    logged_moves: int = 0


def decode_save(data: bytes, sides: Container[str] = ()) -> SavedGame:
    """Decode the `savedGame` entry of a `.vsav`."""
    game = SavedGame()
    pieces: dict[str, Traits] = {}
    known: dict[Trait, Trait] = {}
    for command in _commands(_deobfuscate(data)):
        head = command[:MAX_HEAD].partition("\t")[0]
        if head.startswith("+/"):
            try:
                piece_id, traits, kinds = decode_piece(command)
            except BrokenPiece:
                game.broken_pieces += 1
            else:
                game.trait_kinds.update(kinds)
                # Prototypes are written out in every piece. Sharing them saves most of the memory.
                anonymous = (_anonymous(each, sides) for each in traits)
                pieces[piece_id] = tuple(known.setdefault(each, each) for each in anonymous)
        elif head == "GlobalProperty":
            fields = Fields(command)
            game.properties.append((fields.text(1), fields.text(2), fields.text(3)))
        elif head.startswith("TURN"):
            game.turns.append(Fields(command, "\t").text(1))
        elif head.endswith(PICKER):
            game.boards[head.removesuffix(PICKER)] = command
        elif head == "LOG":
            game.logged_moves += 1
    game.heaps = [heap for heap in _heaps(pieces) if heap.map not in ("", "null") and heap.pieces]
    return game


def _deobfuscate(data: bytes) -> bytes:
    if not data.startswith(_OBFUSCATED):
        return data
    start = len(_OBFUSCATED)
    try:
        key = unhexlify(data[start : start + 2])[0]
        hidden = unhexlify(memoryview(data.rstrip())[start + 2 :])
    except (ValueError, IndexError):
        raise BrokenSave from None
    return hidden.translate(bytes(byte ^ key for byte in range(256)))


def _commands(plain: bytes) -> Iterator[str]:
    if b"begin_save" not in plain:
        raise BrokenSave
    # Groups of commands nest by escaping their separators. Only the order matters here.
    logging = False
    for count, found in enumerate(re.finditer(rb"[^\x1b]+", plain)):
        if count >= MAX_COMMANDS:
            raise BrokenSave
        command = found[0].rstrip(b"\\").decode(errors="replace")
        logging = logging or command.startswith("LOG\t")
        if not logging or command.startswith("LOG\t"):
            yield command


def _anonymous(trait: Trait, sides: Container[str]) -> Trait:
    if not trait.type.startswith(_NAMING_PLAYERS):
        return trait
    if (owner := Fields(trait.state).text(0)) in sides:
        return Trait(trait.type, owner)
    return Trait(trait.type, "nobody" if conceals(trait) else "null")


def conceals(trait: Trait) -> bool:
    """Whether a mask or an invisibility is in force."""
    return Fields(trait.state).text(0) not in ("", "null")


def _heaps(pieces: dict[str, Traits]) -> list[Heap]:
    members = {key: _member_ids(traits[-1]) for key, traits in pieces.items()}
    contained = {member for ids in members.values() for member in ids or ()}
    loose = {key: traits for key, traits in pieces.items() if members[key] is None}
    heaps = []
    for key, traits in pieces.items():
        if key not in contained:
            ids = members[key]
            inside = {
                each: loose.pop(each) for each in ([key] if ids is None else ids) if each in loose
            }
            heaps.append(_heap(traits[-1], inside))
    return heaps


def _member_ids(basic: Trait) -> list[str] | None:
    if basic.kind == "stack":
        return split(basic.state, ";")[3:]
    return Fields(basic.state).array(4) if basic.kind == "deck" else None


def _heap(basic: Trait, pieces: dict[str, Traits]) -> Heap:
    state = Fields(basic.state)
    heap = Heap(state.text(0), state.number(1), state.number(2), [*pieces.values()], ids=[*pieces])
    if basic.kind == "deck":
        heap.deck, heap.face_down = basic.fields.text(13), state.flag(3)
    return heap
