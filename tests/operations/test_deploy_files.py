"""The Compose files and the systemd unit, as their own tools read them."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.proxies import DEPLOY, program, shipped

pytestmark = pytest.mark.slow

POSTGRES = "WISHDECK_SECRET_KEY=key\nPOSTGRES_PASSWORD=password\n"


@pytest.fixture
def compose(tmp_path):
    def read(file, settings):
        shutil.copy(file, tmp_path)
        (tmp_path / ".env").write_text(settings)
        command, env = [program("docker-compose"), "config"], {"PATH": os.defpath}
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    return read


def test_a_domain_is_all_that_compose_needs(compose):
    read = compose(DEPLOY / "compose.yaml", "DOMAIN=cards.example.org\n")
    assert read.returncode == 0, read.stderr
    assert "WISHDECK_PUBLIC_URL: https://cards.example.org" in read.stdout
    assert "WISHDECK_DATABASE" not in read.stdout
    assert "DOMAIN" in compose(DEPLOY / "compose.yaml", "").stderr


@pytest.mark.parametrize(
    ("own", "proxy"), [("", "172.16.0.0/12"), ("WISHDECK_TRUSTED_PROXY=10.0.0.5", "10.0.0.5")]
)
def test_compose_with_postgresql_keeps_its_volume_and_trusts_a_proxy(compose, own, proxy):
    read = compose(DEPLOY.parent / "compose.yaml", POSTGRES + own)
    assert read.returncode == 0, read.stderr
    assert "postgres:/var/lib/postgresql/data" in read.stdout
    assert f"WISHDECK_TRUSTED_PROXY: {proxy}" in read.stdout


def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    unit = tmp_path / "wishdeck.service"
    unit.write_text(shipped(unit.name, {"/opt/wishdeck/bin/wishdeck": sys.executable}))
    command = [program("systemd-analyze"), "verify", unit]
    read = subprocess.run(command, capture_output=True, text=True)
    assert read.returncode == 0, read.stderr
    assert unit.name not in read.stderr  # A misspelt setting is only a warning.
