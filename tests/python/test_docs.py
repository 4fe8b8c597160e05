"""Runs what the README, the manual and the example notebook show."""

import os
import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

ROOT = Path(__file__).resolve().parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
BLOCK = re.compile(r"^```(\w+)(?: title=(\S+))?\n(.*?)^```", re.MULTILINE | re.DOTALL)


def run_session(text, program):
    """Runs each `$` line. The lines under it must be among its output, in order."""
    path = f"{program.path.parent}{os.pathsep}{os.environ['PATH']}"
    for command, *expected in (
        part.splitlines() for part in re.split(r"^\$ ", text, flags=re.M)[1:]
    ):
        # The studio runs until it is stopped, and has tests of its own.
        if command.startswith(("scripts/test", "scripts/run studio")):
            continue
        done = subprocess.run(
            command.replace("scripts/run", "ladders"),
            shell=True,
            cwd=program.folder,
            env={**os.environ, "PATH": path},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        is_refusal = bool(expected) and expected[0].startswith("ladders: ")
        assert done.returncode in ((0, 2) if is_refusal else (0,)), f"{command}\n{done.stdout}"
        output = iter(done.stdout.splitlines())
        for line in expected:
            assert (
                line.strip() in ("", "...") or line in output
            ), f"{command}\n{line}\n{done.stdout}"


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), flags=re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_page_is_true(page, program):
    text = page.read_text(encoding="utf-8")
    script = ""
    for language, title, body in BLOCK.findall(text):
        if title:
            (program.folder / title).write_text(body, encoding="utf-8")
        elif language == "console":
            run_session(body, program)
        elif language == "python":
            script += body
    subprocess.run([sys.executable, "-c", script], cwd=program.folder, check=True)
    for file, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", text):
        target = page.parent / file if file else page
        assert target.exists() and (not anchor or anchor in anchors_of(target)), (file, anchor)


@pytest.mark.parametrize("game", sorted(ROOT.glob("examples/*.toml")), ids=lambda game: game.name)
def test_example_game_is_sure_to_end(game, program):
    assert program.json("analyze", str(game))["finish_probability"] == 1


def test_notebook_runs(tmp_path):
    notebook = nbformat.read(ROOT / "examples" / "tour.ipynb", as_version=4)
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert any("image/svg+xml" in output.get("data", {}) for output in outputs)
    assert "39.2251" in str(outputs)
