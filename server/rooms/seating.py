"""What people do with their own chairs."""

import unicodedata
from collections.abc import Sequence

from tapete.engine.messages import Refusal
from tapete.server.rooms import commands
from tapete.server.rooms.access import HOST, Caller, hash_token, identify, new_id
from tapete.server.rooms.draft import TableDraft
from tapete.server.rooms.playing import check_under_way
from tapete.server.rooms.room import Chair


def one_line(text: str) -> str:
    """Turn control characters and runs of white space into single spaces. The rest is kept."""
    return " ".join("".join(" " if unicodedata.category(c) == "Cc" else c for c in text).split())


def persons_chair(token: str, name: str, person: str | None = None) -> Chair:
    token_hash = hash_token(token)
    return Chair("human", one_line(name), token_hash=token_hash, holder=new_id(), person=person)


def mark_host(draft: TableDraft, seats: Sequence[int]) -> None:
    """Show the host in the first of these chairs, unless they are shown in one of them."""
    if not any(draft.chair(seat).host for seat in seats):
        for seat, chair in enumerate(draft.room.chairs):
            if chair.host or seat in seats[:1]:
                draft.set_chair(seat, host=seat in seats)


def replace_token(draft: TableDraft, credentials: str, token: str) -> None:
    caller = identify(draft.room, credentials)
    check_unused(draft, token)
    if caller.chair is not None:
        draft.set_chair(caller.chair, token_hash=hash_token(token), guest=True)
    elif caller.sender == HOST:
        draft.set_room(host_hash=hash_token(token))
    else:
        raise Refusal("forbidden", "a spectator's token cannot be replaced")


def chat(draft: TableDraft, caller: Caller, command: commands.Chat) -> None:
    if draft.room.muted and not caller.host:
        raise Refusal("muted", "the host has muted the chat")
    if not (text := one_line(command.text)):
        raise Refusal("bad-input", "the message is empty")
    if caller.spectator:
        draft.tell("chat.spectator", text=text)
    elif caller.chair is not None and (name := draft.chair(caller.chair).name):
        draft.tell("chat", seat=caller.chair, name=name, text=text)
    else:
        draft.tell("chat", seat=caller.chair, text=text)


def rename(draft: TableDraft, caller: Caller, command: commands.Rename) -> None:
    seat = caller.chair if command.seat is None else command.seat
    if seat is None:
        raise Refusal("forbidden", "only a seat has a name")
    if seat not in caller.chairs:
        caller.require_host()
    name = one_line(command.name)
    if name and name != draft.chair(seat).name:
        draft.tell("renamed", number=seat + 1, name=name)
    draft.set_chair(seat, name=name)


def autoroll(draft: TableDraft, caller: Caller, command: commands.Autoroll) -> None:
    draft.set_chair(caller.require_seat(), autoroll=command.mode)
    draft.settle()


def lend(draft: TableDraft, caller: Caller, command: commands.Lend) -> None:
    seat = caller.require_seat()
    difficulty = None if command.ai is None else draft.ai_difficulty(command.ai)
    if (difficulty is None) != (draft.chair(seat).ai is None):
        draft.tell("lent" if difficulty else "back", seat=seat)
    draft.set_chair(seat, ai=difficulty, late=False)
    draft.settle()


def stand_in(draft: TableDraft, seat: int) -> None:
    """Have an AI play a chair whose time has run out."""
    draft.set_chair(seat, ai=draft.ai_difficulty(), late=True)
    draft.tell("late", seat=seat)
    draft.settle()


def delegate(draft: TableDraft, caller: Caller, _: commands.Delegate) -> None:
    seat = caller.require_seat()
    check_under_way(draft)
    if seat not in draft.before.turn.deciders:
        raise Refusal("illegal-step", "this seat has nothing to decide now")
    draft.set_chair(seat, delegate=draft.ai_difficulty())


def resign(draft: TableDraft, caller: Caller, _: commands.Resign) -> None:
    seat = caller.require_seat()
    draft.set_chair(
        seat, kind="ai", ai=draft.ai_difficulty(), autoroll="off", delegate=None, late=False
    )
    draft.tell("resigned", seat=seat)
    draft.settle()


def check_unused(draft: TableDraft, token: str) -> None:
    room = draft.room
    if hash_token(token) in (room.host_hash, *(chair.token_hash for chair in room.chairs)):
        raise Refusal("bad-input", "that token is in use at this table; make a new one")
