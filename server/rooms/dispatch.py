"""Hands each command to the function that carries it out."""

from collections.abc import Callable
from typing import Any

from tapete.server.rooms import commands, hosting, playing, seating
from tapete.server.rooms.access import Caller
from tapete.server.rooms.draft import TableDraft

HANDLERS: dict[type, Callable[[TableDraft, Caller, Any], None]] = {
    commands.Chat: seating.chat,
    commands.Rename: seating.rename,
    commands.Autoroll: seating.autoroll,
    commands.Lend: seating.lend,
    commands.Delegate: seating.delegate,
    commands.Resign: seating.resign,
    commands.Vote: playing.vote,
    commands.Reseat: hosting.reseat,
    commands.Start: hosting.start,
    commands.Pause: hosting.pause,
    commands.Resume: hosting.resume,
    commands.Configure: hosting.configure,
    commands.HandOn: hosting.hand_on,
}


def carry_out(
    draft: TableDraft, caller: Caller, command: commands.Command, after: int | None
) -> None:
    playing.check_fresh(draft.before, caller, command, after)
    draft.by_person = not isinstance(command, commands.Chat)
    if caller.host and caller.chairs:
        seating.mark_host(draft, caller.chairs)
    HANDLERS.get(type(command), playing.play)(draft, caller, command)
