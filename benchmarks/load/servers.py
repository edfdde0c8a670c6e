"""A server in a process of its own, on loopback."""

import os
import re
import subprocess
import sys
import tempfile
from dataclasses import asdict, replace
from functools import cached_property
from pathlib import Path
from typing import Self

from app.settings import Settings

ROOT = Path(__file__).parents[2]
WISHDECK = (sys.executable, "-m", "app")


def environment(settings: Settings) -> dict[str, str]:
    """This process's variables, with these settings in place of any others of Wishdeck's."""
    kept = {name: text for name, text in os.environ.items() if not name.startswith("WISHDECK_")}
    given = {name: value for name, value in asdict(settings).items() if value is not None}
    return kept | {f"WISHDECK_{name.upper()}": str(value) for name, value in given.items()}


class Server:
    """It starts at once. `port` waits until it serves, so several can start together."""

    def __init__(
        self, settings: Settings, command: tuple[str, ...] = WISHDECK, cwd: Path = ROOT
    ) -> None:
        self.settings = settings
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115 (closed with the server)
        self.process = subprocess.Popen(
            command,
            cwd=cwd,
            env=environment(replace(settings, host="127.0.0.1", port=0)),
            stdout=subprocess.PIPE,
            stderr=self._log,
            text=True,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.communicate()
        self._log.close()

    @cached_property
    def port(self) -> int:
        assert self.process.stdout is not None
        printed = re.search(r"http://127\.0\.0\.1:(\d+)/", self.process.stdout.readline())
        if not printed:
            raise RuntimeError(f"The server did not start: {self.log}")
        return int(printed[1])

    @property
    def log(self) -> str:
        self._log.seek(0)
        return self._log.read()

    def stop(self) -> int:
        """Send SIGTERM, and return the exit code."""
        self.process.terminate()
        return self.process.wait(30)

    def megabytes(self, field: str = "VmRSS") -> float:
        """Resident memory now, or with `VmHWM` at its peak. Linux only."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split(f"{field}:")[1].split()[0]) * 1024 / 1e6

    def cpu_seconds(self) -> float:
        """Linux only."""
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
