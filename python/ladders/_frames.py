"""What pandas's series and data frames stand for. pandas itself is never imported."""

from typing import Any

from ._core import InputError


def is_series(value: object) -> bool:
    return hasattr(value, "fillna") and hasattr(value, "index") and not is_frame(value)


def is_frame(value: object) -> bool:
    return hasattr(value, "fillna") and hasattr(value, "columns")


def has_default_index(series: Any) -> bool:
    """Whether its index only counts from 0, as when it was given none."""
    return getattr(series.index, "start", None) == 0 and series.index.step == 1


def refusal(option: str, reason: str) -> InputError:
    error = InputError(f"{option}=: {reason}")
    error.option = option
    return error


def by_index(series: Any, option: str) -> dict[Any, Any]:
    if series.index.has_duplicates:
        twice = series.index[series.index.duplicated()][0]
        raise refusal(option, f"the series has {twice} twice in its index; keep one")
    return dict(series.items())


def with_states_alone(frame: Any) -> Any:
    """Without the spare levels that hold one name, as `pivot_table(values=["n"])` adds."""
    for axis in (0, 1):
        side = frame.axes[axis]
        constant = [level for level in range(side.nlevels) if len(side.unique(level)) == 1]
        spare = max(side.nlevels - frame.axes[1 - axis].nlevels, 0)
        frame = frame.droplevel(constant[:spare], axis=axis)
    if frame.index.nlevels != frame.columns.nlevels and frame.shape[0] != frame.shape[1]:
        raise InputError(
            "one side of this frame has more levels than the other, so it holds several tables; "
            'select one, as in frame["n"] or frame.loc["n"]'
        )
    return frame


def corner(frame: Any) -> str:
    """The headings of both sides, as a file would have them over the labels of its rows."""
    if frame.index.name is None:
        return ""
    return f"{frame.index.name}\\{frame.columns.name or ''}".removesuffix("\\")
