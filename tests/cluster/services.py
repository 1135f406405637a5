"""Real PostgreSQL, Redis and nginx, each on a port of its own on loopback."""

import grp
import os
import pwd
import random
import shutil
import signal
import socket
import subprocess
from contextlib import suppress
from itertools import count
from pathlib import Path
from string import Template
from tempfile import mkdtemp

import psycopg
import pytest
import redis
import yaml

from tests.cluster.programs import find, missing
from tests.support.server import PATIENCE, Server, wait_until

DEPLOY = Path(__file__).parents[2] / "deploy"
COMPOSE = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"]
IS_ROOT = os.geteuid() == 0
NOBODY = pwd.getpwnam("nobody")


def free_port():
    """Return one below those that the system hands out, so that it stays free over a restart."""
    while True:
        port = random.SystemRandom().randrange(15_000, 30_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def scratch_space():
    """Prefer memory: some disks take half a minute to delete PostgreSQL's thousands of files."""
    memory = Path("/dev/shm")
    return memory if memory.is_dir() and shutil.disk_usage(memory).free > 2e9 else None


class Service:
    """A subclass gives `command` and `answers`."""

    stop_signal = signal.SIGTERM
    user = None

    def __init__(self, port=None):
        if missing() and not os.environ.get("CI"):
            pytest.skip(f"needs {', '.join(missing())}; see `make services`")
        # Not under pytest's folders, which only their owner may enter.
        self.folder = Path(mkdtemp(prefix="tapete-", dir=scratch_space()))
        self.folder.chmod(0o755)
        self.port = port or free_port()
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                self.command,
                cwd=self.folder,
                stdout=log,
                stderr=log,
                user=self.user,
                start_new_session=True,  # So that Ctrl-C stops the workers first.
            )
        wait_until(self._is_up)
        return self

    def stop(self, how=None):
        self.process.send_signal(how or self.stop_signal)
        self.process.wait(PATIENCE)

    def _is_up(self):
        assert self.process.poll() is None, (self.folder / "log").read_text()
        with suppress(OSError, psycopg.OperationalError, redis.RedisError):
            return self.answers()


class PostgreSQL(Service):
    stop_signal = signal.SIGINT
    user = "nobody" if IS_ROOT else None  # It refuses to run as root.

    def __init__(self):
        super().__init__()
        if self.user:
            os.chown(self.folder, NOBODY.pw_uid, -1)
        initdb = find("initdb")
        options = ["--username=tapete", "--auth=trust", "--encoding=UTF8", "--no-locale"]
        made = subprocess.run(
            [initdb, "--no-sync", *options, "data"],
            cwd=self.folder,
            user=self.user,
            capture_output=True,
        )
        assert made.returncode == 0, made.stderr
        self.command = [initdb.with_name("postgres"), "-D", "data", "-k", ""]
        self.command += ["-h", "127.0.0.1", "-p", str(self.port)]
        self.command += ["-c", "fsync=off"]  # Its processes are killed, but never the machine.
        self._numbers = count()

    def url(self, name):
        return f"postgresql://tapete@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = f"tapete{next(self._numbers)}"
        sql(self.url("postgres"), f"CREATE DATABASE {name}")
        return self.url(name)

    def answers(self):
        return sql(self.url("postgres"), "SELECT 1")


def sql(url, statement, *values):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement, values or None)
        return cursor.description and cursor.fetchall()


class Redis(Service):
    def __init__(self):
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}"
        program, *options = COMPOSE["redis"]["command"]
        # Not resolved: Debian's is a link to a program that acts by the name that it is given.
        self.command = [find(program).with_name(program), *options]
        self.command += ["--bind", "127.0.0.1", "--port", str(self.port)]

    def answers(self):
        with redis.Redis.from_url(self.url) as client:
            return client.ping()


class Nginx(Service):
    """The files of deploy/nginx, with a certificate that signs itself. Use it like a `Server`."""

    def __init__(self, workers, prefix="", port=None):
        super().__init__(port)
        self.prefix = prefix
        self.http_port = free_port()
        self.url = f"https://127.0.0.1:{self.port}{prefix}"
        self.certificate = self.folder / "fullchain.pem"
        self._certify()
        site = {
            "SITE_HTTP": f"127.0.0.1:{self.http_port}",
            "SITE_HTTPS": f"127.0.0.1:{self.port}",
            "SITE_PREFIX": prefix,
            "SITE_TLS": self.folder,
            "SITE_WORKERS": " ".join(
                f"server 127.0.0.1:{w.port} fail_timeout=2s;" for w in workers
            ),
        }
        assert site.keys() == COMPOSE["nginx"]["environment"].keys()
        template = Template((DEPLOY / "nginx/tapete.conf.template").read_text())
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = "".join(f"{kind}_temp_path {self.folder / kind};\n" for kind in kinds)
        (self.folder / "conf.d").mkdir()
        (self.folder / "conf.d/tapete.conf").write_text(template.safe_substitute(site))
        (self.folder / "conf.d/tapete-scratch.conf").write_text(scratch)
        main = shutil.copy(DEPLOY / "nginx/nginx.conf", self.folder)
        self.command = [find("nginx"), "-e", "stderr", "-p", self.folder, "-c", main]
        # conda-forge's build assumes a group that Debian lacks.
        user = f"user nobody {grp.getgrgid(NOBODY.pw_gid).gr_name};" if IS_ROOT else ""
        self.command += ["-g", f"daemon off; pid {self.folder}/pid; {user}"]

    def answers(self):
        with socket.create_connection(("127.0.0.1", self.port)):
            return True

    def request(self, *arguments, **options):
        return Server.request(self, *arguments, verify=str(self.certificate), **options)

    patience = PATIENCE
    get, post, create = Server.get, Server.post, Server.create

    def _certify(self):
        command = [find("openssl"), "req", "-x509", "-nodes", "-days", "30", "-subj", "/CN=tapete"]
        command += ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1"]
        command += ["-addext", "subjectAltName=IP:127.0.0.1"]
        command += ["-keyout", self.folder / "privkey.pem", "-out", self.certificate]
        subprocess.run(command, check=True, capture_output=True)


def worker_settings(database, redis_url):
    """Return the settings that the compose file gives a worker, with these services."""
    given = COMPOSE["worker"]["environment"] | {
        "TAPETE_DATABASE": database,
        "TAPETE_REDIS": redis_url,
    }
    return {
        name.removeprefix("TAPETE_").lower(): value.split(":-")[-1].removesuffix("}")
        for name, value in given.items()
    }
