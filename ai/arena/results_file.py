"""A file of finished rounds, one JSON object a line, from which a run resumes."""

from pathlib import Path
from typing import Literal

import msgspec

from tapete.ai.arena.match import Match, Round
from tapete.engine.messages import Refusal

MOST_BYTES = 256 * 2**20
OPENING = b'{"format":1,"match":'


class _Line(msgspec.Struct):
    format: Literal[1]
    match: Match
    round: Round


class ResultsFile:
    """It can hold several matches. With no path it remembers nothing."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._lines: list[_Line] = []
        self._torn_at: int | None = None
        self._line_break = b""
        if path and path.exists():
            self._read(path)

    def rounds(self, match: Match, seeds: range) -> dict[int, Round]:
        found = (line.round for line in self._lines if line.match == match)
        return {each.seed: each for each in found if each.seed in seeds}

    def add(self, match: Match, finished: Round) -> None:
        if self._path:
            with self._path.open("ab") as file:
                if self._torn_at is not None:
                    file.truncate(self._torn_at)
                file.write(
                    self._line_break + msgspec.json.encode(_Line(1, match, finished)) + b"\n"
                )
            self._torn_at, self._line_break = None, b""

    def _read(self, path: Path) -> None:
        if path.stat().st_size > MOST_BYTES:
            raise Refusal("bad-input", f"{path} is over {MOST_BYTES // 2**20} MiB")
        data = path.read_bytes()
        for number, text in enumerate(data.splitlines(keepends=True), 1):
            whole = text.endswith((b"\n", b"\r"))
            try:
                self._lines += [_parse(text)] if text.strip() else []
                self._line_break = b"" if whole else b"\n"
            except (ValueError, RecursionError) as error:
                if whole or not OPENING.startswith(text[: len(OPENING)]):
                    fault = f"line {number} of {path} is not an arena record: {error}"
                    raise Refusal("bad-input", fault) from error
                self._torn_at = len(data) - len(text)  # The last run was killed while writing.


def _parse(text: bytes) -> _Line:
    line = msgspec.json.decode(text, type=_Line)
    played = line.round
    if not played.wins.keys() == played.times.keys() == set(line.match.players):
        raise ValueError("its results are for other players")
    if min(played.wins.values(), default=-1) < 0 or sum(played.wins.values()) > played.games + 1e-6:
        raise ValueError("its wins do not add up")
    return line
