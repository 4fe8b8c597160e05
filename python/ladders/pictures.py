"""Pictures and reports, which show themselves in Jupyter."""

import base64
import html
import os
from collections.abc import Callable
from pathlib import Path

from . import _core


class Picture:
    """A plot. It is drawn in each format when that is first asked for."""

    # A pickle from 0.2.0 has none.
    _image: str | os.PathLike[str] | None = None

    def __init__(
        self,
        draw: Callable[[str], bytes],
        format: str = "svg",
        image: str | os.PathLike[str] | None = None,
    ) -> None:
        self._image = image
        self._draw = draw
        self._format = format
        self._drawn = {format: draw(format)}

    def to_bytes(self, format: str = "png") -> bytes:
        """The contents of a `png`, `svg`, `pdf` or `gif` file."""
        if format not in self._drawn:
            self._drawn[format] = self._draw(format)
        return self._drawn[format]

    def save(self, file: str | os.PathLike[str]) -> None:
        """Writes a file, in the format of its extension."""
        path = Path(file)
        data = self.to_bytes(path.suffix.removeprefix(".").lower())
        if self._image is not None and path.resolve() == Path(self._image).resolve():
            raise _core.InputError(
                f"'{path}' is the image= of this picture, and would be overwritten; "
                "choose another name"
            )
        _core.save_bytes(path, data)

    def _repr_svg_(self) -> str | None:
        return self.to_bytes("svg").decode() if self._format == "svg" else None

    def _repr_html_(self) -> str | None:
        if self._format != "gif":
            return None
        source = base64.b64encode(self.to_bytes("gif")).decode()
        return f'<img alt="An animated heatmap" src="data:image/gif;base64,{source}">'


class Report:
    """A self-contained web page, whose text is `html`."""

    def __init__(self, page: str) -> None:
        self.html = page

    def save(self, file: str | os.PathLike[str] | None = None) -> None:
        """Writes the page: by default to `report.html`, unless that is somebody's own work."""
        _core.save_report(file, self.html.encode())

    def _repr_html_(self) -> str:
        return (
            f'<iframe title="Report" sandbox="allow-scripts" srcdoc="{html.escape(self.html)}" '
            'style="width: 100%; height: 40rem; border: 0"></iframe>'
        )
