"""One request to a push service. pywebpush encrypts it (RFC 8291) and py-vapid signs it (RFC 8292).

pywebpush's own `send` is not used, because it follows redirects and reads an answer of any size.
"""

import time
from collections.abc import Callable
from hashlib import sha256

import aiohttp
from py_vapid import Vapid
from pywebpush import WebPusher
from yarl import URL

from tapete.server.push.endpoints import origin_of
from tapete.server.storage.subscriptions import Subscription

CONNECTIONS, CONNECTIONS_A_HOST = 40, 8
SIGNATURE_SECONDS = 12 * 3600


class Poster:
    """Lives in one asyncio loop."""

    def __init__(self, seconds: float, private_key: Callable[[str], bytes]) -> None:
        self._seconds, self._private_key = seconds, private_key
        self._connector = aiohttp.TCPConnector(
            limit=CONNECTIONS, limit_per_host=CONNECTIONS_A_HOST, force_close=True
        )

    async def post(self, to: Subscription, body: bytes, keep_seconds: int, contact: str) -> int:
        """Return the status of the answer, whose body is never read."""
        browser = {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}}
        encrypted = WebPusher(browser).encode(body, "aes128gcm")["body"]
        headers = {
            **self._signature(to, contact),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(keep_seconds),
            "Urgency": "high",
            # A table's new notice replaces one that still waits. The service cannot tell the table.
            "Topic": sha256(f"{to.auth} {to.table_id}".encode()).hexdigest()[:32],
        }
        async with (
            aiohttp.ClientSession(
                connector=self._connector,
                connector_owner=False,
                timeout=aiohttp.ClientTimeout(total=self._seconds),
                auto_decompress=False,
            ) as session,
            session.post(
                URL(to.endpoint, encoded=True),
                data=encrypted,
                headers=headers,
                allow_redirects=False,
            ) as answer,
        ):
            return answer.status

    def _signature(self, to: Subscription, contact: str) -> dict[str, str]:
        vapid = Vapid.from_pem(self._private_key(to.server_key))
        vapid.conf["no-strict"] = True  # Or it refuses a contact that has a path, or a plain name.
        expires = int(time.time()) + SIGNATURE_SECONDS
        return dict(vapid.sign({"aud": origin_of(to.endpoint), "sub": contact, "exp": expires}))
