"""A server in a process of its own, on loopback, for tests and benchmarks."""

import os
import re
import subprocess
import sys
import tempfile
from contextlib import suppress
from dataclasses import asdict, replace
from functools import cached_property
from pathlib import Path
from typing import Self

from app.settings import Settings

ROOT = Path(__file__).parents[1]
WISHDECK = (sys.executable, "-m", "app")


def environment(settings: Settings) -> dict[str, str]:
    """This process's variables, with these settings in place of any others of Wishdeck's."""
    kept = {name: text for name, text in os.environ.items() if not name.startswith("WISHDECK_")}
    given = {name: value for name, value in asdict(settings).items() if value is not None}
    kept.setdefault("MALLOC_ARENA_MAX", "1")  # As `scripts/run` and the Docker image do.
    return kept | {f"WISHDECK_{name.upper()}": str(value) for name, value in given.items()}


class Server:
    """It starts at once. `port` waits until it serves, so several can start together."""

    def __init__(
        self,
        settings: Settings,
        command: tuple[str, ...] = WISHDECK,
        cwd: Path = ROOT,
        port: int = 0,
    ) -> None:
        self.settings = settings
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115 (closed with the server)
        self.process = subprocess.Popen(
            command,
            cwd=cwd,
            env=environment(replace(settings, host="127.0.0.1", port=port)),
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
        return self.process.wait(60)

    def family(self) -> list[int]:
        """The ids of the server and of the processes that it has started. Linux only."""
        found = [self.process.pid]
        for folder in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):  # It has ended meanwhile.
                if int(_statistics(int(folder.name))[1]) == self.process.pid:
                    found.append(int(folder.name))
        return found

    def megabytes(self, field: str = "VmRSS") -> float:
        """The family's resident memory now, or with `VmHWM` the sum of its peaks."""
        texts = (Path(f"/proc/{pid}/status").read_text() for pid in self.family())
        return sum(int(text.split(f"{field}:")[1].split()[0]) for text in texts) * 1024 / 1e6

    def cpu_seconds(self) -> float:
        """The processor time of the server's own threads."""
        files = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        return sum(int(file.read_text().split()[0]) for file in files) / 1e9


def _statistics(pid: int) -> list[str]:
    """What follows the name in a process's `stat`, beginning with its state and its parent."""
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
