"""A file of finished rounds, one JSON object a line, from which a run resumes."""

from pathlib import Path
from typing import Literal

import msgspec

from tapete.ai.arena.match import Match, Round
from tapete.engine.messages import Refusal

MOST_BYTES = 256 * 2**20


class _Line(msgspec.Struct):
    format: Literal[1]
    match: Match
    round: Round


class Record:
    """It can hold several matches. With no path it remembers nothing."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._lines: list[_Line] = []
        self._torn_at: int | None = None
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
                    self._torn_at = None
                file.write(msgspec.json.encode(_Line(1, match, finished)) + b"\n")

    def _read(self, path: Path) -> None:
        if path.stat().st_size > MOST_BYTES:
            raise Refusal("bad-input", f"{path} is over {MOST_BYTES // 2**20} MiB")
        data = path.read_bytes()
        *lines, rest = data.split(b"\n")
        if rest and b'{"format":1,"match":'.startswith(rest[:20]):  # Killed while writing.
            self._torn_at = len(data) - len(rest)
        elif rest:
            lines.append(rest)
        for number, text in enumerate(lines, 1):
            try:
                self._lines.append(_parse(text))
            except (ValueError, RecursionError) as error:
                fault = f"line {number} of {path} is not an arena record: {error}"
                raise Refusal("bad-input", fault) from error


def _parse(text: bytes) -> _Line:
    line = msgspec.json.decode(text, type=_Line)
    played = line.round
    if not played.wins.keys() == played.times.keys() == set(line.match.players):
        raise ValueError("its results are for other players")
    if min(played.wins.values(), default=-1) < 0 or sum(played.wins.values()) > played.games + 1e-6:
        raise ValueError("its wins do not add up")
    return line
