"""`--scheduler`, against a Dask cluster on loopback."""

import json
import os
import signal
import subprocess

import distributed
import pytest

from tests.cli.samples import BAD, COMMAND, GOOD


@pytest.fixture
def client(tmp_path):
    options = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": tmp_path / ".d"}
    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster,
        distributed.Client(cluster) as client,
    ):
        yield client


def test_no_file_is_lost_when_a_worker_is_killed(files, client):
    padding = "".join(GOOD.replace("@f", f"@f{number}") for number in range(100))
    names = [f"{number:03}.ll" for number in range(150)]
    files(dict.fromkeys(names, BAD + padding))
    victim, _ = client.run(os.getpid).values()
    command = [*COMMAND, "check", "--format=json", "--scheduler", client.scheduler.address, "."]
    with subprocess.Popen(command, stdout=subprocess.PIPE, bufsize=0) as running:
        start = running.stdout.readline()
        os.kill(victim, signal.SIGKILL)
        unfinished = sum(map(len, client.processing().values()))
        findings = json.loads(start + running.stdout.read())
    assert unfinished
    assert running.returncode == 1
    assert [(each["path"], each["line"]) for each in findings] == [(name, 2) for name in names]


def test_a_cluster_cannot_read_standard_input(cli):
    status, _, err = cli("check", "--scheduler=tcp://127.0.0.1:8786", "-")
    assert status == 2
    assert "cannot read standard input" in err
