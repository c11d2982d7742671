"""`--engine ray` on a real cluster of two nodes, on loopback."""

import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

pytestmark = pytest.mark.heavy

CLUSTER = """
import sys
from ray.cluster_utils import Cluster
node = {"num_cpus": 1, "object_store_memory": 200_000_000, "node_ip_address": "127.0.0.1"}
cluster = Cluster(initialize_head=True, head_node_args=node | {"include_dashboard": False})
cluster.add_node(**node)
print(cluster.address, flush=True)
sys.stdin.read()
cluster.shutdown()
"""


@pytest.fixture(scope="module")
def cluster():
    environment = os.environ | {"RAY_USAGE_STATS_ENABLED": "0", "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", CLUSTER], env=environment, start_new_session=True, **pipes) as process:
        yield process.pid, os.environ | {"RAY_ADDRESS": process.stdout.readline().strip()}


def busy_workers(session):
    for status in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            if status.read_bytes().startswith(b"ray::Map") and os.getsid(int(status.parent.name)) == session:
                yield int(status.parent.name)
        except OSError:
            continue


def test_the_same_bytes_as_the_local_engine_though_a_worker_is_killed(cluster, command, run, tmp_path, jsonl):
    session, environment = cluster
    (tmp_path / "notes").mkdir()
    for part in range(3):
        rows = [
            {"id": n, "text": f"Mme Roux, tél 06 41 22 87 {n % 90 + 10}, tousse depuis {n} jours."} for n in range(3000)
        ]
        jsonl(tmp_path / f"notes/part-{part}.jsonl", rows)
    assert run("deid", tmp_path / "notes", "-o", tmp_path / "local", "--spans").returncode == 0
    arguments = [*command, "deid", tmp_path / "notes", "-o", tmp_path / "ray", "--spans", "--engine", "ray"]
    with subprocess.Popen(arguments, env=environment) as job:
        while not (workers := list(busy_workers(session))) and job.poll() is None:
            time.sleep(0.05)
        os.kill(workers[0], signal.SIGKILL)
    assert job.returncode == 0
    for part in range(3):
        assert (tmp_path / f"ray/part-{part}.jsonl").read_bytes() == (
            tmp_path / f"local/part-{part}.jsonl"
        ).read_bytes()


def test_a_build_is_the_same_on_ray(cluster, run, talks, tmp_path):
    done = run("rebuild", talks.path, "-o", tmp_path / "again", "--engine", "ray", env=cluster[1])
    assert "identical" in done.stdout


def test_an_address_where_no_cluster_listens_is_refused_at_once(run, talks, tmp_path):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        environment = os.environ | {"RAY_ADDRESS": f"127.0.0.1:{unused.getsockname()[1]}"}
        done = run("rebuild", talks.path, "-o", tmp_path / "again", "--engine", "ray", env=environment)
    assert (done.returncode, "No Ray cluster answers" in done.stderr) == (1, True)
