"""The message queue: a Redis channel for each worker.

Socket.IO's own Redis manager sends every event to every worker, and needs a patched standard
library. Here an event goes only to the worker that has the client. Messages between two workers
keep their order, and whenever some may have been lost, the end that can know is told.
"""

import logging
import time
from collections.abc import Callable, Collection
from functools import partial
from itertools import count
from typing import Any, NamedTuple

import msgspec
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from tapete.engine.messages import Refusal
from tapete.server import runtime
from tapete.server.cluster.messages import Answer, BusMessage, Fault
from tapete.server.tables.registry import Moved
from tapete.server.web.failures import failure_of

log = logging.getLogger(__name__)

SILENCE_SECONDS = 2
QUIET_SECONDS = 0.5
RECONNECT_SECONDS = 0.2
ANSWER_SECONDS = 120
DRAIN_SECONDS = 1
BATCH = 200

_decode = msgspec.msgpack.Decoder(BusMessage).decode


class Unanswered(Refusal):
    """The other worker may or may not have done what it was asked."""

    def __init__(self) -> None:
        super().__init__("busy", "the table's worker did not answer; try again")


class Call(NamedTuple):
    to: str
    answered: runtime.Signal


def connect(url: str) -> Redis:
    """Return a client that has answered once, or refuse."""
    try:
        # A retry could deliver a message twice.
        client: Redis = Redis.from_url(
            url,
            socket_timeout=SILENCE_SECONDS,
            socket_connect_timeout=SILENCE_SECONDS,
            retry=Retry(NoBackoff(), 0),
        )
        client.ping()
    except (RedisError, ValueError, TypeError) as fault:
        raise Refusal("storage", f"cannot use --redis: {fault}") from None
    return client


def fault_of(error: Exception) -> Fault:
    if isinstance(error, Refusal):
        return Fault(error.code, str(error), isinstance(error, Moved), error.reason)
    failure = failure_of(error)
    return Fault(failure.code, failure.message, moved=False)


def refusal_of(fault: Fault) -> Refusal:
    return Moved(fault.message) if fault.moved else Refusal(fault.code, fault.message, fault.reason)


