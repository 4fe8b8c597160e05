"""Large boards for tests and benchmarks: boards.py near|far|mixed|walls SQUARES > board.csv

On `near`, a fifth of the squares begin a jump of up to 50 squares; on `far`, a jump of any length;
and on `mixed`, one jump in a hundred is far. `walls` has five snakes in a row, all to square 0,
every 20 squares. A kind and a size always give the same board.
"""

import random
import sys
from collections.abc import Iterator

NEAR_SPAN = 50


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


def table(kind: str, squares: int) -> str:
    """The board as a table of jumps."""
    if kind == "walls":
        jumps = _walls(squares)
    else:
        jumps = _scattered(squares, {"near": None, "far": 1, "mixed": 100}[kind])
    return "from,to\n" + "".join(f"{first},{last}\n" for first, last in jumps)


if __name__ == "__main__":
    sys.stdout.write(table(sys.argv[1], int(sys.argv[2])))
