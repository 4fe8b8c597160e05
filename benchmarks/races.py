"""Times races beside release 0.1.0: races.py PROGRAM RELEASE"""

import math
import sys
from fractions import Fraction

from timing import Run, quickest, run


def describe(name: str, timed: Run, remark: str) -> None:
    print(f"{name:<28}{timed.seconds:7.2f} s {timed.megabytes:6.0f} MB  {remark}", flush=True)


def bound(timed: Run) -> str:
    return f"bound {timed.result['error_bound']:.0e}"


def require_same_winners(first: Run, second: Run) -> None:
    """To within the bound of a solved race, and five standard errors of a played one."""
    margin = sum(
        2.5 / math.sqrt(result["games"]) if "games" in result else result["error_bound"]
        for result in (first.result, second.result)
    )
    for one, other in zip(first.result["win"], second.result["win"], strict=True):
        if abs(Fraction(one) - Fraction(other)) > margin:
            sys.exit(f"a seat wins {float(Fraction(one))} by one run, and {other} by the other")


def solved_races(program: str, release: str) -> None:
    three = ["race", "--bump", "--players=3"]
    peer = run(release, three, rounds=2)
    describe("0.1.0: bump, 3 players", peer, bound(peer))
    ours = run(program, three, rounds=9)
    require_same_winners(ours, peer)
    describe(
        "bump, 3 players", ours, f"{bound(ours)}, {peer.seconds / ours.seconds:.0f} times as fast"
    )
    for name, game in [("bump", "--bump"), ("goose", "goose")]:
        four = ["race", game, "--players=4"]
        ours = run(program, four, rounds=2)
        require_same_winners(ours, run(program, [*four, "--games=1e7", "--seed=1"], rounds=1))
        remark = f"{bound(ours)}, {ours.seconds / peer.seconds:.2f} of 0.1.0's time for three"
        describe(f"{name}, 4 players", ours, remark)


def exact_race(program: str, release: str) -> None:
    sys.set_int_max_str_digits(0)
    ours = run(program, ["race", "--fractions"])
    require_same_winners(ours, run(release, ["race"], rounds=1))
    digits = len(str(Fraction(ours.result["win"][0]).denominator))
    describe("fractions, 2 players", ours, f"a denominator of {digits:,} digits")


def played_races(program: str, release: str) -> None:
    games = 10_000_000
    for name, rule in [("played", "--no-bump"), ("played with bump", "--bump")]:
        arguments = ["race", "--players=4", f"--games={games}", "--seed=1", "--threads=1", rule]
        # In turns, so that both meet the same changes in the machine's speed.
        runs = [run(one, arguments, rounds=1) for one in 3 * [program, release]]
        ours, peer = quickest(runs[0::2]), quickest(runs[1::2])
        require_same_winners(ours, peer)
        rate = games / ours.seconds / 1e6
        remark = f"{rate:.1f} million races/s, {peer.seconds / ours.seconds:.1f} times 0.1.0"
        describe(f"{name}, 4 players", ours, remark)


if __name__ == "__main__":
    for measure in (solved_races, exact_race, played_races):
        measure(*sys.argv[1:])
