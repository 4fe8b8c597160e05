"""The containers in which results come back."""

from __future__ import annotations

import keyword
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any, TypeVar, cast, overload

import numpy as np
from numpy.typing import NDArray

from . import _display

Array = NDArray[Any]


def _attribute(key: str) -> str:
    return f"{key}_" if keyword.iskeyword(key) else key


class Record(dict[str, Any]):
    """A dict whose keys are attributes too; `from` and `class` are `from_` and `class_`."""

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name.removesuffix("_")]
        except KeyError:
            raise AttributeError(f"there is no {name!r} here, only {', '.join(self)}") from None

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *map(_attribute, self)]


Row = TypeVar("Row", bound=Record)


class Table(Sequence[Row]):
    """Rows of equal keys. `table[0]` is a row; `table.uses` or `table["uses"]` is a column, as a
    NumPy array; `table.by_square[52]` is the row of a square; and `pandas.DataFrame(table)` is a
    data frame."""

    def __init__(self, columns: dict[str, Array]) -> None:
        self._columns = columns
        # As instance attributes, so that the column `count` hides the method of that name.
        vars(self).update({_attribute(name): column for name, column in columns.items()})

    def __getattr__(self, name: str) -> Array:
        raise AttributeError(f"this table has no column {name!r}")

    def __len__(self) -> int:
        return len(next(iter(self._columns.values())))

    @overload
    def __getitem__(self, key: int) -> Row:
        ...

    @overload
    def __getitem__(self, key: slice) -> Table[Row]:
        ...

    @overload
    def __getitem__(self, key: str) -> Array:
        ...

    def __getitem__(self, key: int | slice | str) -> Row | Table[Row] | Array:
        if isinstance(key, str):
            return self._columns[key]
        if isinstance(key, slice):
            return Table({name: column[key] for name, column in self._columns.items()})
        return cast(Row, Record({name: cells.item(key) for name, cells in self._columns.items()}))

    @cached_property
    def by_square(self) -> Mapping[int | None, Row]:
        """The rows by their square, or a jump's by its first; `None` is for waiting to enter."""
        return _SquareIndex(self)

    def __repr__(self) -> str:
        return _display.table_text(self._columns)

    def _repr_html_(self) -> str:
        return _display.table_html(self._columns)


class _SquareIndex(Mapping[int | None, Row]):
    def __init__(self, table: Table[Row]) -> None:
        columns = table._columns
        squares = columns.get("square", columns.get("from"))
        if squares is None:
            raise TypeError(f"this is no table of squares; its columns are {', '.join(columns)}")
        # A piece that owes missed turns, or is in jail, has a row of its own besides its square's.
        owed = np.zeros(len(squares))
        for name in ("wait", "jail", "in_jail"):
            if name in columns and columns[name].dtype.kind in "bi":
                owed += columns[name]
        places = [(square, row) for row, square in enumerate(squares.tolist()) if not owed[row]]
        self._table = table
        self._rows: dict[int | None, int] = dict(places)
        if len(self._rows) < len(places):
            raise TypeError("a square has several rows in this table; filter it by that column")

    def __getitem__(self, square: int | None) -> Row:
        if square not in self._rows:
            raise KeyError(f"square {square!r} has no row, as when a jump leaves no piece on it")
        return self._table[self._rows[square]]

    def __iter__(self) -> Iterator[int | None]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def __repr__(self) -> str:
        return repr(self._table)


class RecordList(list[Record]):
    """A list of rows that has columns too, as a `Table` has. Those are of the keys in every row."""

    def _table(self) -> Table[Record]:
        keys = [key for key in (self[0] if self else ()) if all(key in row for row in self)]
        return table(keys, [[row[key] for row in self] for key in keys])

    def __getattr__(self, name: str) -> Array:
        if name.startswith("_"):
            raise AttributeError(name)
        return cast(Array, getattr(self._table(), name))

    def __getitem__(self, key: Any) -> Any:
        return self._table()[key] if isinstance(key, str) else super().__getitem__(key)

    def __repr__(self) -> str:
        return repr(self._table())

    def _repr_html_(self) -> str:
        return self._table()._repr_html_()


def record(fields: dict[str, Any]) -> Record:
    return Record(fields)


def table(names: list[str], columns: list[list[Any]]) -> Table[Record]:
    return Table({name: _array(column) for name, column in zip(names, columns)})


def vector(items: list[Any]) -> Array | list[Any]:
    """An array if the items are numbers, and otherwise the list."""
    is_numeric = bool(items) and isinstance(items[0], (int, float, Fraction, type(None)))
    return _array(items) if is_numeric else items


def _array(items: list[Any]) -> Array:
    kinds = set(map(type, items))
    if kinds in ({int}, {float}, {bool}, {complex}):
        return np.array(items, dtype=kinds.pop())
    # Not `np.array`, which would make a table of items that are lists.
    array = np.empty(len(items), dtype=object)
    for place, item in enumerate(items):
        array[place] = item
    return array
