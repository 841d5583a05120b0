"""A throwaway PostgreSQL cluster on a loopback port."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path


def programs():
    """The folder of PostgreSQL's server programs, or None."""
    on_path = shutil.which("pg_ctl")
    found = (
        [Path(on_path).resolve()]
        if on_path
        else sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
    )
    return found[-1].parent if found else None


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Postgres:
    """Running once made. Use it as a context manager, to have its files removed."""

    def __init__(self, fsync=True):
        self._fsync = fsync  # only a crash of the whole machine would need it
        self.port = free_port()
        self.url = f"postgresql://postgres@127.0.0.1:{self.port}/postgres"
        self._folder = Path(tempfile.mkdtemp(prefix="fourleaf-postgres-"))
        self._user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        self._databases = count()
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run(
            "initdb",
            "-D",
            "data",
            "-U",
            "postgres",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--no-locale",
            "--no-sync",
        )
        self.start()

    def _run(self, program, *arguments, check=True):
        command = [programs() / program, *arguments]
        subprocess.run(
            command, cwd=self._folder, user=self._user, check=check, stdout=subprocess.DEVNULL
        )

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        options += f" -c fsync={self._fsync}"
        self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options)

    def stop(self, mode="immediate", check=True):
        """Immediate is a crash: it has to recover from its log."""
        self._run("pg_ctl", "stop", "-D", "data", "-m", mode, check=check)

    def new_database(self):
        name = f"fourleaf_{next(self._databases)}"
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self.port), "-U", "postgres", name)
        return self.url.removesuffix("postgres") + name

    def new_schema(self):
        """As empty as a new database, and far quicker to make and to remove."""
        name = f"fourleaf_{next(self._databases)}"
        self._run("psql", "-X", "-c", f"CREATE SCHEMA {name}", self.url)
        return f"{self.url}?search_path={name}"

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop(check=False)
        shutil.rmtree(self._folder)
