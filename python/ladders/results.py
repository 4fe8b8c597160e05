"""What each method returns. Attributes follow the command's JSON keys.

An infinite value is `math.inf`, an undefined one `math.nan`, and the waiting square `None`. With
`fractions=True` figures are `fractions.Fraction`. What was not asked for is absent.
"""

from __future__ import annotations

import os
from collections.abc import Callable
from fractions import Fraction
from typing import Any, Generic, TypeVar

import numpy as np

from . import _core, _display, records
from ._answers import Answer
from .pictures import Picture
from .records import Array, Record, RecordList, Table

Figure = float | Fraction
# `ladders.Game`, which is built on this module; None for a result about a chain.
GameType = TypeVar("GameType")


class Result(Record, Generic[GameType]):
    """The answer of a command. It prints as the command's text."""

    game: GameType
    # Only of a game with choices.
    strategy: str | list[str]
    # Only of a race with choices.
    plays_for: list[str | None]

    def __init__(
        self, answer: Answer, wrap_game: Callable[[_core.Game], GameType] | None = None
    ) -> None:
        super().__init__(answer.found.data(records))
        self._answer = answer
        if wrap_game is not None and (game := answer.found.game()) is not None:
            self["game"] = wrap_game(game)

    def __repr__(self) -> str:
        return self.to_text()

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(repr(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return _empty, (type(self),), vars(self), None, iter(self.items())

    def to_text(self, digits: int | None = None, *, details: bool = False) -> str:
        """The command's text, with its figures to so many significant `digits`. `details` adds
        more digits, the error bounds, the variance and the long tables."""
        return self._answer.text("text", digits, details).rstrip("\n")

    def to_json(self) -> str:
        """The command's `--format json`."""
        return self._answer.text("json")

    def to_csv(self) -> str:
        """The command's `--format csv`."""
        return self._answer.text("csv")


def _empty(kind: type[Result[Any]]) -> Result[Any]:
    return kind.__new__(kind)


class TabularResult(Result[GameType]):
    """A result whose tables can be set in LaTeX."""

    def to_latex(self, digits: int | None = None) -> str:
        """The command's `--format latex`: a file to compile, or to `\\input`."""
        return self._answer.text("latex", digits)


def _values(entries: Table[Record]) -> Array:
    """The last column: `probability`, or `visits`."""
    return list(entries._columns.values())[-1]


def _dense(size: int, rows: Array, columns: Array, values: Array) -> Array:
    is_exact = values.dtype == object
    dense: Array = np.full((size, size), Fraction() if is_exact else 0.0)
    dense[rows, columns] = values
    return dense


def _state_name(state: Record) -> str:
    """As the command has it: `19`, `19 wait 1` or `10 jail`."""
    name = "waiting" if state.square is None else str(state.square)
    if turn := state.get("jail"):
        return f"{name} jail" + (f" {turn}" if turn > 1 else "")
    return f"{name} wait {state.wait}" if state.get("wait") else name


class Length(Record):
    """The length of a game or a race, in its `unit`. `max` is `None` if there is no longest."""

    unit: str
    mean: Figure
    variance: Figure
    stddev: float
    mean_if_finished: Figure
    mean_rolls: Figure
    mean_ci95: list[float]
    error_bound: float
    min: int | None
    max: int | None
    mode: int | None
    median: int | float | None
    quantiles: dict[str, int | float]
    distribution: Table[Record]
    distribution_is_cut: bool


class BoardView(Result[GameType]):
    """The board's squares, in rows from the top."""

    grid: list[Array]


class Playthrough(Result[GameType]):
    """One game. `moves` has turn, roll, from_, landed, to and event, such as "moved" or "blocked".
    `stuck` says that play was given up, as no piece could finish any more. The last four attributes
    are those of a race, whose moves also have seat and meeting. Seats count from 1."""

    seed: int | None
    turns: int
    finished: bool
    stuck: bool
    path: Array
    moves: Table[Record]
    players: int
    winner: int | None
    pieces: Array
    rounds: int


class Analysis(TabularResult[GameType]):
    """`jumps` has from_, to, kind, uses and probability; `squares` has square, state, visits,
    remaining and probability; `effects` has square, effect, uses and probability. Look a square up
    with `squares.by_square[52]`, as `squares[52]` is the row of state 52.

    A ring has `long_run` in place of those, with square, in_jail, turns and rolls."""

    state_count: int
    finish_probability: Figure
    skipped: list[str]
    trap_squares: Array
    length: Length
    shortest_game: Record | None
    jumps: Table[Record]
    effects: Table[Record]
    squares: Table[Record]
    error_bound: float
    variance_error_bound: float
    long_run: Table[Record]
    rolls_per_turn: Figure
    mean_reward: Figure
    mean_reward_per_roll: Figure
    reward_error_bound: float


class Simulation(Result[GameType]):
    """`histogram` has turns, games, cumulative and at_least; `jumps` has from_, to, kind and
    count. `exact` is of the game without a cap, and `exact_capped` of the game as it was played."""

    seed: int
    games: int
    finished: int
    capped: int
    stuck: int
    length: Length
    histogram: Table[Record]
    jumps: Table[Record]
    effects: Table[Record]
    exact: Record
    exact_capped: Record
    # Only of a ring.
    max_turns: int
    long_run: Table[Record]
    rolls_per_turn: float

    @property
    def lengths(self) -> Array:
        """The length of each game that finished, from the shortest up, as the order of play is not
        kept. Shuffle them before taking some as a sample."""
        if "histogram" not in self:
            raise _core.InputError("nobody finishes a ring, so its games have no lengths")
        return np.repeat(self.histogram.turns.astype(int), self.histogram.games.astype(int))


class Distribution(TabularResult[GameType]):
    """`rows` has turn, probability, cumulative and at_least."""

    rows: Table[Record]


class Position(TabularResult[GameType]):
    """`squares.probability[n]` is the chance of being on square n."""

    turn: int
    waiting: Figure
    squares: Table[Record]
    # Only of a ring.
    distances: Table[Record]

    @property
    def grid(self) -> Array:
        """The chances as floats, in the board's rows from the top; NaN where there is no square."""
        chances = self.squares.probability.astype(float)
        game: Any = self.game
        rows = game.show().grid
        return np.array([[np.nan if at is None else chances[at] for at in row] for row in rows])


class TransitionMatrix(TabularResult[GameType]):
    """`entries` has from_state, to_state and probability. `numpy.asarray` of it is the matrix. The
    fundamental one has visits for probability, and only the `transient` states."""

    power: int
    states: Table[Record]
    square_to_state: Array
    entries: Table[Record]
    transient: Array
    error_bound: float

    def _places(self) -> tuple[int, Array, Array]:
        """The size of the matrix, and the row and the column of each entry."""
        shown = np.asarray(self.get("transient", self.states.state), dtype=int)
        rows, columns = (
            np.searchsorted(shown, self.entries[key].astype(int))
            for key in ("from_state", "to_state")
        )
        return len(shown), rows, columns

    @property
    def matrix(self) -> Any:
        """A SciPy sparse array of floats, whose row is the state before the turn."""
        from scipy.sparse import csr_array

        size, *places = self._places()
        return csr_array((_values(self.entries).astype(float), places), shape=(size, size))

    def toarray(self) -> Array:
        """A dense array, of `Fraction` if fractions were asked for."""
        return _dense(*self._places(), _values(self.entries))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.asarray(self.toarray(), dtype=dtype)

    def _repr_html_(self) -> str:
        names = [_state_name(state) for state in self.states]
        columns = self.get("transient", self.states.state).tolist()
        places = zip(self.entries.from_state.tolist(), self.entries.to_state.tolist())
        entries = dict(zip(places, _values(self.entries).tolist()))
        return _display.matrix_html(names, sorted({row for row, _ in entries}), columns, entries)

    def export(self, file: str | os.PathLike[str], format: str) -> None:
        """Writes `mtx`, `prism`, `storm` or `dot`, with a `.lab` file where one is needed."""
        _core.save_matrix(file, self._answer.found, format)


class Spectrum(Result[GameType]):
    """Proven digits are strings. Each eigenvalue also has `value`, a complex number; its `left`
    and `right` are complex arrays with a vector in each row, and `left_digits` and `right_digits`
    keep their strings. `eigenvalues` has columns too, such as `eigenvalues.value`."""

    stationary: list[Record]
    skipped: list[str]
    decay_rate: str | None
    mixing_rate: str
    quasi_stationary: Table[Record]
    factors: list[Record]
    eigenvalues: RecordList

    def __init__(
        self, answer: Answer, wrap_game: Callable[[_core.Game], GameType] | None = None
    ) -> None:
        super().__init__(answer, wrap_game)
        if "eigenvalues" in self:
            self["eigenvalues"] = RecordList(self["eigenvalues"])
        for eigenvalue in self.get("eigenvalues", []):
            eigenvalue["value"] = complex(float(eigenvalue.re), float(eigenvalue.im))
            for side in ("left", "right") if "left" in eigenvalue else ():
                eigenvalue[f"{side}_digits"] = eigenvalue[side]
                eigenvalue[side] = np.array(eigenvalue[side], dtype=float).view(complex)[..., 0]


class Race(Result[GameType]):
    """`win` is by player. From `seed` on, the attributes are those of a sampled race, and the last
    two need `leads`. `length_sample` is there if only the lengths were sampled."""

    players: int
    win: Array
    finish_probability: Figure
    error_bound: float
    rounds: Length
    total_turns: Length
    total_rolls: Record
    length_sample: Record
    seed: int
    games: int
    capped: int
    stuck: int
    win_ci95: list[list[float]]
    lead_changes: float
    comebacks: float


class BestStrategy(Result[GameType]):
    """`decisions` has square, when, rolled, options, best, gain and frequency, and `key_decisions`
    are indices into it. `runs` sums them up, and `baselines` are simpler ways to play.

    For two players there are `win`, `finish_probability` and `error_bound` instead, with either
    `advice`, which has options and best, or `matches` and `runs`."""

    finish_probability: Figure
    length: Length
    proven: bool
    decisions: Table[Record]
    decisions_are_cut: bool
    key_decisions: Array
    runs: Table[Record]
    baselines: Table[Record]
    players: int
    win: Array
    error_bound: float
    advice: Record
    matches: Table[Record]


class Sweep(Result[GameType]):
    """`rows` has label, finish_probability, mean, stddev, change and paradox; for players, also
    rounds, first_wins, last_wins and games."""

    baseline: Record
    rows: Table[Record]

    def plot(self) -> Picture:
        """A chart of the changes."""
        return Picture(self._answer.file)


class Design(Result[GameType]):
    """`game` is the board that was found. `layout` has tidy and crossings, and `quantile` has
    share, turns and probability. `games` is there if the figures are from a sample."""

    reached: bool
    length: Length
    boards_tried: int
    seed: int
    layout: Record
    players: int
    minutes: float
    tolerance: float
    quantile: Record
    games: int


class ChainAnalysis(TabularResult[GameType]):
    """Each class has states, closed, period and, if closed, stationary. `each` has state, visits,
    mean_steps_to_absorption, mean_return, target_probability and mean_steps_to_target. `transient`
    and `entries`, with from_state, to_state and visits, are the fundamental matrix."""

    state_count: int
    classes: list[Record]
    from_: Record
    each: Table[Record]
    transient: list[str]
    entries: Table[Record]
    error_bound: float
    reward_error_bound: float

    def toarray(self) -> Array:
        """The fundamental matrix, in the order of `transient`; of `Fraction` under `fractions`."""
        if "entries" not in self:
            raise _core.InputError("this result has no matrix; ask for one with fundamental=True")
        place = {state: index for index, state in enumerate(self.transient)}
        rows, columns = (
            np.array([place[state] for state in self.entries[key]], dtype=int)
            for key in ("from_state", "to_state")
        )
        return _dense(len(place), rows, columns, _values(self.entries))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.asarray(self.toarray(), dtype=dtype)

    def to_dot(self) -> str:
        """The command's `--format dot`, for Graphviz."""
        return self._answer.text("dot")
