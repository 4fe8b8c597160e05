"""Any finite Markov chain."""

from __future__ import annotations

import numbers
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any

import numpy as np

from . import _core, _frames, results
from ._answers import Answer
from ._calls import options

Start = str | int | Mapping[Any, float | Fraction] | Iterable[float | Fraction]
States = str | int | Iterable[str | int]
Rewards = str | os.PathLike[str] | Mapping[Any, float | Fraction] | Iterable[float | Fraction]


def _entry(value: object) -> float | Fraction:
    if isinstance(value, float):
        return value
    if isinstance(value, numbers.Rational):
        return Fraction(int(value.numerator), int(value.denominator))
    try:
        return Fraction(str(value))
    except (ValueError, ZeroDivisionError):
        raise _core.InputError(f"the entry {value!r} is not a number") from None


def _array(matrix: Any) -> Any:
    if hasattr(matrix, "tocoo"):
        return matrix.tocoo()
    return matrix if isinstance(matrix, np.ndarray) else np.array(matrix, dtype=object)


def _entries(array: Any) -> Iterable[tuple[int, int, float | Fraction]]:
    """Those that are not zero."""
    is_sparse = hasattr(array, "tocoo")
    rows, columns = (array.row, array.col) if is_sparse else np.nonzero(array != 0)
    values = array.data if is_sparse else np.asarray(array)[rows, columns]
    return zip(rows.tolist(), columns.tolist(), map(_entry, values))


def _from_frame(frame: Any, reading: dict[str, object]) -> _core.Chain:
    frame = _frames.with_states_alone(frame)
    has_both = bool(frame.isna().any(axis=None) and (frame == 0).any(axis=None))
    rows, columns = ([str(name) for name in side] for side in (frame.index, frame.columns))
    # An empty cell of a pivot table is a transition that never occurred.
    entries = _entries(_array(frame.fillna(0)))
    return _core.Chain.from_frame(rows, columns, _frames.corner(frame), entries, has_both, reading)


def _from_dict(matrix: Any, reading: dict[str, object]) -> _core.Chain:
    rows = {
        state: dict(row.items()) if hasattr(row, "items") else row for state, row in matrix.items()
    }
    return _core.Chain.from_nested({**reading, **options({"matrix": rows})})


def by_name(values: Any, names: Callable[[], Sequence[object]], option: str) -> Any:
    """Text, a path or a dict as it is, and a series or a value for each of `names` as a dict."""
    if isinstance(values, (str, Mapping)) or not isinstance(values, Iterable):
        return values
    if _frames.is_frame(values):
        raise _frames.refusal(option, "a data frame is not read; give a series, a dict or a list")
    if _frames.is_series(values):
        return _frames.by_index(values, option)
    listed, known = list(values), names()
    if len(listed) != len(known):
        noun = "chances" if option == "from_" else "values"
        raise _core.InputError(
            f"{option}=: there are {len(listed)} {noun} for {len(known)} states; "
            "give one for each, or a dict"
        )
    return {name: value for name, value in zip(known, listed) if value}


class Chain:
    """A Markov chain, from a NumPy array, a SciPy sparse matrix, a pandas data frame, rows of
    `Fraction`, or a dict of dicts such as `{"sun": {"sun": 0.9, "rain": 0.1}, "rain": {"sun": 1}}`.

    A row is the state before a step, unless `by_columns`. Rows sum to 1, unless `normalize`.
    A float stands for its shortest decimal, as in a file. States go by `labels`, else from 0.
    A data frame's columns are matched to its rows by their labels, as in a file. Where that is
    in doubt, `labels="name"` pairs them by their labels alone, and `labels="position"` by order.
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
        is_frame = _frames.is_frame(matrix) and not matrix.empty
        if is_frame and isinstance(labels, str) and labels in ("both", "name", "position"):
            self._chain = _from_frame(matrix, {**reading, "labels": labels})
            return
        names = [str(label) for label in labels]
        if is_frame or isinstance(matrix, Mapping):
            chain = (_from_frame if is_frame else _from_dict)(matrix, reading)
            self._chain = chain.relabelled(names) if names else chain
            return
        array = _array(matrix)
        if len(array.shape) != 2 or array.shape[0] != array.shape[1]:
            raise _core.InputError(
                f"a transition matrix is square, and this has shape {array.shape}"
            )
        self._chain = _core.Chain(array.shape[0], _entries(array), names, reading)

    @classmethod
    def load(
        cls,
        file: str | os.PathLike[str],
        *,
        normalize: bool = False,
        by_columns: bool = False,
        labels: str | None = None,
        decimal_mark: str | None = None,
        sequences: bool = False,
    ) -> Chain:
        """Reads a dense table, an edge list, JSON, Matrix Market, a `.tra` file with its `.lab`, or
        with `sequences` an observed walk on each line. Where a table leaves it in doubt, `labels`
        is "none", "header", "column", "both", "name" or "position", and `decimal_mark` is "point"
        or "comma"."""
        reading = options({**locals(), "cls": None, "file": None})
        return cls._of(_core.Chain.load(os.fspath(file), reading))

    @classmethod
    def from_sequences(cls, walks: Iterable[Iterable[object]]) -> Chain:
        """Fits a chain to observed walks by counting their steps. A string is a walk of letters."""
        return cls._of(_core.Chain.from_walks([[str(state) for state in walk] for walk in walks]))

    @classmethod
    def _of(cls, chain: _core.Chain) -> Chain:
        wrapped = cls.__new__(cls)
        wrapped._chain = chain
        return wrapped

    @property
    def labels(self) -> list[str]:
        """The name of each state."""
        return [self._chain.label(state) for state in range(self._chain.state_count())]

    def analyze(
        self,
        from_: Start | None = None,
        *,
        target: States | None = None,
        avoid: States | None = None,
        within: float | None = None,
        rewards: Rewards | None = None,
        each: bool = False,
        fundamental: bool = False,
        steps: int | None = None,
        walk: int | None = None,
        seed: int | None = None,
        fractions: bool = False,
        digits: int | None = None,
        threads: int | None = None,
    ) -> results.ChainAnalysis[None]:
        """The classes and their stationary distributions and, from a state, what becomes of a walk:
        where it ends, when it reaches `target`, where it is after `steps`, or one sampled `walk`.
        `from_` may spread the start: a dict of chances, or one chance for every state. `each` gives
        the figures of every state, and `fundamental` the expected visits from each to each.

        The walk stops at `avoid`, and `within` asks for the chance of arriving in so many steps.
        `rewards` are what each state pays as it is left: a dict, one for every state, or a file.
        """
        from_ = by_name(from_, lambda: self.labels, "from_")
        rewards = by_name(rewards, lambda: self.labels, "rewards")
        return results.ChainAnalysis(Answer(self._chain, "chain", locals()))

    def spectrum(
        self,
        *,
        digits: int = 15,
        vectors: int | str = 0,
        fractions: bool = False,
        threads: int | None = None,
    ) -> results.Spectrum[None]:
        """As `Game.spectrum`."""
        return results.Spectrum(Answer(self._chain, "spectrum", locals()))

    def __repr__(self) -> str:
        return f"<Chain of {self._chain.state_count()} states>"
