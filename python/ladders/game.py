"""A board and its rules, with a method for each command."""

from __future__ import annotations

import inspect
import os
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property, partial
from typing import Any

from . import _core, _frames, records, results
from ._answers import Answer
from ._calls import options
from .chain import Chain, Rewards, by_name
from .pictures import Picture, Report

Jumps = Mapping[int, int] | Iterable[Sequence[int]] | str
Numbers = int | Iterable[int] | str
Pieces = int | str | Iterable[int | str | Iterable[int | str]]
File = str | os.PathLike[str]
Cards = str | Iterable[str | int]
Strategies = str | Sequence[str]
Dice = str | Iterable[int] | Mapping[int, int | float | Fraction]


class Game:
    """A board and its rules; immutable. Without arguments: 100 squares, no jumps and one die.

    `jumps`, or `ladders` and `snakes`, map first squares to last ones. `dice` is "d6", "2d6", a
    choice such as "d6 or d3", a list of faces or a dict of weights. `finish` is "exact",
    "overshoot", "bounce" or, for a ring, "wrap". `effects`, `dice_on` and `captions` map squares to
    text, as in `effects={12: "back 3"}`. A pandas series will do for any dict. The rest are the
    house rules, named as in a game file.

    Methods take `at` to ask about a piece that is now on that square, `fractions` for exact
    arithmetic, `seed` to repeat a run, `digits` for the figures that a result prints, and `threads`
    to use fewer than all cores. Choices are made by `strategy`: "best", "fastest", "greedy",
    "first" or "random", or in a race one for each player. With several `pieces`, `at` lists those
    of each player, as in `[[4, 8], [5, 6]]`, and the file `table` keeps a long solve for the next
    question. Methods release the GIL, stop on Ctrl-C, and raise `ValueError` on bad input.
    """

    def __init__(self, jumps: Jumps | None = None, **settings: Any) -> None:
        self._game = _core.Game().changed(_settings({"jumps": jumps, **settings}))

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
    def goose(cls, **changes: Any) -> Game:
        """The Game of the Goose."""
        return cls._of(_core.Game.built_in("goose", _settings(changes)))

    @classmethod
    def pig(cls, **changes: Any) -> Game:
        """Pig: a race to 100, in which a player rolls on at the risk of a 1."""
        return cls._of(_core.Game.built_in("pig", _settings(changes)))

    @classmethod
    def ur(cls, **changes: Any) -> Game:
        """The Royal Game of Ur, with seven pieces each."""
        return cls._of(_core.Game.built_in("ur", _settings(changes)))

    @classmethod
    def ludo(cls, **changes: Any) -> Game:
        """Ludo, with four pieces each for up to four players."""
        return cls._of(_core.Game.built_in("ludo", _settings(changes)))

    @classmethod
    def monopoly(cls, **changes: Any) -> Game:
        """The moves of Monopoly round its ring, without the money."""
        return cls._of(_core.Game.built_in("monopoly", _settings(changes)))

    @classmethod
    def load(cls, file: File, **changes: Any) -> Game:
        """Reads TOML, JSON or a table of jumps, with any `changes` as for `replace`."""
        return cls._of(_core.Game.load(os.fspath(file), _settings(changes)))

    @classmethod
    def parse(cls, text: str, format: str = "toml") -> Game:
        """Reads the text of a game file: "toml", "json" or "table"."""
        return cls._of(_core.Game.parse(text, format))

    def replace(self, **changes: Any) -> Game:
        """A copy with other settings. `None` keeps one, and `UNSET` restores its default."""
        return self._of(self._game.changed(_settings(changes)))

    def to_toml(self) -> str:
        """The text of a game file."""
        return self._game.to_toml()

    def save(self, file: File) -> None:
        """Writes a TOML game file, but not over a game that has comments or is in another form."""
        _core.save_game(file, self._game)

    @cached_property
    def _data(self) -> Any:
        return self._game.data(records)

    @property
    def name(self) -> str:
        """Empty if the game has none."""
        return str(self._data.name)

    @property
    def squares(self) -> int:
        """The last square; of a ring, how many it has."""
        return int(self._data.squares)

    @property
    def start(self) -> int:
        """Where a piece begins."""
        return int(self._data.start)

    @property
    def columns(self) -> int:
        """Squares in a row, for drawing; with `paths` or on a ring, the cells across the board."""
        return int(self._data.get("columns") or len(self.show().grid[0]))

    @property
    def paths(self) -> list[str]:
        """The cells of each path; empty for a zigzag."""
        return list(self._data.get("paths", []))

    @property
    def safe(self) -> list[int]:
        """The squares on which no piece is bumped."""
        return [int(square) for square in self._data.get("safe", [])]

    @property
    def guarded(self) -> list[int]:
        """The squares on which a piece keeps other players out."""
        return [int(square) for square in self._data.get("guarded", [])]

    @property
    def ladders(self) -> dict[int, int]:
        """From the foot of each ladder to its top."""
        return {int(first): last for first, last in self._data.ladders.items()}

    @property
    def snakes(self) -> dict[int, int]:
        """From the head of each snake to its tail."""
        return {int(first): last for first, last in self._data.snakes.items()}

    @property
    def jumps(self) -> dict[int, int]:
        """The ladders and the snakes together, by rising first square."""
        return dict(sorted((self.ladders | self.snakes).items()))

    @property
    def effects(self) -> dict[int, str]:
        """By square, what happens to a piece that moves onto it."""
        return self._by_square("effects")

    @property
    def dice_on(self) -> dict[int, str]:
        """By square, the other dice that are rolled from it."""
        return self._by_square("dice_on")

    @property
    def captions(self) -> dict[int, str]:
        """By square, its text in pictures."""
        return self._by_square("captions")

    @property
    def groups(self) -> dict[str, list[int]]:
        """By name, the squares of each group."""
        return {name: squares.tolist() for name, squares in self._data.get("groups", {}).items()}

    @property
    def colours(self) -> list[str]:
        """The colours that the squares take in turn."""
        return list(self._data.get("colours", []))

    @property
    def shape(self) -> str | None:
        """How the squares are drawn, if the game says."""
        return str(self._data.shape) if "shape" in self._data else None

    def _by_square(self, key: str) -> dict[int, str]:
        return {int(square): text for square, text in self._data.get(key, {}).items()}

    @property
    def rules(self) -> records.Record:
        """The dice, the finish, and the house rules that are set."""
        return records.Record(self._data.rules)

    def show(self) -> results.BoardView[Game]:
        """The board as a grid."""
        return results.BoardView(self._run("show", {}), Game._of)

    def play(
        self,
        *,
        seed: int | None = None,
        rolls: Numbers | None = None,
        drawn: Cards | None = None,
        max_turns: int | None = None,
        at: Pieces | None = None,
        players: int | None = None,
        strategy: Strategies | None = None,
        table: File | None = None,
        threads: int | None = None,
    ) -> results.Playthrough[Game]:
        """One game, or one race of `players`: at random, or with the `rolls` or cards `drawn`."""
        return results.Playthrough(self._run("play", locals()), Game._of)

    def simulate(
        self,
        games: float | None = None,
        *,
        seed: int | None = None,
        max_turns: float | None = None,
        at: Pieces | None = None,
        fractions: bool = False,
        strategy: Strategies | None = None,
        digits: int | None = None,
        threads: int | None = None,
    ) -> results.Simulation[Game]:
        """Plays `games` games (100,000), each for at most `max_turns` (a million)."""
        return results.Simulation(self._run("simulate", locals()), Game._of)

    def analyze(
        self,
        *,
        only: str | Iterable[str] | None = None,
        rewards: Rewards | None = None,
        at: Pieces | None = None,
        fractions: bool = False,
        strategy: Strategies | None = None,
        digits: int | None = None,
        threads: int | None = None,
    ) -> results.Analysis[Game]:
        """Solves the game. `only` picks from moments, shape, shortest, jumps and squares. A
        ring gives its long run, and the mean of any `rewards` by square."""
        rewards = by_name(rewards, lambda: range(self.squares), "rewards")
        return results.Analysis(self._run("analyze", locals()), Game._of)

    def distribution(
        self,
        turns: Numbers | None = None,
        *,
        at: Pieces | None = None,
        fractions: bool = False,
        strategy: Strategies | None = None,
        digits: int | None = None,
        threads: int | None = None,
    ) -> results.Distribution[Game]:
        """The chance of each length in `turns`, or of all until under 1e-9 is left."""
        return results.Distribution(self._run("distribution", locals()), Game._of)

    def position(
        self,
        turn: float,
        *,
        at: int | str | None = None,
        fractions: bool = False,
        strategy: Strategies | None = None,
        digits: int | None = None,
        threads: int | None = None,
    ) -> results.Position[Game]:
        """Where the piece is after `turn` turns."""
        return results.Position(self._run("position", locals()), Game._of)

    def matrix(
        self,
        power: float = 1,
        *,
        rows: Numbers | None = None,
        all_squares: bool = False,
        fundamental: bool = False,
        fractions: bool = False,
        strategy: Strategies | None = None,
        digits: int | None = None,
        threads: int | None = None,
    ) -> results.TransitionMatrix[Game]:
        """The transition matrix for `power` turns, or just its `rows` for some squares. The
        `fundamental` matrix has the expected turns begun in each state, from each."""
        return results.TransitionMatrix(self._run("matrix", locals()), Game._of)

    def chain(self, *, strategy: Strategies | None = None) -> Chain:
        """The exact matrix of one turn as a `Chain`, which starts where the game does. Its states
        go by their squares, and "end" names the last."""
        return Chain._of(self._game.chain(options({"strategy": strategy})))

    def spectrum(
        self,
        *,
        digits: int = 15,
        vectors: int | str = 0,
        fractions: bool = False,
        strategy: Strategies | None = None,
        threads: int | None = None,
    ) -> results.Spectrum[Game]:
        """Stationary distributions, and eigenvalues to `digits` proven digits, with the
        eigenvectors of the first `vectors` of them, or "all"."""
        return results.Spectrum(self._run("spectrum", locals()), Game._of)

    def race(
        self,
        players: int | None = None,
        *,
        at: Pieces | None = None,
        games: float | None = None,
        seed: int | None = None,
        max_turns: float | None = None,
        fractions: bool = False,
        leads: bool = False,
        turn_seconds: float | None = None,
        strategy: Strategies | None = None,
        table: File | None = None,
        digits: int | None = None,
        threads: int | None = None,
    ) -> results.Race[Game]:
        """Who wins among `players` (2), or among pieces now `at` some squares. With `games`, races
        are played and not solved, and `leads` counts lead changes and comebacks."""
        return results.Race(self._run("race", locals()), Game._of)

    def strategy(
        self,
        players: int | None = None,
        *,
        at: Pieces | None = None,
        rolled: Numbers | None = None,
        drawn: Cards | None = None,
        began: int | None = None,
        fractions: bool = False,
        table: File | None = None,
        digits: int | None = None,
        threads: int | None = None,
    ) -> results.BestStrategy[Game]:
        """The best way to make the game's choices, and what it is worth: for speed alone, and to
        win with two `players`. `at=(76, 78)` gives advice to the one on 76, who may have `rolled`
        or `drawn` already, or be in a turn that `began` on another square."""
        return results.BestStrategy(self._run("strategy", locals()), Game._of)

    def plot(
        self,
        kind: str = "board",
        *others: Game,
        title: str | None = None,
        paper: str | None = None,
        page: int | None = None,
        theme: str | None = None,
        turn: Numbers | None = None,
        values: Mapping[int, float] | Iterable[float] | str | None = None,
        vary: str | None = None,
        scale: str | None = None,
        range: tuple[float, float] | None = None,
        image: File | None = None,
        extent: Sequence[float] | None = None,
        games: float | None = None,
        seed: int | None = None,
        at: Pieces | None = None,
        players: int | None = None,
        strategy: Strategies | None = None,
        table: File | None = None,
        threads: int | None = None,
    ) -> Picture:
        """A board, heatmap, visits, remaining, length, cumulative, convergence, jumps, race,
        strategy, matrix or spectrum picture. A heatmap of several turns is an animation; one of
        your own `values` takes a dict by square, or a value for each square from 0. Length and
        cumulative also draw `others`, or the changes of `vary`. A board may fill `paper` "a4", "a3"
        or "letter", in the `theme` "classic", "bold" or "mono"; `page` 2 is to cut out."""
        given = options({**locals(), "others": None, "values": _values_by_square(self, values)})
        if not all(isinstance(other, Game) for other in others):
            raise TypeError("after the kind, plot takes only games; give options by their names")
        return Picture(
            partial(_draw, self._game, given, [other._game for other in others]),
            "gif" if _is_several(given.get("turn")) else "svg",
            image,
        )

    def report(
        self,
        *,
        games: float | None = None,
        seed: int | None = None,
        strategy: Strategies | None = None,
        table: File | None = None,
        threads: int | None = None,
    ) -> Report:
        """The game's whole story as one web page."""
        return Report(self._run("report", locals()).file("html").decode())

    def sweep(
        self,
        vary: str,
        *,
        turn_seconds: float | None = None,
        fractions: bool = False,
        strategy: Strategies | None = None,
        digits: int | None = None,
        threads: int | None = None,
    ) -> results.Sweep[Game]:
        """What one change does: `vary` is "dice=d2..d20", "players=2..6", "finish", "start",
        "remove" or "add"; "add=79:" has the jumps from one square, and "add=:81" those to one."""
        return results.Sweep(self._run("sweep", locals()), Game._of)

    def design(
        self,
        mean: float | None = None,
        stddev: float | None = None,
        *,
        players: int | None = None,
        minutes: float | None = None,
        turn_seconds: float | None = None,
        quantile: tuple[float, int] | str | None = None,
        layout: str | None = None,
        place: str | None = None,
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
        strategy: Strategies | None = None,
        digits: int | None = None,
        threads: int | None = None,
    ) -> results.Design[Game]:
        """Searches for a board under this game's rules: with a given `mean` (or `minutes`) and
        `stddev`, with a `quantile` such as (0.9, 60) for 90% over within 60 turns, and with the
        lowest or highest "mean" or "stddev". With `players`, turns are those of all of them.
        `layout` is "tidy", or "any" for cruel boards too, and `place` is "jumps" or "effects". On
        Ctrl-C it returns the best so far."""
        return results.Design(self._run("design", locals()), Game._of)

    def _run(self, command: str, arguments: Mapping[str, object]) -> Answer:
        return Answer(self._game, command, arguments)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self.to_toml() == other.to_toml()

    def __hash__(self) -> int:
        return hash(self.to_toml())

    def __reduce__(self) -> tuple[Any, ...]:
        return Game.parse, (self.to_toml(),)

    def __repr__(self) -> str:
        jumps = f"{len(self.ladders)} ladders, {len(self.snakes)} snakes"
        if self.effects:
            jumps += f", {len(self.effects)} effects"
        mover = "cards" if "cards" in self.rules else "dice"
        return f"<Game {self.name!r}: {self.squares} squares, {jumps}, {mover} {self.rules[mover]}>"

    def _repr_svg_(self) -> str | None:
        return self.plot("board")._repr_svg_()


