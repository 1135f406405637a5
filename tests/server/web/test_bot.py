import os
import subprocess
import sys
from pathlib import Path

from tests.support.server import PATIENCE

BOT = Path(__file__).parents[3] / "docs" / "examples" / "bot.py"


def test_the_example_bot_takes_a_chair_and_plays_to_the_end_in_30_lines(server):
    table = server.create(seats=["ai:easy", "open"], options={"round_limit": 4})
    command, env = [sys.executable, BOT, table.url], os.environ | {"no_proxy": "*"}

    result = subprocess.run(command, env=env, capture_output=True, text=True, timeout=PATIENCE)

    view = table.host.view()
    assert (result.stdout, result.stderr) == (f"Winners: {view['winners']}\n", "")
    assert (view["room"]["status"], view["room"]["seats"][1]["name"]) == ("over", "Bot")
    assert len(BOT.read_text().splitlines()) <= 30
