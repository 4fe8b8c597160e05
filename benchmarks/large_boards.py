"""Times the whole `ladders` process on huge boards, beside SciPy: large_boards.py PROGRAM"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from scipy.sparse import linalg

import boards

MILLION = 1_000_000


class Run(NamedTuple):
    seconds: float
    megabytes: float
    result: Any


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
    return min(runs, key=lambda timed: timed.seconds)


def scipy_mean(jumps: Any, squares: int, method: str) -> float:
    """Builds I - Q over the squares where a piece can rest, and solves once."""
    end_of = np.arange(squares + 1)
    end_of[jumps[:, 0]] = jumps[:, 1]
    resting = np.flatnonzero(end_of == np.arange(squares + 1))[:-1]
    size = len(resting)
    state = np.full(squares + 1, size)
    state[resting] = np.arange(size)
    landed = resting[:, None] + np.arange(1, 7)
    after = state[np.where(landed > squares, resting[:, None], end_of[np.minimum(landed, squares)])]
    rows = np.arange(0, after.size + 1, 6)
    steps = sparse.csr_matrix((np.full(after.size, 1 / 6), after.ravel(), rows), (size, size + 1))
    system = sparse.identity(size, format="csr") - steps[:, :size]
    if method == "splu":
        return float(linalg.splu(system.tocsc()).solve(np.ones(size))[0])
    return float(linalg.bicgstab(system, np.ones(size), tol=1e-10, atol=0)[0][0])


def moments(program: str, file: Path, squares: int, *rules: str) -> Run:
    arguments = ["analyze", str(file), f"--squares={squares}", "--only=moments", *rules]
    return run(program, arguments, rounds=5 if squares <= MILLION else 2)


def describe(name: str, timed: Run, remark: str = "") -> None:
    bound = timed.result.get("length", timed.result)["error_bound"]
    print(
        f"{name:<26}{timed.seconds:6.2f} s {timed.megabytes:5.0f} MB, bound {bound:.0e}{remark}",
        flush=True,
    )


def measure_kind(program: str, file: Path, kind: str, method: str | None) -> None:
    file.write_text(boards.table(kind, MILLION))
    small = moments(program, file, MILLION)
    remark = ""
    if method:
        jumps = np.loadtxt(file, delimiter=",", skiprows=1, dtype=int)
        times = []
        for _ in range(3):
            began = time.perf_counter()
            mean = scipy_mean(jumps, MILLION, method)
            times.append(time.perf_counter() - began)
            assert abs(mean / small.result["length"]["mean"] - 1) < 1e-6
        remark = f"; {method} {min(times):.2f} s: {min(times) / small.seconds:.1f} times as fast"
    describe(f"{kind} 1e6", small, remark)
    sixes = ["--roll-again=6", "--streak-limit=3", "--streak-penalty=undo"]
    describe(f"{kind} 1e6, three sixes", moments(program, file, MILLION, *sixes))

    file.write_text(boards.table(kind, 10 * MILLION))
    large = moments(program, file, 10 * MILLION)
    growth = large.seconds / small.seconds, large.megabytes / small.megabytes
    describe(f"{kind} 1e7", large, "; {:.1f} times the time, {:.1f} the memory".format(*growth))


def main(program: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for kind, method in (("near", "splu"), ("far", "bicgstab"), ("mixed", None)):
            measure_kind(program, Path(folder) / "board.csv", kind, method)
    for players in (2, 3):
        timed = run(program, ["race", "--bump", f"--players={players}"], rounds=2)
        describe(f"race --bump, {players} players", timed)


if __name__ == "__main__":
    main(sys.argv[1])
