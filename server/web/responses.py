"""What is added to every response: security headers, and compression."""

import gzip

from flask import Response, request

from tapete.server import runtime
from tapete.server.web.routing import JSON

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; media-src 'self'; "
    "img-src 'self' data: blob:; connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
    "base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}
WORTH_COMPRESSING = 1000
WORTH_A_THREAD = 100_000


def finish(response: Response) -> Response:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)
    if response.mimetype == JSON and response.is_sequence and not response.content_encoding:
        _compress(response)
    return response


def _compress(response: Response) -> None:
    data = response.get_data()
    if len(data) < WORTH_COMPRESSING:
        return
    response.vary.add("Accept-Encoding")
    if request.accept_encodings["gzip"]:
        slow = len(data) > WORTH_A_THREAD
        response.set_data(
            runtime.in_thread(gzip.compress, data, 5) if slow else gzip.compress(data, 5)
        )
        response.content_encoding = "gzip"
