"""A board and its rules, with a method for each command."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import Any

from . import _core, records, results
from ._calls import options
from .pictures import Picture, Report

Jumps = Mapping[int, int] | Iterable[Sequence[int]] | str
Numbers = int | Iterable[int] | str
Dice = str | Iterable[int] | Mapping[int, int | float | Fraction]


class Game:
    """A board and its rules; immutable. Without arguments: 100 squares, no jumps and one die.

    `jumps`, or `ladders` and `snakes`, map first squares to last ones. `dice` is "d6", "2d6", a
    list of faces or a dict of weights. `finish` is "exact", "overshoot" or "bounce". The rest are
    the house rules, named as in a game file.

    Methods take `at` to ask about a piece that is now on that square, `fractions` for exact
    arithmetic, `seed` to repeat a run, and `threads` to use fewer than all cores. They release the
    GIL, stop on Ctrl-C, and raise `ValueError` on bad input.
    """

    def __init__(
        self,
        jumps: Jumps | None = None,
        *,
        ladders: Jumps | None = None,
        snakes: Jumps | None = None,
        name: str | None = None,
        squares: int | None = None,
        start: int | None = None,
        columns: int | None = None,
        dice: Dice | None = None,
        finish: str | None = None,
        chain_jumps: bool | None = None,
        roll_again: Numbers | None = None,
        streak_limit: int | None = None,
        streak_penalty: str | None = None,
        enter_on: Numbers | None = None,
        enter_moves: bool | None = None,
        bump: bool | None = None,
    ) -> None:
        settings = {key: value for key, value in locals().items() if key != "self"}
        self._game = _core.Game().changed(_settings(settings))

    @classmethod
    def _of(cls, game: _core.Game) -> Game:
        wrapped = cls.__new__(cls)
        wrapped._game = game
        return wrapped

    @classmethod
    def classic(cls, **changes: Any) -> Game:
        """The classic board, with any `changes` as for `replace`."""
        return cls._of(_core.Game.built_in("classic", _settings(changes)))

    @classmethod
    def hasbro(cls, **changes: Any) -> Game:
        """The classic board with a snake from 48, and not 47, to 26."""
        return cls._of(_core.Game.built_in("hasbro", _settings(changes)))

    @classmethod
    def empty(cls, **changes: Any) -> Game:
        """100 squares and no jumps."""
        return cls._of(_core.Game.built_in("empty", _settings(changes)))

    @classmethod
    def load(cls, file: str | os.PathLike[str], **changes: Any) -> Game:
        """Reads TOML, JSON or a table of jumps, with any `changes` as for `replace`."""
        return cls._of(_core.Game.load(os.fspath(file), _settings(changes)))

    @classmethod
    def parse(cls, text: str, format: str = "toml") -> Game:
        """Reads the text of a game file: "toml", "json" or "table"."""
        return cls._of(_core.Game.parse(text, format))

    def replace(self, **changes: Any) -> Game:
        """A copy with other settings: those of `Game`, `remove_jumps` or `add_jumps`."""
        return self._of(self._game.changed(_settings(changes)))

    def to_toml(self) -> str:
        """The text of a game file."""
        return self._game.to_toml()

    def save(self, file: str | os.PathLike[str]) -> None:
        """Writes a TOML game file."""
        Path(file).write_text(self.to_toml(), encoding="utf-8")

    @cached_property
    def _data(self) -> Any:
        return self._game.data(records)

    @property
    def name(self) -> str:
        """Empty if the game has none."""
        return str(self._data.name)

    @property
    def squares(self) -> int:
        """The last square."""
        return int(self._data.squares)

    @property
    def start(self) -> int:
        """Where a piece begins."""
        return int(self._data.start)

    @property
    def columns(self) -> int:
        """Squares in a row, for drawing."""
        return int(self._data.columns)

    @property
    def ladders(self) -> dict[int, int]:
        """From the foot of each ladder to its top."""
        return {int(first): last for first, last in self._data.ladders.items()}

    @property
    def snakes(self) -> dict[int, int]:
        """From the head of each snake to its tail."""
        return {int(first): last for first, last in self._data.snakes.items()}

    @property
    def rules(self) -> records.Record:
        """The dice, the finish, and the house rules that are set."""
        return records.Record(self._data.rules)

    def show(self) -> results.BoardView:
        """The board as a grid."""
        return results.BoardView(self._game.show({}))

    def play(
        self,
        *,
        seed: int | None = None,
        rolls: Numbers | None = None,
        max_turns: int | None = None,
        at: int | None = None,
    ) -> results.Playthrough:
        """One game, with random dice or the given `rolls`."""
        given = options(seed=seed, rolls=rolls, max_turns=max_turns, at=at)
        return results.Playthrough(self._game.play(given))

    def simulate(
        self,
        games: float | None = None,
        *,
        seed: int | None = None,
        max_turns: float | None = None,
        at: int | None = None,
        fractions: bool = False,
        threads: int | None = None,
    ) -> results.Simulation:
        """Plays `games` games (100,000), each for at most `max_turns` (a million)."""
        given = options(
            games=games, seed=seed, max_turns=max_turns, at=at, fractions=fractions, threads=threads
        )
        return results.Simulation(self._game.simulate(given))

    def analyze(
        self,
        *,
        only: str | Iterable[str] | None = None,
        at: int | None = None,
        fractions: bool = False,
        threads: int | None = None,
    ) -> results.Analysis:
        """Solves the game. `only` picks from moments, shape, shortest, jumps and squares."""
        given = options(only=only, at=at, fractions=fractions, threads=threads)
        return results.Analysis(self._game.analyze(given))

    def distribution(
        self,
        turns: Numbers | None = None,
        *,
        at: int | None = None,
        fractions: bool = False,
        threads: int | None = None,
    ) -> results.Distribution:
        """The chance of each length in `turns`, or of all until under 1e-9 is left."""
        given = options(turns=turns, at=at, fractions=fractions, threads=threads)
        return results.Distribution(self._game.distribution(given))

    def position(
        self,
        turn: float,
        *,
        at: int | None = None,
        fractions: bool = False,
        threads: int | None = None,
    ) -> results.Position:
        """Where the piece is after `turn` turns."""
        given = options(turn=turn, at=at, fractions=fractions, threads=threads)
        return results.Position(self._game.position(given))

    def matrix(
        self,
        power: float = 1,
        *,
        rows: Numbers | None = None,
        all_squares: bool = False,
        fractions: bool = False,
        threads: int | None = None,
    ) -> results.TransitionMatrix:
        """The transition matrix for `power` turns, or just its `rows` for some squares."""
        given = options(
            power=power, rows=rows, all_squares=all_squares, fractions=fractions, threads=threads
        )
        return results.TransitionMatrix(self._game.matrix(given))

    def spectrum(
        self,
        *,
        digits: int = 15,
        vectors: int | str = 0,
        fractions: bool = False,
        threads: int | None = None,
    ) -> results.Spectrum:
        """Stationary distributions, and eigenvalues to `digits` proven digits, with the
        eigenvectors of the first `vectors` of them, or "all"."""
        given = options(digits=digits, vectors=vectors, fractions=fractions, threads=threads)
        return results.Spectrum(self._game.spectrum(given))

    def race(
        self,
        players: int | None = None,
        *,
        at: Numbers | None = None,
        games: float | None = None,
        seed: int | None = None,
        max_turns: float | None = None,
        fractions: bool = False,
        threads: int | None = None,
    ) -> results.Race:
        """Who wins among `players` (2), or among pieces now `at` some squares. With `games`, races
        are played and not solved."""
        given = options(
            players=players,
            at=at,
            games=games,
            seed=seed,
            max_turns=max_turns,
            fractions=fractions,
            threads=threads,
        )
        return results.Race(self._game.race(given))

    def plot(
        self,
        kind: str = "board",
        *,
        turn: Numbers | None = None,
        scale: str | None = None,
        range: tuple[float, float] | None = None,
        image: str | os.PathLike[str] | None = None,
        extent: Sequence[float] | None = None,
        games: float | None = None,
        seed: int | None = None,
        at: int | None = None,
        threads: int | None = None,
    ) -> Picture:
        """A board, heatmap, length, cumulative, jumps, matrix or spectrum picture. A heatmap of
        several turns is an animation."""
        given = options(
            kind=kind,
            turn=turn,
            scale=scale,
            range=range,
            image=image,
            extent=extent,
            games=games,
            seed=seed,
            at=at,
            threads=threads,
        )
        is_animated = any(mark in given.get("turn", "") for mark in ("..", ","))
        return Picture(
            lambda format: self._game.plot({**given, "format": format}),
            "gif" if is_animated else "svg",
        )

    def report(
        self, *, games: float | None = None, seed: int | None = None, threads: int | None = None
    ) -> Report:
        """The game's whole story as one web page."""
        return Report(self._game.report(options(games=games, seed=seed, threads=threads)).decode())

    def sweep(
        self, vary: str, *, fractions: bool = False, threads: int | None = None
    ) -> results.Sweep:
        """What one change does: `vary` is "dice=d2..d20", "finish", "start", "remove" or "add"."""
        given = options(vary=vary, fractions=fractions, threads=threads)
        return results.Sweep(self._game.sweep(given))

    def design(
        self,
        mean: float | None = None,
        stddev: float | None = None,
        *,
        minimize: str | None = None,
        maximize: str | None = None,
        ladder_count: int | None = None,
        snake_count: int | None = None,
        tolerance: float | None = None,
        keep: Numbers | None = None,
        min_span: int | None = None,
        max_span: int | None = None,
        seconds: float | None = None,
        seed: int | None = None,
        fractions: bool = False,
        threads: int | None = None,
    ) -> results.Design:
        """Searches for a board, under this game's rules, with a given `mean` and `stddev`, or one
        that minimizes or maximizes either. On Ctrl-C it returns the best so far."""
        given = {key: value for key, value in locals().items() if key != "self"}
        return results.Design(self._game.design(options(**given)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self.to_toml() == other.to_toml()

    def __hash__(self) -> int:
        return hash(self.to_toml())

    def __reduce__(self) -> tuple[Any, ...]:
        return Game.parse, (self.to_toml(),)

    def __repr__(self) -> str:
        jumps = f"{len(self.ladders)} ladders, {len(self.snakes)} snakes"
        return f"<Game {self.name!r}: {self.squares} squares, {jumps}, dice {self.rules.dice}>"

    def _repr_svg_(self) -> str | None:
        return self.plot("board")._repr_svg_()


def _settings(changes: Mapping[str, object]) -> dict[str, str]:
    known = {*Game.__init__.__annotations__, "remove_jumps", "add_jumps"} - {"return"}
    for key in changes.keys() - known:
        raise TypeError(f"a game has no setting {key!r}; use one of {', '.join(sorted(known))}")
    given = options(**changes)
    if isinstance(changes.get("dice"), (list, tuple)):
        # In brackets, a single face cannot be taken for a number of sides.
        given["dice"] = f"[{given['dice']}]"
    return given
