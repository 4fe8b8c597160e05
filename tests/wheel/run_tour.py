"""Runs a notebook's cells without Jupyter, for scripts/check-wheel."""

import ast
import json
import platform
import sys
from pathlib import Path
from xml.etree import ElementTree

names = {}
pictures = 0
for cell in json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))["cells"]:
    if cell["cell_type"] != "code":
        continue
    code = ast.parse("".join(cell["source"]))
    last = code.body.pop().value
    exec(compile(code, "cell", "exec"), names)
    shown = eval(compile(ast.Expression(last), "cell", "eval"), names)
    if hasattr(shown, "_repr_svg_"):
        assert ElementTree.fromstring(shown._repr_svg_()).tag.endswith("svg")
        pictures += 1

assert pictures > 10 and round(names["analysis"].length.mean, 4) == 39.2251
assert str(names["spectrum"].decay_rate).startswith("0.9597470202")
assert platform.libc_ver() == ("glibc", "2.28")
loaded = {line.split()[-1] for line in Path("/proc/self/maps").read_text().splitlines()}
for library in ("flint", "gmp", "cairo", "pango-", "glib", "gd-", "hwy"):
    [path] = [path for path in loaded if f"/lib{library}" in path]
    assert "/ladders.libs/" in path, path
print(f"The tour ran, with {pictures} pictures.")
