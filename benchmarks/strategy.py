"""Times `ladders strategy` beside SciPy and NumPy: strategy.py PROGRAM"""

import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from scipy import optimize, sparse

import boards
from steps import steps_of_die
from timing import Run, run, run_peer

SIDES = (6, 3)
DICE = "--dice=d6 or d3"


def steps_of_each_die(jumps: Any, squares: int) -> list[Any]:
    return [steps_of_die(jumps, squares, sides) for sides in SIDES]


def by_value_iteration(jumps: Any, squares: int, accuracy: float) -> float:
    """Once no value rises by over `accuracy` in a sweep, all are within that share of the best."""
    first, second = steps_of_each_die(jumps, squares)
    turns = np.zeros(first.shape[0])
    while True:
        # Looking costs about as much as a sweep.
        for _ in range(100):
            before, turns = turns, np.minimum(first @ turns, second @ turns)
            turns += 1
        if np.max(turns - before) <= accuracy:
            return float(turns[0])


def by_linear_program(jumps: Any, squares: int, seconds: float) -> float:
    """The largest values with v <= 1 + P v for each die; NaN if time runs out."""
    steps = steps_of_each_die(jumps, squares)
    size = steps[0].shape[0]
    rows = sparse.vstack([sparse.identity(size) - matrix for matrix in steps])
    limit = {"time_limit": seconds}
    found = optimize.linprog(-np.ones(size), rows, np.ones(rows.shape[0]), options=limit)
    return float(found.x[0]) if found.success else float("nan")


def compare(name: str, solve: Callable[[], float], ours: Run) -> float:
    seconds, mean = run_peer(solve, rounds=1)
    error = abs(mean / ours.result["length"]["mean"] - 1)
    verdict = f"off by {error:.0e}" if error < 1e-6 else "no right answer"
    print(f"  {name:<18}{seconds:7.2f} s, {verdict}: {seconds / ours.seconds:.0f} times as long")
    return seconds


def solve_board(program: str, file: Path, squares: int, rounds: int) -> Run:
    file.write_text(boards.table("near", squares))
    ours = run(program, ["strategy", str(file), f"--squares={squares}", DICE], rounds)
    bound = ours.result["length"]["error_bound"]
    proof = "proven" if ours.result["proven"] else "with ties"
    figures = f"{ours.seconds:7.2f} s {ours.megabytes:5.0f} MB, bound {bound:.0e}, {proof}"
    print(f"near {squares:<15,}{figures}", flush=True)
    return ours


def main(program: str) -> None:
    start = run(program, ["show"], rounds=30).seconds
    for option in (DICE, "--pick=2", "--optional-ladders"):
        extra = run(program, ["strategy", option], rounds=30).seconds - start
        print(f"classic, {option:<20}{1000 * extra:5.1f} ms more than show", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        file, squares = Path(folder) / "board.csv", 100_000
        ours = solve_board(program, file, squares, rounds=5)
        jumps = np.loadtxt(file, delimiter=",", skiprows=1, dtype=int)
        accuracy = max(ours.result["length"]["error_bound"], 1e-10)
        iteration = partial(by_value_iteration, jumps, squares, accuracy)
        seconds = compare("value iteration", iteration, ours)
        # Only the faster peer counts, so the other is stopped once it is far behind.
        compare("linprog", partial(by_linear_program, jumps, squares, 3 * seconds), ours)
        solve_board(program, file, 10 * squares, rounds=1)


if __name__ == "__main__":
    main(sys.argv[1])
