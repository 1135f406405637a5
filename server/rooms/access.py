"""Tokens, codes and passwords, and who a sender is."""

import hashlib
import hmac
import re
import secrets
from typing import NamedTuple

from werkzeug.security import generate_password_hash

from tapete.engine.messages import Message, Refusal
from tapete.server.rooms.room import Chair, Room

MAX_TOKENS = 10
CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # None looks like another.
CODE_LENGTH = 7
NONCE_LENGTH = 12
HOST = "host"
MAX_REMEMBERED = 200
"""Every change stores the lists of barred and retired tokens, so they keep only the latest."""
SPECTATORS_TOKEN = re.compile(r"[0-9a-z]{12}[0-9a-f]{32}")
REMOVED = "the host has removed you from this table"
TURNED_OUT = {
    "new-password": "the host has set a new password; join the table again",
    "dismissed": "the host has sent the spectators away",
}


class Caller(NamedTuple):
    """What a sender's tokens make of them."""

    sender: str
    """Names them in receipts and rate limits."""
    seat: int | None = None
    """The seat for which they see and act."""
    host: bool = False
    chairs: tuple[int, ...] = ()
    """Every chair whose token they hold, resigned ones too."""
    chair: int | None = None
    """The chair of their first token."""

    @property
    def spectator(self) -> bool:
        return self.chair is None and not self.host

    def require_seat(self) -> int:
        if self.seat is None:
            raise Refusal("forbidden", "only somebody who plays a seat can do that")
        return self.seat

    def require_host(self) -> None:
        if not self.host:
            raise Refusal("forbidden", "only the host can do that")

    def require_player(self) -> None:
        if self.seat is None and not self.host:
            raise Refusal("forbidden", "a spectator cannot do that")

    def require_member(self) -> None:
        """Unlike `require_player`, accept somebody who has resigned."""
        if self.spectator:
            raise Refusal("forbidden", "a spectator cannot do that")


SERVER = Caller("server")


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_id() -> str:
    """Return an unguessable id that survives being a word in a chat or on a command line."""
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(16)).lower()


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def tidy_code(typed: str) -> str:
    return "".join(typed.replace("-", " ").split()).upper()


def hash_token(token: str) -> str:
    # A token is long and random, so unlike a password it needs no salt or slow hash.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()[:40]


def hash_password(password: str) -> str:
    return generate_password_hash(password, "scrypt:16384:8:1")


def spectator_token(room: Room, nonce: str | None = None) -> str:
    nonce = nonce or new_id()[:NONCE_LENGTH]
    signature = hmac.digest(room.watch_key.encode(), nonce.encode(errors="replace"), "sha256")
    return nonce + signature[:16].hex()


def split_tokens(credentials: str) -> list[str]:
    if not credentials:
        raise Refusal("no-token", "this needs one of the table's tokens; join the table first")
    return credentials.split(".")[:MAX_TOKENS]


def identify(room: Room, credentials: str) -> Caller:
    """Return who holds these tokens. The first must be valid, and decides the seat."""
    tokens = split_tokens(credentials)
    hashes = [hash_token(token) for token in tokens]
    seats = {chair.token_hash: seat for seat, chair in enumerate(room.chairs)}
    chairs = tuple(seats[each] for each in hashes if each in seats)
    host = room.host_hash in hashes or room.host_seat in chairs
    if (seat := seats.get(hashes[0])) is not None:
        chair = room.chairs[seat]
        playing = seat if chair.kind == "human" else None
        return Caller(str(chair.holder), playing, host, chairs, seat)
    if hashes[0] == room.host_hash:
        return Caller(HOST, None, host, chairs)
    nonce = tokens[0][:NONCE_LENGTH]
    if was_removed(room, tokens[0]):
        raise Refusal("bad-token", REMOVED, Message("room.out.removed"))
    if hmac.compare_digest(hashes[0], hash_token(spectator_token(room, nonce))):
        if nonce not in room.retired:
            return Caller(nonce, None, host, chairs)
    elif (why := room.turned_out) and SPECTATORS_TOKEN.fullmatch(tokens[0]):
        raise Refusal("bad-token", TURNED_OUT[why], Message(f"room.out.{why}"))
    raise Refusal("bad-token", "this token does not open this table, or no longer does")


def recognise(room: Room, credentials: str) -> Caller | None:
    """Return who holds these tokens, if any of them works."""
    tokens = credentials.split(".")[:MAX_TOKENS]
    for start in range(len(tokens)):
        try:
            return identify(room, ".".join(tokens[start:]))
        except Refusal:
            continue
    return None


def person_of(room: Room, caller: Caller) -> str | None:
    """Return the id that follows somebody from watching to a chair and back."""
    if caller.chair is not None:
        return _occupant(room.chairs[caller.chair])
    return None if caller.sender == HOST else caller.sender


def barring(room: Room, chair: Chair) -> tuple[str, ...]:
    """Return the room's `barred` with a chair's occupant among them."""
    return (*room.barred, _occupant(chair), str(chair.token_hash))[-MAX_REMEMBERED:]


def was_removed(room: Room, credentials: str) -> bool:
    return any(
        token[:NONCE_LENGTH] in room.barred or hash_token(token) in room.barred
        for token in credentials.split(".")[:MAX_TOKENS]
    )


def _occupant(chair: Chair) -> str:
    return chair.person or str(chair.holder)[:NONCE_LENGTH]
