"""Run batches of work on Ray Data: a local instance, or the cluster at RAY_ADDRESS. Needs the `ray` extra."""

import ipaddress
import logging
import os
import pickle
import socket
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from itertools import islice
from typing import Any, TypeVar

from anamnese.errors import InputError, WorkError

Batch = TypeVar("Batch")
Result = TypeVar("Result")

_SECONDS_TO_CONNECT = 10
_BATCHES_A_CORE = 16
"""Of one Ray dataset. The input is cut into such rounds, so that this process never holds all of it."""


def require_ray() -> None:
    if not find_spec("ray"):
        raise InputError("--engine ray needs the ray extra. In the checkout, run: pip install '.[ray]'")


def map_on_ray(function: Callable[[Batch], Result], batches: Iterator[Batch], cores: int | None) -> Iterator[Result]:
    """In order. Ray runs a batch again if its worker dies, which is safe since the work has no side effect."""
    ray = _connected(cores)
    cores = cores or max(1, int(ray.cluster_resources().get("CPU", 1)))

    def run(row: dict[str, bytes]) -> dict[str, bytes]:
        try:
            return {"outcome": pickle.dumps(function(pickle.loads(row["batch"])))}
        except (InputError, WorkError) as error:  # Ray would wrap it in a traceback.
            return {"outcome": pickle.dumps(error)}

    while rows := [{"batch": pickle.dumps(batch)} for batch in islice(batches, _BATCHES_A_CORE * cores)]:
        dataset = ray.data.from_items(rows, override_num_blocks=len(rows))
        tasks = ray.data.TaskPoolStrategy(size=min(cores, len(rows)))
        try:
            for row in dataset.map(run, compute=tasks).iter_rows():
                if isinstance(outcome := pickle.loads(row["outcome"]), Exception):
                    raise outcome
                yield outcome
        except ray.exceptions.RayError as error:
            raise WorkError(
                f"Ray failed ({type(error).__name__}). Every node needs this release of anamnese, and any --knowledge "
                "folder at the same path. Run the command again to resume."
            ) from None


def _connected(cores: int | None) -> Any:
    address = os.environ.get("RAY_ADDRESS", "")
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    if not address or _is_on_loopback(address):
        # Despite its name, this keeps Ray on 127.0.0.1 on any system. Else it uses the machine's outward address.
        os.environ.setdefault("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
    import ray
    import ray.data

    if not ray.is_initialized():
        local = {} if address else {"num_cpus": cores, "include_dashboard": False}
        try:
            ray.init(address or "local", log_to_driver=False, logging_level=logging.ERROR, **local)
        except (ConnectionError, ValueError, ray.exceptions.RayError) as error:
            raise WorkError(f"Cannot start or join Ray: {str(error).splitlines()[0]}") from None
    context = ray.data.DataContext.get_current()
    context.execution_options.preserve_order = True
    context.enable_progress_bars = context.print_on_execution_start = False
    logging.getLogger("ray.data").setLevel(logging.CRITICAL)
    return ray


def _is_on_loopback(address: str) -> bool:
    """It also refuses an address where nothing listens, which Ray would try for ten minutes."""
    host, _, port = address.rpartition(":")
    if not port.isdigit() or "://" in address:
        return False
    try:
        with socket.create_connection((host.strip("[]"), int(port)), _SECONDS_TO_CONNECT) as connection:
            return ipaddress.ip_address(connection.getpeername()[0]).is_loopback
    except (OSError, OverflowError):
        raise WorkError(f"No Ray cluster answers at RAY_ADDRESS={address}. Start it, or unset the variable.") from None