def _draw(
    game: _core.Game, given: dict[str, object], others: list[_core.Game], format: str
) -> bytes:
    return game.run("plot", given, format, others).write(format, None, False)


def _values_by_square(game: Game, values: Any) -> object:
    """A mapping, from anything that says beyond doubt which square each value is for."""
    if values is None or isinstance(values, str):
        return values
    last = game.squares - (game.rules.finish == "wrap")
    if _frames.is_series(values):
        if _frames.has_default_index(values) and len(values) != last + 1:
            raise _frames.refusal(
                "values",
                'this series is not by square; give it that index, as set_index("square") does',
            )
        values = _frames.by_index(values, "values")
    if hasattr(values, "items"):
        return {"waiting" if square is None else square: value for square, value in values.items()}
    listed = list(values)
    if len(listed) == last + 1:
        return dict(enumerate(listed))
    # As many values as states may be by state, and not from square 1.
    if len(listed) == last == game.squares != len(game.matrix(0).states):
        return dict(enumerate(listed, 1))
    raise _core.InputError(
        f"values=: there are {len(listed)} for squares 0 to {last}; give one for each, or "
        "a dict such as dict(zip(table.square, values))"
    )


def _is_several(turns: object) -> bool:
    if isinstance(turns, str):
        return ".." in turns or "," in turns
    return isinstance(turns, list) and len(turns) > 1


