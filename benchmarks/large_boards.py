"""Times the whole `ladders` process on huge boards, beside SciPy: large_boards.py PROGRAM"""

import sys
import tempfile
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse
from scipy.sparse import linalg

import boards
from steps import steps_of_die
from timing import Run, run, run_peer

MILLION = 1_000_000
PEERS: dict[str, list[str]] = {"near": ["splu"], "far": ["gcrotmk", "bicgstab"], "mixed": []}


def scipy_mean(jumps: Any, squares: int, method: str) -> float:
    """Builds I - Q, and solves once."""
    steps = steps_of_die(jumps, squares, 6)
    size = steps.shape[0]
    system = sparse.identity(size, format="csr") - steps
    if method == "splu":
        return float(linalg.splu(system.tocsc()).solve(np.ones(size))[0])
    return float(getattr(linalg, method)(system, np.ones(size), tol=1e-10, atol=0)[0][0])


def compare_with_scipy(file: Path, squares: int, methods: list[str], ours: Run) -> None:
    """Only a right answer counts, as an iteration may report success and be far off."""
    jumps = np.loadtxt(file, delimiter=",", skiprows=1, dtype=int)
    for method in methods:
        seconds, mean = run_peer(partial(scipy_mean, jumps, squares, method))
        error = abs(mean / ours.result["length"]["mean"] - 1)
        verdict = f"{seconds / ours.seconds:.1f} times as long" if error < 1e-6 else "wrong"
        print(f"  {method:<24}{seconds:6.2f} s, off by {error:.0e}: {verdict}", flush=True)


def moments(program: str, file: Path, squares: int, *rules: str) -> Run:
    arguments = ["analyze", str(file), f"--squares={squares}", "--only=moments", *rules]
    return run(program, arguments, rounds=5 if squares <= MILLION else 2)


def describe(name: str, timed: Run, remark: str = "") -> None:
    bound = timed.result["length"]["error_bound"]
    print(
        f"{name:<26}{timed.seconds:6.2f} s {timed.megabytes:5.0f} MB, bound {bound:.0e}{remark}",
        flush=True,
    )


def measure_kind(program: str, file: Path, kind: str, methods: list[str]) -> None:
    file.write_text(boards.table(kind, MILLION))
    small = moments(program, file, MILLION)
    describe(f"{kind} 1e6", small)
    compare_with_scipy(file, MILLION, methods, small)
    sixes = ["--roll-again=6", "--streak-limit=3", "--streak-penalty=undo"]
    describe(f"{kind} 1e6, three sixes", moments(program, file, MILLION, *sixes))

    file.write_text(boards.table(kind, 10 * MILLION))
    large = moments(program, file, 10 * MILLION)
    growth = large.seconds / small.seconds, large.megabytes / small.megabytes
    describe(f"{kind} 1e7", large, "; {:.1f} times the time, {:.1f} the memory".format(*growth))


def measure_effects(program: str, folder: Path) -> None:
    """The `near` board as JSON, without and with an effect on a tenth of its squares."""
    plain, special = folder / "plain.json", folder / "special.json"
    plain.write_text(boards.game("near", MILLION, with_effects=False))
    special.write_text(boards.game("near", MILLION, with_effects=True))
    without, with_them = (moments(program, file, MILLION) for file in (plain, special))
    describe("near 1e6, as JSON", without)
    describe("near 1e6, effects", with_them, f"; {with_them.seconds / without.seconds:.1f} times")


def main(program: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for kind, methods in PEERS.items():
            measure_kind(program, Path(folder) / "board.csv", kind, methods)
        measure_effects(program, Path(folder))


if __name__ == "__main__":
    main(sys.argv[1])
