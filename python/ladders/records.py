"""The containers in which results come back."""

from __future__ import annotations

import keyword
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, TypeVar, cast, overload

import numpy as np
from numpy.typing import NDArray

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
    NumPy array; and `pandas.DataFrame(table)` is a data frame."""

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

    def __repr__(self) -> str:
        return f"<Table of {len(self)} rows: {', '.join(self._columns)}>"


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
    if kinds in ({int}, {float}, {bool}):
        return np.array(items, dtype=kinds.pop())
    # Not `np.array`, which would make a table of items that are lists.
    return np.fromiter(items, dtype=object, count=len(items))
