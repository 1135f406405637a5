"""The server's log, on standard error: for people to read, or as one JSON object a line."""

import logging
from datetime import UTC, datetime

import msgspec

from tapete.server.settings import Settings

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime"}


class JsonLines(logging.Formatter):
    """What a call passes as `extra` becomes fields of the line."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage().encode(errors="replace").decode(),
            **{name: value for name, value in vars(record).items() if name not in _STANDARD},
        }
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        return msgspec.json.encode(line, enc_hook=str).decode()


def configure(settings: Settings) -> None:
    handler = logging.StreamHandler()
    text = logging.Formatter("%(asctime)s %(levelname)s %(message)s")
    handler.setFormatter(JsonLines() if settings.log_format == "json" else text)
    handler.setLevel(settings.log_level.upper())
    logging.basicConfig(handlers=[handler])
    logging.captureWarnings(True)
    # Only our own: at the level of information, the libraries log packets, which hold tokens.
    logging.getLogger("tapete").setLevel(settings.log_level.upper())
