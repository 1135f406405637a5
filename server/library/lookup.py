"""Finds the module that an address names."""

from tapete.engine.messages import Refusal
from tapete.engine.modules.module import Module
from tapete.server.runtime import in_thread
from tapete.server.web.routing import services


def find(module_id: str, digest: str | None = None) -> Module:
    try:
        return in_thread(services().library.get, module_id, digest)
    except Refusal as refusal:
        if refusal.code in ("storage", "damaged"):
            raise
        raise Refusal("not-found", str(refusal)) from refusal
