"""The keys of Web Push: the server's, which signs (VAPID), and a browser's, which encrypts."""

from base64 import urlsafe_b64decode, urlsafe_b64encode

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    PublicFormat,
)

from tapete.engine.messages import Refusal
from tapete.server.storage.subscriptions import ServerKey


def new_server_key() -> ServerKey:
    key = ec.generate_private_key(ec.SECP256R1())
    point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    return ServerKey(urlsafe_b64encode(point).decode().rstrip("="), private)


def check_browser_key(p256dh: str) -> None:
    point = urlsafe_b64decode(p256dh + "=")
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        raise Refusal("bad-input", "keys.p256dh is not a point of the curve P-256") from None
