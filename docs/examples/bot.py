"""Takes an open chair, and plays at random to the end of the game.

pip install "python-socketio[client]"
python bot.py http://127.0.0.1:8000/t/TABLE
"""

import random
import sys
from urllib.parse import urlsplit
from uuid import uuid4

import requests
import socketio

server, _, table = sys.argv[1].rpartition("/t/")
address = f"{server}/api/tables/{table}"
joined = requests.post(f"{address}/join", json={"seat": "any", "name": "Bot"}).json()
token = joined.get("token") or sys.exit(joined["error"]["message"])
headers = {"Authorization": f"Bearer {token}"}

with socketio.SimpleClient() as socket:
    path = f"{urlsplit(server).path}/socket.io"
    socket.connect(server, auth={"table": table, "token": token}, socketio_path=path)
    while not (view := requests.get(address, headers=headers).json())["winners"]:
        if view["legal"]:
            step = {"type": "step", "step": random.choice(view["legal"]), "after": view["seq"]}
            socket.call("command", {"id": uuid4().hex, **step})
        else:
            socket.receive()  # Waits until something happens at the table.
print("Winners:", view["winners"])
