"""A proxy that serves Tapete under a path, and knows nothing of WebSocket."""

from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

PREFIX = "/club"
PER_HOP = {"connection", "content-length", "transfer-encoding"}


class Relay(BaseHTTPRequestHandler):
    def relay(self):
        if "Upgrade" in self.headers or not self.path.startswith(f"{PREFIX}/"):
            return self.send_error(404)
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        upstream = HTTPConnection("127.0.0.1", self.server.upstream_port)
        try:
            upstream.request(self.command, self.path.removeprefix(PREFIX), sent, dict(self.headers))
            answer = upstream.getresponse()
            body = answer.read()
        finally:
            upstream.close()
        if self.server.lose and self.server.lose in body:
            self.server.lose = None
            return self.send_error(502)
        self.send_response_only(answer.status)
        for name, value in answer.getheaders():
            if name.lower() not in PER_HOP:
                self.send_header(name, value)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return self.wfile.write(body)

    def do_GET(self):
        with suppress(ConnectionError):  # The browser has given up on a poll.
            self.relay()

    def do_POST(self):
        self.relay()

    def log_message(self, *_):
        pass


@contextmanager
def old_proxy(server):
    """Set `lose` to some bytes, and the next answer that holds them never arrives."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Relay) as proxy:
        proxy.upstream_port, proxy.lose = server.port, None
        proxy.url = f"http://127.0.0.1:{proxy.server_port}{PREFIX}"
        Thread(target=proxy.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()
