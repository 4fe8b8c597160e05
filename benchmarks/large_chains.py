"""Times `chain` on large files, beside SciPy and NumPy: large_chains.py PROGRAM"""

import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse
from scipy.sparse import linalg

from timing import run, run_peer

GRID_SIDE = 316
DENSE_STATES = 2000
LINE_STATES = 1_000_000


def write_grid(file: Path) -> Any:
    """The simple walk on a grid, as counts. Gives its shares, which go by the neighbours."""
    states = np.arange(GRID_SIDE**2).reshape(GRID_SIDE, GRID_SIDE)
    one = np.concatenate([states[:, :-1].ravel(), states[:-1].ravel()])
    other = np.concatenate([states[:, 1:].ravel(), states[1:].ravel()])
    edges = np.column_stack([np.append(one, other), np.append(other, one), np.ones(2 * len(one))])
    edges = edges[np.lexsort((edges[:, 1], edges[:, 0]))].astype(int)
    np.savetxt(file, edges, fmt="%d", delimiter=",", header="from,to,probability", comments="")
    return np.bincount(edges[:, 0]) / len(edges)


def write_dense(file: Path) -> Any:
    """A random reversible chain, as NumPy saves it. Gives its shares, which go by the weights."""
    weights = np.random.default_rng(1).random((DENSE_STATES, DENSE_STATES))
    weights += weights.T
    totals = weights.sum(axis=1)
    np.savetxt(file, weights / totals[:, None], delimiter=",")
    return totals / totals.sum()


def scipy_shares(file: Path) -> Any:
    """Fixes the first share, and solves for the others."""
    sources, targets, counts = np.loadtxt(file, delimiter=",", skiprows=1, dtype=int).T
    steps = sparse.csc_matrix((counts / np.bincount(sources, counts)[sources], (targets, sources)))
    system = sparse.identity(steps.shape[0], format="csc") - steps
    shares = np.append(1, linalg.spsolve(system[1:, 1:], steps[1:, 0].toarray().ravel()))
    return shares / shares.sum()


def numpy_shares(file: Path) -> Any:
    """Replaces one equation by the sum of the shares."""
    system = np.loadtxt(file, delimiter=",").T - np.identity(DENSE_STATES)
    system[-1] = 1
    return np.linalg.solve(system, np.identity(DENSE_STATES)[-1])


def compare(
    name: str, program: str, arguments: list[str], truth: Any, peer: Callable[[], Any]
) -> None:
    ours = run(program, ["chain", *arguments], rounds=5)
    by_label = ours.result["classes"][0]["stationary"]
    error = np.abs([by_label[str(state)] for state in range(len(truth))] / truth - 1).max()
    seconds, shares = run_peer(peer, rounds=5)
    peer_error = np.abs(shares / truth - 1).max()
    assert error <= ours.result["error_bound"] + 1e-14 and peer_error < 1e-6
    print(
        f"{name:<14}{ours.seconds:5.2f} s {ours.megabytes:4.0f} MB, off by {error:.0e}, bound "
        f"{ours.result['error_bound']:.0e}; peer {seconds:.2f} s, off by {peer_error:.0e}: "
        f"{seconds / ours.seconds:.1f} times as fast",
        flush=True,
    )


def compare_questions(program: str, file: Path) -> None:
    """What each question adds, on a line with a step back or two on, whose last two states end it.
    The walk moves on by 1/2 in a step, and a state pays 1, so the reward is the number of steps."""
    states = np.arange(LINE_STATES - 2)
    steps = np.column_stack([np.maximum(states - 1, 0), states + 2]).ravel()
    edges = np.column_stack([np.repeat(states, 2), steps, np.ones_like(steps)])
    np.savetxt(file, edges, fmt="%d", delimiter=",", header="from,to,count", comments="")
    rewards = file.with_name("rewards.csv")
    np.savetxt(rewards, states, fmt="%d,1")
    start = ["chain", str(file), "--normalize", f"--from={LINE_STATES - 500}"]
    target = [*start, f"--target={LINE_STATES - 2},{LINE_STATES - 1}"]
    solve, walk = run(program, target), run(program, [*target, "--steps=1000"])
    avoid = run(program, [*target, "--avoid=0"])
    paid = run(program, [*target, f"--rewards={rewards}"])
    within = run(program, [*target, "--within=1000"])
    mean = solve.result["from"]["target"]["mean_steps"]
    assert abs(avoid.result["from"]["target"]["mean_steps_if_reached"] / mean - 1) < 1e-7
    assert abs(paid.result["from"]["target"]["mean_reward"] / mean - 1) < 1e-7
    after = walk.result["from"]["after_steps"]
    arrived = sum(after[str(LINE_STATES - last)] for last in (1, 2))
    assert abs(within.result["from"]["target"]["within"] - arrived) < 1e-9
    for name, ours, plain in (
        ("--avoid", avoid, solve),
        ("--rewards", paid, solve),
        ("--within", within, walk),
    ):
        print(
            f"{name:<14}{ours.seconds:5.2f} s {ours.megabytes:4.0f} MB, "
            f"{ours.seconds / plain.seconds:.2f} of the {plain.seconds:.2f} s without",
            flush=True,
        )


def main(program: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "chain.csv"
        truth = write_grid(file)
        compare("grid", program, [str(file), "--normalize"], truth, lambda: scipy_shares(file))
        truth = write_dense(file)
        compare("dense", program, [str(file)], truth, lambda: numpy_shares(file))
        compare_questions(program, file)


if __name__ == "__main__":
    main(sys.argv[1])
