"""A worker process, driven as its pool drives it."""

import json
import subprocess
import sys

import pytest

WORKER = """
import sys, threading, time
from tapete.server.workers.serving import serve, tell

class Watched:
    "Standard input, which notes the threads that read it."
    readers = set()
    buffer = property(lambda self: self)
    def __iter__(self):
        self.readers.add(threading.current_thread().name)
        return iter(sys.__stdin__.buffer)

def answer(request):
    print("not a reply", flush=True)
    tell("begun")
    if request == "hang":
        time.sleep(600)
    return {"readers": sorted(Watched.readers)}[request]

sys.stdin = Watched()
serve(str, answer)
"""


@pytest.fixture
def processes():
    server = subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE)
    command = [sys.executable, "-c", WORKER, str(server.pid)]
    worker = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    yield server, worker
    for each in (server, worker):
        each.kill()
        each.communicate()


def begin(worker, request):
    print(json.dumps(request), file=worker.stdin, flush=True)
    assert json.loads(worker.stdout.readline()) == {"result": "begun", "more": True}


def test_a_worker_outlives_a_failure_and_no_thread_waits_on_its_pipe_while_it_works(processes):
    _, worker = processes

    begin(worker, "unknown")
    assert "KeyError" in json.loads(worker.stdout.readline())["error"]
    begin(worker, "readers")
    assert json.loads(worker.stdout.readline()) == {"result": ["MainThread"]}


def test_a_worker_stops_in_the_middle_of_its_work_when_the_server_is_killed(processes):
    server, worker = processes
    begin(worker, "hang")

    server.kill()

    assert worker.wait(60) != 0
