"""Times `tapete import` on a generated module of 100 MB, and measures its peak memory.

Run as `python -m tests.bench.vassal_import`. The module is a large wargame: a board of 108
megapixels, 3,000 counters of 60 traits each, 200 cards, and 20 set-ups of 1,500 pieces.
"""

import json
import os
import random
import subprocess
import sys
import time
from io import BytesIO
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.engine.modules.vassal import building as b

COUNTERS, CARDS, SET_UPS, SAVED_PIECES = 3000, 200, 20, 1500
SCRIPTS = [f"macro;Order {n};{n},130;;{{Phase == {n}}};;57358\\,0\\,Step{n}" for n in range(58)]
SHARED_TRAITS = [("obs;70,130;back.png;Flip;B;?;player:", "null"), *SCRIPTS]


def noise(rng, width, height, grain=1):
    """Return a PNG that hardly compresses, in squares of `grain` pixels."""
    size = (width // grain, height // grain)
    picture = Image.frombytes("RGB", size, rng.randbytes(3 * size[0] * size[1]))
    file = BytesIO()
    picture.resize((width, height), Image.Resampling.NEAREST).save(file, "PNG", compress_level=3)
    return file.getvalue()


def counter(number, *traits, **placing):
    steps = b.layer(f"c{number}.png,back.png", f4="Reduce", f28="1")
    return b.piece(*traits, steps, name=f"Unit {number}", image="", **placing)


def set_up(rng):
    model = counter("NUMBER", *SHARED_TRAITS, key="NUMBER", at="PLACE")

    def saved(number):
        at = f"Main;{rng.randrange(12_000)};{rng.randrange(9000)}"
        return model.replace("NUMBER", str(number)).replace("PLACE", at)

    return b.vsav(*map(saved, rng.sample(range(COUNTERS), SAVED_PIECES)))


def generate(path):
    rng = random.Random(1)
    files = {"images/map.png": noise(rng, 12_000, 9000, grain=4)}
    files |= {f"images/c{n}.png": noise(rng, 64, 64) for n in range(COUNTERS)}
    files |= {f"images/card{n}.png": noise(rng, 200, 280) for n in range(CARDS)}
    files |= {f"{n}.vsav": set_up(rng) for n in range(SET_UPS)}
    cards = (b.piece("prototype;Any", name=f"Card {n}", image=f"card{n}.png") for n in range(CARDS))
    slots = (b.tag("PieceSlot", counter(n, "prototype;Any")) for n in range(COUNTERS))
    main = b.a_map(b.deck(*cards), boards=[b.board(b.tag("HexGrid"), image="map.png")])
    palette = b.tag("PieceWindow", *slots, name="Counters")
    path.write_bytes(b.vmod(main, palette, b.prototype("Any", *SHARED_TRAITS), files=files))


def main():
    with TemporaryDirectory() as folder:
        path = Path(folder, "big.vmod")
        # In a process of its own, because a child's peak memory starts from its parent's.
        generator = get_context("spawn").Process(target=generate, args=[path])
        generator.start()
        generator.join()
        tapete = Path(sys.executable).with_name("tapete")
        started = time.perf_counter()
        command = [tapete, "import", path, "--data", folder, "--json"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            report = json.load(process.stdout)
            _, _, usage = os.wait4(process.pid, 0)
        figures = {
            "module_mb": round(path.stat().st_size / 1e6),
            "pieces": report["pieces"] + report["cards"],
            "set_ups": report["imported"]["set-up"],
            "seconds": round(time.perf_counter() - started, 1),
            "cpu_seconds": round(usage.ru_utime + usage.ru_stime, 1),
            "peak_mb": round(usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)),
        }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
