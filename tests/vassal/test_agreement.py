"""Tapete against what Vassal really did, by the measure of the recordings' own `compare.py`."""

import runpy
import sys

import pytest

pytestmark = pytest.mark.shared

# For each module, the numbers of the cases that do not agree yet. All the others must.
UNSETTLED = {
    "ark-of-the-covenant": (),
    "bushido": (),
    "capture-of-the-territory": (3,),
    "flashpoint": (125,),
    "hex-n-counters": (),
    "kassala": (),
    "nevsky": (),
    "republic-of-rome": (17,),
    "vassal-tour": (53,),
    "vive-lempereur": (),
}


@pytest.mark.parametrize("name", UNSETTLED)
def test_every_case_that_agreed_still_does(shared, name, monkeypatch, pytestconfig):
    compare = runpy.run_path(str(shared / "vassal/compare.py"))
    compare["REPLAY"][0] = sys.executable
    monkeypatch.chdir(pytestconfig.rootpath)
    recording = (shared / f"vassal/recordings/{name}.jsonl").read_text("utf-8").rstrip("\n")

    *_, faults = compare["compare"](shared / f"vassal/modules/{name}.vmod", recording.split("\n"))

    excused = tuple(f"{name}-{number}:" for number in UNSETTLED[name])
    assert [each for each in faults if not each.startswith(excused)] == []
