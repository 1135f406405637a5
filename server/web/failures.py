"""How a refusal looks on the wire."""

import errno
import logging

from flask import Response
from msgspec import Struct
from werkzeug.exceptions import HTTPException

from tapete.engine.messages import Message, Refusal
from tapete.server.library.supervision import RulesFailed, blame
from tapete.server.monitoring import metrics
from tapete.server.rate_limits import RateLimited
from tapete.server.web.routing import reply

log = logging.getLogger(__name__)

GAME_REFUSED = 409
STATUSES = {
    "bad-input": 400,
    "bad-module": 400,
    "unknown-module": 400,
    "no-token": 401,
    "bad-token": 401,
    "forbidden": 403,
    "no-seat": 403,
    "wrong-password": 403,
    "muted": 403,
    "removed": 403,
    "closed": 403,
    "host-decides": 403,
    "bad-origin": 403,
    "not-found": 404,
    "bad-method": 405,
    "too-large": 413,
    "rate-limited": 429,
    "internal": 500,
    "storage": 503,
    "busy": 503,
    "full": 503,
}
DISK_FAULTS = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS, errno.EIO}
WERKZEUG_CODES = {404: "not-found", 405: "bad-method", 413: "too-large"}


class Failure(Struct, frozen=True, omit_defaults=True):
    code: str
    message: str
    reason: Message | None = None
    retry_after: int | None = None


class Refused(Struct, frozen=True):
    error: Failure


def failure_of(error: Exception) -> Failure:
    """Put any exception into words that are safe to send."""
    failure = _put_into_words(error)
    metrics.REFUSALS.labels(failure.code).inc()
    return failure


def _put_into_words(error: Exception) -> Failure:
    if isinstance(error, RulesFailed):
        error = blame(error.module, error)
    if isinstance(error, RateLimited):
        return Failure(error.code, str(error), retry_after=error.retry_after)
    if isinstance(error, Refusal):
        return Failure(error.code, str(error), error.reason)
    if isinstance(error, HTTPException):
        return Failure(WERKZEUG_CODES.get(error.code or 0, "bad-input"), error.description or "")
    if isinstance(error, OSError) and error.errno in DISK_FAULTS:
        log.error("cannot store: %s", error)
        return Failure("storage", f"the server cannot store files just now ({error.strerror})")
    log.error("a request failed", exc_info=error)
    return Failure("internal", "the server failed; its log says why")


def refuse(error: Exception) -> Response:
    failure = failure_of(error)
    response = reply(Refused(failure), STATUSES.get(failure.code, GAME_REFUSED))
    if failure.retry_after:
        response.headers["Retry-After"] = str(failure.retry_after)
    if response.status_code == STATUSES["no-token"]:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response
