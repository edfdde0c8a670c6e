"""A throwaway PostgreSQL on loopback, for the tests and the benchmark.

`python3 -m scripts.postgres scripts/test` runs a command with its address in
WISHDECK_TEST_POSTGRES. Standard library only, so it works before anything is installed.
"""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

VARIABLE = "WISHDECK_TEST_POSTGRES"


def find_programs() -> Path | None:
    """The folder of the server's programs, which Debian keeps off PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = shutil.which("initdb") or (debian and debian[-1])
    return Path(initdb).resolve().parent if initdb else None


@contextmanager
def throwaway_server(programs: Path, *, durable: bool) -> Iterator[str]:
    """Yields its URL. A server that is not `durable` never waits for the disk."""
    user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
    password, port = secrets.token_hex(16), _free_port()
    with tempfile.TemporaryDirectory(prefix="wishdeck-postgres-") as folder:

        def run(program: str, *args: str) -> None:
            command = [str(programs / program), "--pgdata=data", *args]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        Path(folder, "password").write_text(password)
        if user:
            shutil.chown(folder, user)
            shutil.chown(Path(folder, "password"), user)
        account = ("--username=wishdeck", "--auth=password", "--pwfile=password")
        run("initdb", *account, "--encoding=UTF8", "--no-locale", "--no-sync")
        options = f"-h 127.0.0.1 -p {port} -k '' -c fsync={'on' if durable else 'off'}"
        run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")
        try:
            yield f"postgresql://wishdeck:{password}@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "stop", "--mode=immediate")


@contextmanager
def empty_database(server_url: str) -> Iterator[str]:
    """Yields the URL of a new database on the server, and drops it afterwards."""
    import psycopg

    name = f"wishdeck_test_{secrets.token_hex(6)}"
    with psycopg.connect(server_url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(server_url)._replace(path=f"/{name}").geturl()
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def main(command: list[str]) -> int:
    if not (programs := find_programs()):
        sys.exit("PostgreSQL's server is not installed. On Debian: apt install postgresql")
    with throwaway_server(programs, durable=False) as url:
        return subprocess.run(command, env=os.environ | {VARIABLE: url}).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]) if sys.argv[1:] else __doc__)