class Bus:
    def __init__(self, redis: Redis, worker: str) -> None:
        self.connected = False
        self.handlers: dict[type, Callable[[str, Any], Any]] = {}
        """Each gets the sender and the content. One that is owed no answer must not wait."""
        self.on_deafness: Callable[[], None] = lambda: None
        """Messages to this worker may have been lost."""
        self.on_undelivered: Callable[[str], None] = lambda worker: None
        """Messages to that worker may have been lost."""
        self._redis = redis
        self._worker = worker
        self._numbers = count()
        self._calls: dict[int, Call] = {}
        self._outbox: list[tuple[str, BusMessage]] = []
        self._sending = False
        self._answering = 0
        self._closed = False

    def start(self) -> None:
        subscribed = runtime.new_signal()
        runtime.spawn(partial(self._listen, subscribed))
        subscribed.wait()

    def close(self) -> None:
        self._closed = True

    def drain(self) -> None:
        give_up = time.monotonic() + DRAIN_SECONDS
        while (self._answering or self._sending) and time.monotonic() < give_up:
            runtime.sleep(0.01)

    def check_connected(self) -> None:
        if not self.connected:
            raise Moved("this worker cannot reach Redis just now; try again")

    def send(self, to: str, content: Any, number: int | None = None) -> None:
        self._outbox.append((to, BusMessage(self._worker, number, content)))
        if not self._sending:
            self._sending = True
            runtime.spawn(self._flush)

    def call(
        self, to: str, content: Any, shape: Any = None, seconds: float = ANSWER_SECONDS
    ) -> Any:
        """Return what the other worker's handler returns, or raise its refusal."""
        self.check_connected()
        number, answered = next(self._numbers), runtime.new_signal()
        self._calls[number] = Call(to, answered)
        self.send(to, content, number)
        deadline = runtime.later(seconds, partial(self._settle, number, None))
        answer: Answer | None = answered.wait()
        deadline.cancel()
        if answer is None:
            raise Unanswered
        if answer.fault:
            raise refusal_of(answer.fault)
        return msgspec.msgpack.decode(answer.result, type=shape)

    def give_up_on_all_but(self, living: Collection[str]) -> None:
        for number in [each for each, call in self._calls.items() if call.to not in living]:
            self._settle(number, None)

    def _settle(self, number: int, answer: Answer | None) -> None:
        if call := self._calls.pop(number, None):
            call.answered.send(answer)

    def _flush(self) -> None:
        try:
            while batch := self._outbox:
                self._outbox = []
                for (to, message), heard in zip(
                    batch, runtime.in_thread(self._publish, batch), strict=True
                ):
                    if not heard:
                        self._miss(to, message.number, surely=heard == 0)
        finally:
            self._sending = False

    def _publish(self, batch: list[tuple[str, BusMessage]]) -> list[int | None]:
        """Return for each message how many heard it, or nothing if that is not known."""
        pipeline = self._redis.pipeline(transaction=False)
        for to, message in batch:
            pipeline.publish(_channel(to), msgspec.msgpack.encode(message))
        try:
            return pipeline.execute()
        except RedisError:
            return [None] * len(batch)

    def _miss(self, to: str, number: int | None, surely: bool) -> None:
        self.on_undelivered(to)
        if number is not None:
            self._settle(number, Answer(number, fault=fault_of(Moved())) if surely else None)

    def _listen(self, first_try: runtime.Signal | None) -> None:
        while not self._closed:
            inbox = Inbox(self._redis, _channel(self._worker))
            try:
                try:
                    runtime.in_thread(inbox.subscribe)
                    self.connected = True
                    log.info("listening to Redis")
                finally:
                    if first_try:
                        first_try.send(None)
                        first_try = None
                while not self._closed:
                    for data in runtime.in_thread(inbox.take):
                        self._deliver(data)
            except (RedisError, OSError) as fault:
                self._go_deaf(fault)
                runtime.sleep(RECONNECT_SECONDS)
            finally:
                inbox.close()

    def _go_deaf(self, cause: Exception) -> None:
        if self.connected:
            log.error("cannot reach Redis: %s", cause)
            self.connected = False
            self.give_up_on_all_but(())
            self.on_deafness()

    def _deliver(self, data: bytes) -> None:
        try:
            message = _decode(data)
            if isinstance(message.content, Answer):
                self._settle(message.content.to, message.content)
            elif message.number is None:
                self.handlers[type(message.content)](message.sender, message.content)
            else:
                self._answering += 1
                runtime.spawn(partial(self._answer, message, message.number))
        except Exception:
            log.exception("a message from another worker could not be handled")

    def _answer(self, message: BusMessage, number: int) -> None:
        try:
            result = self.handlers[type(message.content)](message.sender, message.content)
            answer = Answer(number, msgspec.msgpack.encode(result))
        except Exception as error:
            answer = Answer(number, fault=fault_of(error))
        self.send(message.sender, answer)
        self._answering -= 1


class Inbox:
    """One subscription. Its methods block."""

    def __init__(self, redis: Redis, channel: str) -> None:
        self._subscription: Any = redis.pubsub()
        self._channel = channel
        self._pinged: float | None = None

    def subscribe(self) -> None:
        self._subscription.subscribe(self._channel)
        if not self._subscription.get_message(timeout=SILENCE_SECONDS):
            raise TimeoutError("it does not confirm the subscription")

    def take(self) -> list[bytes]:
        """Return the messages that have come, after waiting a moment for the first."""
        messages: list[bytes] = []
        message = self._subscription.get_message(timeout=QUIET_SECONDS)
        if message:
            self._pinged = None
        elif self._pinged is None:
            self._subscription.ping()
            self._pinged = time.monotonic()
        elif time.monotonic() - self._pinged > SILENCE_SECONDS:
            raise TimeoutError("it has gone silent")
        while message:
            if message["type"] == "subscribe":
                raise ConnectionError("its client has reconnected by itself, after a gap")
            if message["type"] == "message":
                messages.append(message["data"])
            message = len(messages) < BATCH and self._subscription.get_message(timeout=0)
        return messages

    def close(self) -> None:
        self._subscription.close()


def _channel(worker: str) -> str:
    return f"tapete:worker:{worker}"
