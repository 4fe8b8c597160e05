"""Times the `ladders` process and its peers."""

import json
import subprocess
import time
from collections.abc import Callable
from typing import Any, NamedTuple


class Run(NamedTuple):
    seconds: float
    megabytes: float
    result: Any


def quickest(runs: list[Run]) -> Run:
    return min(runs, key=lambda timed: timed.seconds)


def run(program: str, arguments: list[str], rounds: int = 3) -> Run:
    """The quickest of a few runs. GNU time measures the memory, as a child of this large process
    would be charged with its parent's."""
    runs = []
    for _ in range(rounds):
        command = ["/usr/bin/time", "--format=%M", program, *arguments, "--format=json"]
        began = time.perf_counter()
        done = subprocess.run(command, capture_output=True, check=True)
        seconds = time.perf_counter() - began
        runs.append(Run(seconds, int(done.stderr.split()[-1]) / 1000, json.loads(done.stdout)))
    return quickest(runs)


def run_peer(solve: Callable[[], Any], rounds: int = 3) -> tuple[float, Any]:
    """The quickest of a few calls, and the answer."""
    times = []
    for _ in range(rounds):
        began = time.perf_counter()
        answer = solve()
        times.append(time.perf_counter() - began)
    return min(times), answer
