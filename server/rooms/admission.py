"""Who is let in: to the table, and to a chair that has been played."""

from typing import Literal

from msgspec.structs import replace

from tapete.engine.messages import Refusal
from tapete.server.rooms import access, seating
from tapete.server.rooms.access import Caller
from tapete.server.rooms.draft import TableDraft
from tapete.server.rooms.room import Chair, Request, Room

MAX_REQUESTS = 8


def at_the_door(room: Room, credentials: str) -> Caller | None:
    """Return who wants to join, or `None` for a newcomer. Refuse those who must stay out."""
    known = access.recognise(room, credentials)
    if (known is None or known.spectator) and access.was_removed(room, credentials):
        raise Refusal("removed", access.REMOVED)
    if known is None and room.closed:
        raise Refusal("closed", "the host has closed this table to newcomers")
    return known


def sit(
    draft: TableDraft, credentials: str, wanted: int | Literal["any"], name: str, token: str
) -> int:
    known = at_the_door(draft.room, credentials)  # The door may have shut while this was queued.
    seating.check_unused(draft, token)
    if wanted == "any":
        free = sorted(draft.room.open_seats, key=lambda seat: draft.chair(seat).played)
        if not free:
            raise Refusal("seat-taken", "no chair is open; you can still watch")
        wanted = free[0]
    if _open_chair(draft, wanted).played and not (known and known.host):
        raise Refusal("host-decides", "that chair has been played; watch, and ask the host for it")
    # A second chair on one device is another person's.
    person = access.person_of(draft.room, known) if known and known.seat is None else None
    _withdraw(draft, person)
    _seat(draft, wanted, seating.persons_chair(token, name, person))
    if known and known.host:
        draft.set_chair(wanted, guest=False)
        seating.mark_host(draft, (*known.chairs, wanted))
    return wanted


def ask(draft: TableDraft, caller: Caller, seat: int | None, name: str) -> None:
    """Ask the host for a chair, or with no `seat` stop asking."""
    if not caller.spectator:
        raise Refusal("forbidden", "only a spectator asks for a chair")
    _withdraw(draft, caller.sender)
    if seat is None:
        return
    if not _open_chair(draft, seat).played:
        raise Refusal("bad-input", f"nobody has played seat {seat}, so it needs no asking; join it")
    if len(draft.room.requests) >= MAX_REQUESTS:
        raise Refusal("too-many-requests", "the host must first answer those who have asked")
    request = Request(caller.sender, seat, seating.one_line(name))
    draft.set_room(requests=(*draft.room.requests, request))


def answer(draft: TableDraft, caller: Caller, spectator: str, *, agree: bool) -> None:
    caller.require_host()
    room = draft.room
    request = next((each for each in room.requests if each.spectator == spectator), None)
    if request is None:
        raise Refusal("stale", "that request is no longer open")
    _withdraw(draft, spectator)
    if agree:
        # The spectator's token becomes the chair's, so that no secret has to travel.
        draft.set_room(retired=(*room.retired, spectator)[-access.MAX_REMEMBERED :])
        token = access.spectator_token(room, spectator)
        _seat(draft, request.seat, seating.persons_chair(token, request.name))


def _open_chair(draft: TableDraft, seat: int) -> Chair:
    if draft.chair(seat).kind != "open":
        raise Refusal("seat-taken", f"seat {seat} is taken")
    return draft.chair(seat)


def _seat(draft: TableDraft, seat: int, chair: Chair) -> None:
    draft.put_chair(seat, replace(chair, guest=True))
    draft.tell("joined", seat=seat)
    draft.by_person = True
    draft.start_if_full()


def _withdraw(draft: TableDraft, spectator: str | None) -> None:
    draft.set_room(requests=tuple(r for r in draft.room.requests if r.spectator != spectator))
