"""A stand-in for a push service, on loopback, and the browsers that subscribe to it.

It checks signatures and decrypts by RFC 8292 and RFC 8291 itself, without the server's libraries.
"""

import json
import os
import re
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

CURVE = ec.SECP256R1()


def _text(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def _bytes(text):
    return urlsafe_b64decode(text + "==")


def _point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(CURVE, data)


class Browser:
    """One subscription. `status` is what its service answers, or `None` for an endless answer."""

    def __init__(self, endpoint, status=201, location=None):
        self.status, self.location, self.posts = status, location, []
        self._key, self._auth = ec.derive_private_key(2024, CURVE), bytes(range(16))
        self._public = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": _text(self._public), "auth": _text(self._auth)}
        self.subscription = {"endpoint": endpoint, "keys": keys}

    def subscribe(self, person, **fields):
        response = person.post("/subscribe", {**self.subscription, **fields})
        assert response.status_code == 204, response.text
        return self

    @property
    def notices(self):
        return [json.loads(self._decrypt(post.body)) for post in self.posts]

    def _decrypt(self, body):
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), _point(sender))
        info = b"WebPush: info\0" + self._public + sender
        secret = HKDF(SHA256(), 32, self._auth, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2")


def two_people(server):
    """Return the people of a new game with no chance in it, of whom the first is to move."""
    return server.create("draughts", level="enforce").seats


def end_turn(person):
    view = person.view()
    assert view["legal"]
    seq = view["seq"]
    while view["legal"] and view["seq"] == seq:
        seq = person.step(view["legal"][0])
        view = person.view()


def signer_of(post):
    """Check a post's signature, and return the key that made it and its claims."""
    token, key = re.fullmatch(r"vapid t=(\S+), ?k=(\S+)", post.headers["Authorization"]).groups()
    signed, _, signature = token.rpartition(".")
    halves = (int.from_bytes(half) for half in (_bytes(signature)[:32], _bytes(signature)[32:]))
    _point(_bytes(key)).verify(encode_dss_signature(*halves), signed.encode(), ec.ECDSA(SHA256()))
    return key, json.loads(_bytes(signed.split(".")[1]))


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        browser = self.server.browsers[self.path]
        body = self.rfile.read(int(self.headers["Content-Length"]))
        browser.posts.append(SimpleNamespace(headers=self.headers, body=body))
        if browser.status is None:
            with suppress(OSError):
                self.wfile.write(b"HTTP/1.1 201 Created\r\nX-Slow: ")
                while not self.server.closing.wait(0.1):
                    self.wfile.write(b"z")
            return
        self.send_response(browser.status)
        if browser.location:
            self.send_header("Location", browser.location.subscription["endpoint"])
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.browsers, self.closing = {}, threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def browser(self, status=201, location=None):
        path = f"/w/?token={os.urandom(8).hex()}%2f%3d"  # A service wants its escapes unchanged.
        self.browsers[path] = Browser(self.origin + path, status, location)
        return self.browsers[path]
