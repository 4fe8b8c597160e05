"""Any finite Markov chain."""

from __future__ import annotations

import numbers
import os
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

import numpy as np

from . import _core, results
from ._calls import options


def _entry(value: object) -> float | Fraction:
    if isinstance(value, float):
        return value
    if isinstance(value, numbers.Rational):
        return Fraction(int(value.numerator), int(value.denominator))
    try:
        return Fraction(str(value))
    except (ValueError, ZeroDivisionError):
        raise _core.InputError(f"the entry {value!r} is not a number") from None


def _entries(matrix: Any) -> tuple[int, Iterable[tuple[int, int, float | Fraction]]]:
    """The size of a matrix, and its entries that are not zero."""
    is_sparse = hasattr(matrix, "tocoo")
    if is_sparse:
        matrix = matrix.tocoo()
    elif not isinstance(matrix, np.ndarray):
        matrix = np.array(matrix, dtype=object)
    if len(matrix.shape) != 2 or matrix.shape[0] != matrix.shape[1]:
        raise _core.InputError(f"a transition matrix is square, and this has shape {matrix.shape}")
    rows, columns = (matrix.row, matrix.col) if is_sparse else np.nonzero(matrix != 0)
    values = matrix.data if is_sparse else np.asarray(matrix)[rows, columns]
    return matrix.shape[0], zip(rows.tolist(), columns.tolist(), map(_entry, values))


class Chain:
    """A Markov chain, from a NumPy array, a SciPy sparse matrix or rows of `Fraction`.

    A row is the state before a step, unless `by_columns`. Rows sum to 1, unless `normalize`.
    A float stands for its shortest decimal, as in a file. States go by `labels`, else from 0.
    """

    def __init__(
        self,
        matrix: Any,
        labels: Iterable[object] = (),
        *,
        normalize: bool = False,
        by_columns: bool = False,
    ) -> None:
        reading = options({"normalize": normalize, "by_columns": by_columns})
        self._chain = _core.Chain(*_entries(matrix), [str(label) for label in labels], reading)

    @classmethod
    def load(
        cls, file: str | os.PathLike[str], *, normalize: bool = False, by_columns: bool = False
    ) -> Chain:
        """Reads a dense table, an edge list, Matrix Market, or a `.tra` file with its `.lab`."""
        chain = cls.__new__(cls)
        reading = options({"normalize": normalize, "by_columns": by_columns})
        chain._chain = _core.Chain.load(os.fspath(file), reading)
        return chain

    @property
    def labels(self) -> list[str]:
        """The name of each state."""
        return [self._chain.label(state) for state in range(self._chain.state_count())]

    def analyze(
        self,
        from_: str | int | None = None,
        *,
        target: str | int | Iterable[str | int] | None = None,
        steps: int | None = None,
        walk: int | None = None,
        seed: int | None = None,
        fractions: bool = False,
        threads: int | None = None,
    ) -> results.ChainAnalysis[None]:
        """The classes and their stationary distributions and, from a state, what becomes of a walk:
        where it ends, when it reaches `target`, where it is after `steps`, or one sampled `walk`.
        """
        return results.ChainAnalysis(self._chain.run("chain", options(locals())))

    def spectrum(
        self,
        *,
        digits: int = 15,
        vectors: int | str = 0,
        fractions: bool = False,
        threads: int | None = None,
    ) -> results.Spectrum[None]:
        """As `Game.spectrum`."""
        return results.Spectrum(self._chain.run("spectrum", options(locals())))

    def __repr__(self) -> str:
        return f"<Chain of {self._chain.state_count()} states>"
