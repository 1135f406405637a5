"""Posts notices from a thread of its own, so that no table ever waits for a push service."""

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from tapete.engine.messages import Refusal
from tapete.server.monitoring import metrics
from tapete.server.push.endpoints import is_allowed, origin_of
from tapete.server.settings import Settings
from tapete.server.storage.subscriptions import Subscription, SubscriptionStore

if TYPE_CHECKING:
    from tapete.server.push.posting import Poster

log = logging.getLogger(__name__)

MAX_UNDER_WAY = 1000
GONE = (404, 410)


@dataclass(frozen=True)
class Notice:
    to: Subscription
    body: bytes
    seconds: int
    """How long the service keeps it for a device that is switched off."""
    on_gone: Callable[[], None]
    """Called in the courier's thread."""


class Courier:
    def __init__(self, settings: Settings, store: SubscriptionStore) -> None:
        self._settings, self._store = settings, store
        self._under_way: set[Future[None]] = set()

    def under_way(self) -> int:
        return len(self._under_way)

    def send(self, notice: Notice) -> None:
        """Return at once. A notice is tried once, since a repeat could ring twice."""
        if not is_allowed(notice.to.endpoint, self._settings.push_services):
            metrics.NOTICES.labels("not-allowed").inc()  # The list has changed since.
        elif self.under_way() >= MAX_UNDER_WAY:
            metrics.NOTICES.labels("dropped").inc()
        else:
            delivery = asyncio.run_coroutine_threadsafe(self._deliver(notice), self._loop)
            self._under_way.add(delivery)
            delivery.add_done_callback(self._under_way.discard)

    @cached_property
    def _loop(self) -> asyncio.AbstractEventLoop:
        loop = asyncio.new_event_loop()
        threading.Thread(target=loop.run_forever, name="push", daemon=True).start()
        return loop

    @cached_property
    def _poster(self) -> "Poster":
        # Its libraries are slow to import, and many servers never send a notice.
        from tapete.server.push.posting import Poster

        return Poster(self._settings.push_seconds, self._store.private_key)

    async def _deliver(self, notice: Notice) -> None:
        to = notice.to
        answer: int | str
        try:
            contact = self._settings.push_contact or to.site
            answer = await self._poster.post(to, notice.body, notice.seconds, contact)
        except Exception as fault:  # Its text may hold the endpoint, which is a secret.
            answer = type(fault).__name__
        if answer in GONE:
            notice.on_gone()
            with suppress(Refusal):  # Storage has logged the cause.
                self._store.remove_device(to.device)
            metrics.NOTICES.labels("gone").inc()
        elif answer in (200, 201, 202):
            metrics.NOTICES.labels("sent").inc()
        else:
            log.warning("the push service %s took no notice: %s", origin_of(to.endpoint), answer)
            metrics.NOTICES.labels("failed").inc()
