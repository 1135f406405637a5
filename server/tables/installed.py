"""Tells a table whose plug-in has gone from one whose data is damaged."""

import logging

from tapete.engine.messages import Message, Refusal
from tapete.engine.modules.discovery import load_module, packaged_modules
from tapete.server.tables.records import Head

log = logging.getLogger(__name__)


def check_installed(head: Head) -> None:
    """Refuse a table that needs rules which this server lacks, or cannot load."""
    game = head.room.game
    try:
        if game.module in packaged_modules():
            load_module(game.module)
        elif game.options or {game.level, head.progress.level} != {"free"}:
            text = f"the plug-in for the game {game.module} is not installed on this server"
            raise Refusal("missing-module", f"{text}; its tables open again once it is")
    except Refusal as refusal:
        log.error("a table does not open: %s", refusal)
        raise Refusal(refusal.code, str(refusal), Message("game", {"name": game.module})) from None
