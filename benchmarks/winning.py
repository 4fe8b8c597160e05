"""Times playing to win, and Pig beside value iteration in NumPy: winning.py PROGRAM"""

import sys

import numpy as np

from timing import run, run_peer

GOAL = 100
FACES = range(2, 7)
PIG = 0.5305927253


def pig_by_value_iteration(accuracy: float) -> float:
    """`wins[k, i, j]` is the chance of a mover who has banked i and rolled k, against j. The sweeps
    stop once the rest of their geometric series is within the accuracy, which proves nothing."""
    total, banked = np.ogrid[: GOAL + max(FACES), :GOAL]
    has_won = total + banked >= GOAL
    after_stop = np.minimum(total + banked, GOAL - 1)[:GOAL]
    wins = np.zeros((GOAL + max(FACES), GOAL, GOAL))
    wins[has_won] = 1
    change = 1.0
    while True:
        before = wins[0].copy()
        # Looking after every sweep would slow it.
        for _ in range(10):
            passed = 1 - wins[0].T
            rolls = passed + wins[2 : GOAL + 2]
            for face in FACES[1:]:
                rolls += wins[face : GOAL + face]
            rolls /= 6
            np.maximum(rolls[1:], passed[after_stop[1:]], out=rolls[1:])
            wins[:GOAL] = rolls
            wins[has_won] = 1
        last_change, change = change, float(np.max(np.abs(wins[0] - before)))
        if change < last_change and change * change / (last_change - change) <= accuracy:
            return float(wins[0, 0, 0])


def main(program: str) -> None:
    start = run(program, ["show"], rounds=30).seconds
    for words in (["race"], ["strategy", "--at=76,78"], ["strategy", "--players=2"]):
        extra = run(program, [*words, "--dice=d6 or d3"], rounds=30).seconds - start
        print(f"classic, {' '.join(words):<22}{1000 * extra:5.1f} ms more than show", flush=True)
    ours = run(program, ["strategy", "pig", "--at=0,0"], rounds=10)
    bound = ours.result["error_bound"]
    seconds, chance = run_peer(lambda: pig_by_value_iteration(bound))
    assert abs(chance - PIG) < 1e-10 and abs(ours.result["win"][0] - PIG) < 1e-10
    print(
        f"pig: {ours.seconds:.3f} s, {ours.megabytes:.0f} MB, bound {bound:.0e}; "
        f"NumPy {seconds:.2f} s, {seconds / ours.seconds:.1f} times as long, "
        f"or {seconds / (ours.seconds - start):.1f} without our start"
    )
    for words in (["race", "pig"], ["race", "empty", "--squares=1000", "--dice=d6 or d3"]):
        race = run(program, words)
        bound = race.result["error_bound"]
        print(
            f"{' '.join(words)}: {race.seconds:.2f} s, {race.megabytes:.0f} MB, bound {bound:.0e}"
        )


if __name__ == "__main__":
    main(sys.argv[1])
