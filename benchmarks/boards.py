"""Large boards for tests and benchmarks: boards.py near|far|mixed|walls SQUARES > board.csv

On `near`, a fifth of the squares begin a jump of up to 50 squares; on `far`, a jump of any length;
and on `mixed`, one jump in a hundred is far. `walls` has five snakes in a row, all to square 0,
every 20 squares. A kind and a size always give the same board.
"""

import json
import random
import sys
from collections.abc import Iterator

NEAR_SPAN = 50
EFFECTS = ["miss 1", "again", "back 3", "forward 2", "repeat", "forward 2:3, back 2:1"]


def _walls(squares: int) -> Iterator[tuple[int, int]]:
    for first_head in range(10, squares - 10, 20):
        yield from ((head, 0) for head in range(first_head, first_head + 5))


def _scattered(squares: int, far_every: int | None) -> Iterator[tuple[int, int]]:
    source = random.Random(squares)
    # Every sixth square stays free, so that a die can always get through.
    is_first = [square % 6 != 0 and source.random() < 0.24 for square in range(squares)]
    for count, first in enumerate(square for square in range(squares) if is_first[square]):
        span = squares if far_every and count % far_every == 0 else NEAR_SPAN
        ends = range(max(first - span, 1), min(first + span + 1, squares))
        while is_first[last := ends[int(source.random() * len(ends))]]:
            pass
        yield first, last


def _jumps(kind: str, squares: int) -> Iterator[tuple[int, int]]:
    if kind == "walls":
        return _walls(squares)
    return _scattered(squares, {"near": None, "far": 1, "mixed": 100}[kind])


def game(kind: str, squares: int, with_effects: bool) -> str:
    """The board as JSON, perhaps with every kind of effect but `hold` on a tenth of its squares."""
    jumps = dict(_jumps(kind, squares))
    source = random.Random(squares)
    free = [square for square in range(1, squares - 10) if square not in jumps]
    chosen = source.sample(free, squares // 10 if with_effects else 0)
    effects = {square: source.choice(EFFECTS) for square in sorted(chosen)}
    # Chained, some of so many effects and jumps would form a loop.
    return json.dumps({"jumps": jumps, "effects": effects, "chain_jumps": False})


def table(kind: str, squares: int) -> str:
    """The board as a table of jumps."""
    jumps = _jumps(kind, squares)
    return "from,to\n" + "".join(f"{first},{last}\n" for first, last in jumps)


if __name__ == "__main__":
    sys.stdout.write(table(sys.argv[1], int(sys.argv[2])))
