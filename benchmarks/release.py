"""An earlier release, taken from git, to measure beside this checkout."""

import subprocess
from pathlib import Path

from scripts.servers import ROOT

COMMIT = "b20d99a"


def command() -> tuple[str, ...]:
    """What starts it. The first use installs its own pinned requirements, inside our `.venv`."""
    folder = ROOT / ".venv" / f"release-{COMMIT}"
    run = folder / "scripts" / "run"
    if not run.exists():
        _unpack(folder)
    subprocess.run([run, "--help"], check=True, stdout=subprocess.DEVNULL)
    return (str(run),)


def _unpack(folder: Path) -> None:
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
    folder.mkdir(parents=True, exist_ok=True)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
