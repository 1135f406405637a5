"""What every request passes through, for Flask and Socket.IO alike."""

from collections.abc import Iterable
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from tapete.engine.messages import Refusal
from tapete.server.services import Services
from tapete.server.web.failures import refuse
from tapete.server.web.network import Reach, is_public_name


class Guard:
    """Turns away foreign pages and floods."""

    def __init__(self, app: WSGIApplication, services: Services, reach: Reach) -> None:
        self._app = app
        self._rates = services.rates
        self._public_host = urlsplit(services.settings.url).netloc.lower()
        # Such a server is private only because of where it listens. A page that points its own
        # name at 127.0.0.1 (DNS rebinding) must not get round that.
        self._private = reach.loopback and not services.settings.behind_proxy

    def __call__(self, environ: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        try:
            self._rates.spend("request", environ.get("REMOTE_ADDR", ""))
            self._check_origin(environ.get("HTTP_HOST", "").lower(), environ.get("HTTP_ORIGIN"))
        except Refusal as refusal:
            return refuse(refusal)(environ, respond)
        if environ.get("HTTP_TRANSFER_ENCODING", "").lower() == "chunked":
            # Unless it is told that the server joins the chunks, Werkzeug reads no such body.
            environ["wsgi.input_terminated"] = True
        return self._app(environ, respond)

    def _check_origin(self, host: str, origin: str | None) -> None:
        try:
            name = urlsplit(f"//{host}").hostname or ""
            page = origin and (urlsplit(origin.lower()).netloc or origin)
        except ValueError:
            raise Refusal("bad-input", "the Host or Origin header is malformed") from None
        if self._private and is_public_name(name):
            raise Refusal(
                "bad-origin",
                f"this server is not known as {name!r:.80}; start it with --url or --lan",
            )
        if page and page not in (host, self._public_host):
            raise Refusal("bad-origin", f"pages from {origin!r:.80} may not use this server")
