"""Compares the CPU time of a commit through SQLite's driver with that through SQLAlchemy.

    python -m tests.bench.commits

`Database.write_rows` takes the first way, and is worth its code only while that saves a quarter.
"""

import tempfile
import time
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median

import click

from tapete.server.storage.database import execute_rows, open_database
from tapete.server.storage.schema import EntryRow, TableRow
from tapete.server.storage.store import Commit, Store, _rows_of

BATCHES = (1, 5, 25)
ENTRY, HEAD = b"e" * 1100, b"h" * 600  # As large as BelTrain's.


def commit(table, seq):
    name = f"table-{table}"
    entry = EntryRow(name, seq, 0.0, seq.to_bytes(16), None, ENTRY)
    return Commit(TableRow(name, name, seq, 0.0, None, False, HEAD), [entry], [])


@click.command()
@click.option("--rounds", default=200, help="Commits of each size, by each way.")
def main(rounds):
    with tempfile.TemporaryDirectory(dir=".") as folder:  # Not in memory, where an fsync is free.
        database, numbers = open_database(Path(folder)), count(2)
        for table in range(max(BATCHES)):
            Store(database).create(commit(table, 1))
        ways = database.write_rows, lambda rows: database.write(partial(execute_rows, batches=rows))
        for size in BATCHES:
            times = [], []
            for _ in range(rounds):
                for write, taken in zip(ways, times, strict=True):
                    seq = next(numbers)
                    rows = _rows_of([commit(table, seq) for table in range(size)])
                    began = time.thread_time()
                    write(rows)
                    taken.append((time.thread_time() - began) * 1e6)
            direct, usual = map(median, times)
            click.echo(
                f"{size:>2} commands: {direct:.0f} µs by the driver, {usual:.0f} µs by SQLAlchemy, "
                f"{1 - direct / usual:.0%} saved"
            )
        database.close()


if __name__ == "__main__":
    main()
