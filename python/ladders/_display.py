"""Sets out the columns of a table, as text and as HTML, and a matrix as HTML."""

import html
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any

_MOST_ROWS = 120
_AT_EACH_END = 10
_WIDEST_CELL = 40
_GAP = "…"


def _cell(value: object) -> str:
    if isinstance(value, Fraction):
        # Python refuses to print an integer of thousands of digits.
        is_short = value.numerator.bit_length() + value.denominator.bit_length() < 3 * _WIDEST_CELL
        return str(value) if is_short else "≈" + _rounded(value)
    if isinstance(value, (float, complex)):
        return f"{value:.6g}"
    if isinstance(value, Sequence) and not isinstance(value, (str, list)):
        return f"({len(value)} rows)"
    text = " ".join("".join(c if c.isprintable() else " " for c in str(value)).split())
    return text if len(text) <= _WIDEST_CELL else text[: _WIDEST_CELL - 1] + _GAP


def _rounded(value: Fraction) -> str:
    return f"{Decimal(value.numerator) / value.denominator:.6g}"


def _lines(columns: Mapping[str, Any]) -> tuple[list[list[str]], str]:
    """The heading and the rows that are shown, and a line on the whole."""
    size = len(next(iter(columns.values()), ()))

    def rows(first: int, end: int) -> list[list[str]]:
        return [[_cell(cells.item(i)) for cells in columns.values()] for i in range(first, end)]

    if size <= _MOST_ROWS:
        shown = rows(0, size)
    else:
        shown = [*rows(0, _AT_EACH_END), [_GAP] * len(columns), *rows(size - _AT_EACH_END, size)]
    return [list(columns), *shown], f"{size:,} row{'' if size == 1 else 's'}"


def table_text(columns: Mapping[str, Any]) -> str:
    lines, total = _lines(columns)
    widths = [max(map(len, column)) for column in zip(*lines)]
    text = ["  ".join(cell.rjust(width) for cell, width in zip(line, widths)) for line in lines]
    return "\n".join([*text, f"({total})"])


def _cells_html(cells: Iterable[str], tag: str) -> str:
    return "".join(f"<{tag}>{html.escape(cell)}</{tag}>" for cell in cells)


def _html(heading: list[str], rows: Iterable[str], note: str) -> str:
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    # The classes keep a notebook from setting text between dollar signs as mathematics.
    return (
        '<table class="tex2jax_ignore mathjax_ignore">'
        f"<thead><tr>{_cells_html(heading, 'th')}</tr></thead><tbody>{body}</tbody></table>"
        f"<p>{note}</p>"
    )


def table_html(columns: Mapping[str, Any]) -> str:
    (heading, *rows), total = _lines(columns)
    return _html(heading, (_cells_html(cells, "td") for cells in rows), total)


def _abridged(states: list[int]) -> Sequence[int | None]:
    """None stands for those that are left out."""
    if len(states) <= _MOST_ROWS:
        return states
    return [*states[:_AT_EACH_END], None, *states[-_AT_EACH_END:]]


def matrix_html(
    names: list[str], rows: list[int], columns: list[int], entries: Mapping[tuple[int, int], object]
) -> str:
    """`names` are by state, and `entries` has those that are not 0."""

    def name(state: int | None) -> str:
        return _GAP if state is None else names[state]

    def entry(row: int | None, column: int | None) -> str:
        if row is None or column is None:
            return _GAP
        value = entries.get((row, column), "")
        return f"{value:.4g}" if isinstance(value, float) else _cell(value)

    shown = _abridged(columns)
    lines = (
        _cells_html([name(row)], "th") + _cells_html((entry(row, to) for to in shown), "td")
        for row in _abridged(rows)
    )
    note = f"{len(rows):,} by {len(columns):,}, from the square of a row to that of a column."
    return _html(["square", *map(name, shown)], lines, f"{note} An empty cell is 0.")
