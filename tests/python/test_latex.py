"""What `--format latex` writes compiles, alone and within another document."""

import os
import shutil
import subprocess

import pytest

pytestmark = pytest.mark.skipif(
    "CONDA_PREFIX" in os.environ and not shutil.which("pdflatex"), reason="conda has no LaTeX"
)

NASTY = r'[x] *\end{document} 5% & $_#^~<>|"`{ Évé ß 蛇 🐍 שלום'
HOST = r"\documentclass{article}\begin{document}Before. \input{table} After.\end{document}"


def compiled(folder, name):
    """The log, once the file has compiled without an error."""
    done = subprocess.run(
        ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", name],
        cwd=folder,
        capture_output=True,
        text=True,
        errors="replace",
    )
    assert done.returncode == 0 and "Output written" in done.stdout, done.stdout
    return done.stdout


@pytest.mark.parametrize(
    "arguments",
    [
        ["matrix"],
        ["matrix", "goose", "--fundamental", "--digits", "3"],
        ["analyze", "--fractions", "--name", NASTY],
        ["analyze", "goose", "--enter-on", "7"],
        ["distribution", "--turns", "0..60,900", "--fractions"],
        ["position", "--turn", "700"],
        ["chain", "nasty.csv", "--each", "--fundamental", "--target", "end", "--walk", "5"],
        ["chain", "loop.csv", "--fundamental", "--from", "0:1/3,1:2/3", "--fractions"],
    ],
    ids=" ".join,
)
def test_it_compiles(program, arguments):
    label = '"' + NASTY.replace('"', '""') + '"'
    (program.folder / "nasty.csv").write_text(
        f"from,to,probability\n{label},{label},0.5\n{label},end,0.5\nend,end,1\n", encoding="utf-8"
    )
    (program.folder / "loop.csv").write_text("0,1\n1,0\n")
    subprocess.run([program.path, *arguments, "-o", "table.tex"], cwd=program.folder, check=True)
    assert "Overfull" not in compiled(program.folder, "table.tex")
    (program.folder / "host.tex").write_text(HOST.replace("After.", r"\typeout{Went on}"))
    assert "Went on" in compiled(program.folder, "host.tex")
