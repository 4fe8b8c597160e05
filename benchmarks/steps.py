"""A board's transition matrix, as a user of SciPy would build it."""

from typing import Any

import numpy as np
from scipy import sparse


def steps_of_die(jumps: Any, squares: int, sides: int) -> Any:
    """Q, over the squares where a piece can rest, but for the last."""
    end_of = np.arange(squares + 1)
    end_of[jumps[:, 0]] = jumps[:, 1]
    resting = np.flatnonzero(end_of == np.arange(squares + 1))[:-1]
    size = len(resting)
    state = np.full(squares + 1, size)
    state[resting] = np.arange(size)
    landed = resting[:, None] + np.arange(1, sides + 1)
    after = state[np.where(landed > squares, resting[:, None], end_of[np.minimum(landed, squares)])]
    rows = np.arange(0, after.size + 1, sides)
    entries = (np.full(after.size, 1 / sides), after.ravel(), rows)
    return sparse.csr_matrix(entries, (size, size + 1))[:, :size]
