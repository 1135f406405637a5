"""Times the actions of a recording of Vassal, from the command to the frames for its sender.

Run as `python -m tests.bench.vassal_actions GAME.vmod GAME.jsonl`. Each action is timed once, on
a table that has just been opened, so the times include whatever is prepared on first use.
"""

import json
import sys
import time
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from tapete.engine.match import Viewer
from tests.engine.modules.vassal.building import image
from tests.vassal.replay import Replay


def opened(module, header):
    """Return a table, with blank boards where the recording had them in place of pictures."""
    data = BytesIO(module.read_bytes())
    with ZipFile(data, "a") as archive:
        for name, size in header.get("stand_in_boards", {}).items():
            if f"images/{name}" not in archive.namelist():
                archive.writestr(f"images/{name}", image(*size))
    return Replay(data.getvalue(), header["side"], header["setup"], header.get("boards_picked"))


def milliseconds(replay, cases):
    for case in cases:
        moment = replay.opening
        for action in case["actions"]:
            command = replay.command(moment, action)
            started = time.process_time()
            if change := replay.apply(moment, command):
                replay.match.frames(change, Viewer(replay.seat))
                moment = change.moment
            yield (time.process_time() - started) * 1000


def main(module, recording):
    header, *cases = map(json.loads, Path(recording).read_text("utf-8").rstrip("\n").split("\n"))
    times = sorted(milliseconds(opened(Path(module), header), cases))
    figures = {
        "actions": len(times),
        "median_ms": round(times[len(times) // 2], 1),
        "p95_ms": round(times[len(times) * 95 // 100], 1),
        "slowest_ms": round(times[-1], 1),
        "share_under_50_ms": round(sum(each < 50 for each in times) / len(times), 3),
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main(*sys.argv[1:])
