"""Times solved races beside SciPy on their joint chain: races.py PROGRAM"""

import math
import sys
from fractions import Fraction
from typing import Any

import numpy as np
import scipy.sparse
from timing import Run, run, run_peer


def describe(name: str, timed: Run, remark: str) -> None:
    print(f"{name:<28}{timed.seconds:7.2f} s {timed.megabytes:6.0f} MB  {remark}", flush=True)


def require_same_winners(ours: Run, others: list[float], margin: float) -> None:
    for one, other in zip(ours.result["win"], others, strict=True):
        if abs(Fraction(one) - Fraction(other)) > margin + ours.result["error_bound"]:
            sys.exit(f"a player wins {float(Fraction(one))} by one run, and {other} by the other")


def joint_chain_wins(game: Any, players: int) -> list[float]:
    """With bump. A state lists the mover's square first, so one matrix serves every turn."""
    last = game["squares"]
    end_of = np.arange(last + 1)
    for first, end in (game["ladders"] | game["snakes"]).items():
        end_of[int(first)] = end
    squares = np.unique(end_of)[:-1]
    shape = players * [len(squares)]
    mover, *others = np.indices(shape).reshape(players, -1)
    sources, targets, finishing = [], [], np.zeros(len(mover))
    for roll in range(1, 7):
        landed = np.where(squares + roll > last, squares, squares + roll)
        moved = np.searchsorted(squares, end_of[landed])[mover]
        (goes_on,) = np.nonzero(moved < len(squares))
        finishing += (moved == len(squares)) / 6
        after = [np.where(other == moved, 0, other)[goes_on] for other in others]
        sources.append(goes_on)
        targets.append(np.ravel_multi_index([*after, moved[goes_on]], shape))
    edges = np.concatenate(targets), np.concatenate(sources)
    turn = scipy.sparse.csr_array((np.full(len(edges[0]), 1 / 6), edges), shape=2 * [len(mover)])
    chances, wins = np.zeros(len(mover)), players * [0.0]
    chances[0] = 1
    while chances.sum() > 1e-10:
        for seat in range(players):
            wins[seat] += float(finishing @ chances)
            chances = turn @ chances
    return wins


def solved_races(program: str) -> None:
    three = run(program, ["race", "--bump", "--players=3"], rounds=9)
    seconds, wins = run_peer(lambda: joint_chain_wins(three.result["game"], 3))
    require_same_winners(three, wins, 1e-10)
    ratio = f"SciPy {seconds:.2f} s, {seconds / three.seconds:.1f} times as fast"
    describe("bump, 3 players", three, ratio)
    games = 10_000_000
    for name, game in [("bump", "--bump"), ("goose", "goose")]:
        four = ["race", game, "--players=4"]
        ours = run(program, four, rounds=2)
        played = run(program, [*four, f"--games={games}", "--seed=1"], rounds=1)
        require_same_winners(ours, played.result["win"], 2.5 / math.sqrt(games))
        describe(f"{name}, 4 players", ours, f"bound {ours.result['error_bound']:.0e}")


def exact_race(program: str) -> None:
    sys.set_int_max_str_digits(0)
    ours = run(program, ["race", "--fractions"])
    require_same_winners(ours, run(program, ["race"], rounds=1).result["win"], 1e-10)
    digits = len(str(Fraction(ours.result["win"][0]).denominator))
    describe("fractions, 2 players", ours, f"a denominator of {digits:,} digits")


if __name__ == "__main__":
    solved_races(sys.argv[1])
    exact_race(sys.argv[1])