_SETTINGS = dict(_core.settings())


def _from_pandas(key: str, value: Any) -> object:
    """Where a setting takes a dict, a series is read by its index."""
    if _frames.is_frame(value):
        raise _frames.refusal(key, "a data frame is not read; give a series, a dict or a list")
    if key == "dice_on" and (isinstance(value, Mapping) or _frames.is_series(value)):
        by_square = _frames.by_index(value, key) if _frames.is_series(value) else value
        return {square: _dice(key, dice) for square, dice in by_square.items()}
    if key in ("dice", "cards"):
        return _dice(key, value)
    if not _frames.is_series(value):
        return value
    # Jumps may also be a list of pairs.
    are_jumps = key in ("jumps", "ladders", "snakes", "add_jumps") and value.dtype.kind in "iuf"
    return _frames.by_index(value, key) if are_jumps or key in ("effects", "captions") else value


def _dice(key: str, dice: object) -> object:
    if not _frames.is_series(dice):
        return dice
    if _frames.has_default_index(dice):
        raise _frames.refusal(
            key,
            "this series may list the faces, or the weights of the faces from 0; use its tolist() "
            "for the one, or its to_dict() for the other",
        )
    return _frames.by_index(dice, key)


def _settings(changes: Mapping[str, object]) -> dict[str, object]:
    for key in changes.keys() - _SETTINGS.keys():
        raise TypeError(f"a game has no setting {key!r}; use one of {', '.join(sorted(_SETTINGS))}")
    return options({key: _from_pandas(key, value) for key, value in changes.items()})


def _document_settings() -> None:
    """Lists the library's settings in `help(Game)`, and for completion in a notebook."""
    signature = inspect.signature(Game.__init__)
    self, jumps, _ = signature.parameters.values()
    keywords = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None)
        for name in _SETTINGS
        if name != jumps.name
    ]
    vars(Game.__init__)["__signature__"] = signature.replace(parameters=[self, jumps, *keywords])
    Game.__init__.__doc__ = "\n".join(f"{name}: {text}" for name, text in _SETTINGS.items())


_document_settings()
