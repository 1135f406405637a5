"""What a table's successor learns of its people after it was made."""

from msgspec.structs import replace

from tapete.server.rooms import commands, hosting
from tapete.server.rooms.access import HOST, Caller
from tapete.server.rooms.draft import TableDraft
from tapete.server.rooms.room import Room


def follow(draft: TableDraft, before: Room, after: Room) -> None:
    """Do at a successor what one change did to the people at its table."""
    if _same_host(draft.room, before):
        removed = {
            old.holder: f"ai:{new.ai}" if new.kind == "ai" else "open"
            for old, new in zip(before.chairs, after.chairs, strict=False)
            if old.token_hash in after.barred
        }
        for seat, chair in enumerate(draft.room.chairs):
            if chair.holder in removed:
                command = commands.Reseat(seat=seat, to=removed[chair.holder])
                hosting.reseat(draft, Caller(HOST, host=True), command)
    draft.room = _inherit(draft.room, before, after)


def concerns_successor(before: Room, after: Room) -> bool:
    """Say whether a change removed or readmitted somebody, or replaced a token."""
    if before is after or not before.successor:
        return False
    return before.barred != after.barred or _inherit(before, before, after) != before


def _same_host(room: Room, other: Room) -> bool:
    return (room.host_hash, room.host_seat) == (other.host_hash, other.host_seat)


def _inherit(room: Room, before: Room, after: Room) -> Room:
    """Return a successor's room with the tokens and bars that its table has changed."""
    moved = {
        old.token_hash: new.token_hash
        for old, new in zip(before.chairs, after.chairs, strict=False)
        if old.holder == new.holder
    }
    if after.host_hash:
        moved[before.host_hash] = after.host_hash
    if _same_host(room, before):
        if after.watch_key != before.watch_key and after.turned_out == "dismissed":
            room = replace(room, watch_key=after.watch_key, turned_out="dismissed", requests=())
        readmitted = () if after.barred else before.barred
        room = replace(room, barred=tuple(each for each in room.barred if each not in readmitted))
    chairs = (replace(c, token_hash=moved.get(c.token_hash, c.token_hash)) for c in room.chairs)
    return replace(room, chairs=tuple(chairs), host_hash=moved.get(room.host_hash, room.host_hash))
