"""What the host does with the room."""

from msgspec import UNSET
from msgspec.structs import replace

from tapete.engine.messages import Refusal
from tapete.server import runtime
from tapete.server.rooms import commands
from tapete.server.rooms.access import Caller, barring, hash_password, hash_token, new_token
from tapete.server.rooms.draft import TableDraft
from tapete.server.rooms.playing import check_under_way
from tapete.server.rooms.room import Chair
from tapete.server.rooms.seating import mark_host


def empty_chair(draft: TableDraft, kind: str, alternative: str) -> Chair:
    """Return the chair that `open` or `ai:LEVEL` stands for."""
    if kind == "open":
        return Chair("open")
    if kind.startswith("ai:"):
        return Chair("ai", ai=draft.ai_difficulty(kind.removeprefix("ai:")))
    raise Refusal("bad-input", f"a seat is {alternative}, open or ai:LEVEL, not {kind!r:.60}")


def reseat(draft: TableDraft, caller: Caller, command: commands.Reseat) -> None:
    seat, host_seat = command.seat, draft.room.host_seat
    if not (command.to == "open" and seat == caller.seat):
        caller.require_host()
    if seat == host_seat:
        raise Refusal("host-seat", "that chair holds the host role; hand the role on first")
    adds = seat == len(draft.room.chairs) and command.to != "none"
    old = Chair("open") if adds else draft.chair(seat)
    if draft.started and (adds or command.to == "none"):
        raise Refusal("started", "the number of chairs is fixed once the game has started")
    chair = None if command.to == "none" else empty_chair(draft, command.to, "none")
    if chair and chair.kind == "open" and draft.started:
        chair = replace(chair, played=old.played or old.kind != "open")
    if old.kind == "human":
        leaves = seat in caller.chairs
        if not leaves:
            draft.set_room(barred=barring(draft.room, old))
        if chair:
            draft.tell("left" if leaves else "removed", seat=seat)
    draft.put_chair(seat, chair)
    if chair is None and host_seat is not None and host_seat > seat:
        draft.set_room(host_seat=host_seat - 1)
    draft.tell(f"seat.{chair.kind if chair else 'removed'}", number=seat + 1)
    draft.settle()
    draft.start_if_full()


def start(draft: TableDraft, caller: Caller, command: commands.Start) -> None:
    caller.require_host()
    if draft.started:
        raise Refusal("started", "the game has already started")
    if command.ai is not None:
        for seat in draft.room.open_seats:
            draft.put_chair(seat, Chair("ai", ai=draft.ai_difficulty(command.ai)))
    draft.start()


def pause(draft: TableDraft, caller: Caller, _: commands.Pause) -> None:
    caller.require_host()
    check_under_way(draft)
    if draft.before.status == "over":
        raise Refusal("over", "the game is over")
    draft.set_room(paused=True)
    draft.tell("paused")


def resume(draft: TableDraft, caller: Caller, _: commands.Resume) -> None:
    progress = draft.before.progress
    idle = progress.idle or (progress.failed and not draft.room.paused)
    if caller.spectator or not idle:
        caller.require_host()
    if idle or draft.room.paused:
        if draft.room.deserted and not draft.room.paused:  # The stand-ins are to play on.
            draft.set_room(chairs=tuple(replace(each, late=False) for each in draft.room.chairs))
        draft.set_room(paused=False)
        draft.tell("resumed")


def configure(draft: TableDraft, caller: Caller, command: commands.Configure) -> None:
    caller.require_host()
    for name in ("public", "muted", "hints", "turn_seconds", "closed"):
        value = getattr(command, name)
        if value is not UNSET and value != getattr(draft.room, name):
            draft.set_room(**{name: value})
            draft.tell(f"{name}.{'on' if value else 'off'}")
    if command.password is not UNSET and (command.password or draft.room.password_hash):
        set_password(draft, command.password)
        draft.tell(f"password.{'on' if command.password else 'off'}")
        if command.password:  # The spectators may not know it.
            draft.set_room(watch_key=new_token(), turned_out="new-password", requests=())
    if command.dismiss:
        draft.set_room(watch_key=new_token(), turned_out="dismissed", requests=())
        draft.tell("dismissed")
    if command.readmit and draft.room.barred:
        draft.set_room(barred=())
        draft.tell("readmitted")


def set_password(draft: TableDraft, password: str | None) -> None:
    draft.set_room(password_hash=runtime.in_thread(hash_password, password) if password else None)


def hand_on(draft: TableDraft, caller: Caller, command: commands.HandOn) -> None:
    caller.require_host()
    if draft.chair(command.seat).kind != "human":
        raise Refusal("bad-input", f"no person sits in seat {command.seat}")
    draft.set_room(host_hash=None, host_seat=command.seat)
    mark_host(draft, [command.seat])
    draft.tell("host", seat=command.seat)


def reissue(draft: TableDraft) -> str:
    """Return a new host token, and take the role from whoever had it."""
    token = new_token()
    draft.set_room(host_hash=hash_token(token), host_seat=None)
    mark_host(draft, [])
    draft.tell("host.reissued")
    return token
