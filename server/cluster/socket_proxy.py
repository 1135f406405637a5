"""The sockets that are connected to this worker. Each follows its table from owner to owner."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import count

from msgspec import Raw

from tapete.engine.messages import Refusal
from tapete.server import runtime
from tapete.server.cluster import messages
from tapete.server.cluster.bus import SILENCE_SECONDS, Bus, Unanswered, refusal_of
from tapete.server.cluster.ownership import LeasedTables
from tapete.server.monitoring import metrics
from tapete.server.tables.registry import Moved
from tapete.server.web.links import Auth, Client, Dial, Link

ROLL_SECONDS = 1


class RemoteLink:
    """A link to a table in another worker."""

    def __init__(
        self, bus: Bus, owner: str, number: int, client: Client, forget: Callable[[], object]
    ) -> None:
        self.owner, self.client = owner, client
        self._bus, self._number, self._forget = bus, number, forget

    def start(self) -> None:
        self._bus.call(self.owner, messages.Start(self._number))

    def receive(self, event: str, data: bytes) -> object:
        metrics.FORWARDED.inc()
        return Raw(self._bus.call(self.owner, messages.Message(self._number, event, data), bytes))

    def end(self) -> None:
        self._forget()
        self._bus.send(self.owner, messages.End(self._number))


class SocketProxy:
    """Links clients to their tables' present owners."""

    def __init__(self, tables: LeasedTables, bus: Bus, dial_here: Dial) -> None:
        self._tables, self._bus, self._dial_here = tables, bus, dial_here
        self._numbers = count()
        self._remote: dict[int, RemoteLink] = {}
        bus.handlers |= {messages.Event: self._pass_on, messages.Closed: self._closed}
        bus.on_deafness = lambda: self._break(list(self._remote))
        runtime.later(ROLL_SECONDS, self._call_the_rolls)

    def dial(self, auth: Auth, client: Client) -> Link:
        return ProxyLink(self._tables, partial(self._dial_owner, auth), client)

    def _dial_owner(self, auth: Auth, client: Client) -> Link:
        if not (owner := self._tables.owner(auth.table)):
            return self._dial_here(auth, client)
        number = next(self._numbers)
        self._bus.call(owner, messages.Open(number, auth))
        forget = partial(self._remote.pop, number, None)
        link = self._remote[number] = RemoteLink(self._bus, owner, number, client, forget)
        return link

    def _pass_on(self, _sender: str, event: messages.Event) -> None:
        if link := self._remote.get(event.link):
            link.client.send(event.name, Raw(event.data))

    def _closed(self, _sender: str, closed: messages.Closed) -> None:
        if link := self._remote.get(closed.link):
            link.client.close(refusal_of(closed.fault))

    def _call_the_rolls(self) -> None:
        """A quiet link looks like a dead one, so each owner is asked which it still has."""
        runtime.later(ROLL_SECONDS, self._call_the_rolls)
        by_owner = defaultdict(list)
        for number, link in self._remote.items():
            by_owner[link.owner].append(number)
        for owner, numbers in by_owner.items():
            runtime.spawn(partial(self._call_the_roll, owner, numbers))

    def _call_the_roll(self, owner: str, numbers: list[int]) -> None:
        try:
            self._break(self._bus.call(owner, messages.Roll(numbers), list[int], SILENCE_SECONDS))
        except Refusal:
            self._break(numbers)

    def _break(self, numbers: list[int]) -> None:
        for number in numbers:
            if link := self._remote.get(number):
                link.client.close(Moved())


class ProxyLink:
    """Links anew when a link breaks. The client notices no more than a fresh view."""

    def __init__(
        self, tables: LeasedTables, dial: Callable[[Client], Link], client: Client
    ) -> None:
        self._tables, self._dial, self._client = tables, dial, client
        self._linking = runtime.new_gate()
        self._unanswered = 0
        self._dismissal: Refusal | None = None
        self._started = self._ended = False
        self._link: Link | None = tables.persist(self._new_link, Unanswered)

    def start(self) -> None:
        self._tables.persist(self._working_link, Unanswered)

    def receive(self, event: str, data: bytes) -> object:
        def attempt() -> object:
            link = self._working_link()
            try:
                return link.receive(event, data)
            except (Moved, Unanswered):
                self._unlink(link)
                raise

        self._unanswered += 1
        try:
            # Repeating is safe: a command has an id, and the other messages store nothing.
            return self._tables.persist(attempt, Unanswered)
        finally:
            self._unanswered -= 1
            if self._dismissal:
                self._dismiss(self._dismissal)
            elif not self._link:
                runtime.spawn(self._mend)

    def end(self) -> None:
        self._ended = True
        self._unlink(self._link)

    def _new_link(self) -> Link:
        def close(refusal: Refusal) -> None:
            if link is not self._link:
                return
            if isinstance(refusal, Moved):
                self._unlink(link)
                runtime.spawn(self._mend)
            else:
                self._dismiss(refusal)

        link = self._dial(self._client._replace(close=close))
        return link

    def _working_link(self) -> Link:
        with self._linking:
            link = self._link
            if not link and not self._ended:
                link = self._link = self._new_link()
                self._started = False
            if not link or self._ended:
                self._unlink(link)
                raise Refusal("busy", "this connection has been closed; connect again")
            if not self._started:
                try:
                    link.start()
                except Exception:
                    self._unlink(link)
                    raise
                self._started = True
            return link

    def _mend(self) -> None:
        try:
            self.start()
        except Refusal as refusal:
            self._dismiss(refusal)

    def _dismiss(self, refusal: Refusal) -> None:
        """Wait for any answer that is on its way: the client's own command may be the cause."""
        self._dismissal = refusal
        if not self._unanswered and not self._ended:
            self._client.close(refusal)

    def _unlink(self, link: Link | None) -> None:
        if link and link is self._link:
            self._link = None
            link.end()
