"""No way of saving loses a file: neither to a full disk, nor by replacing somebody's work."""

import resource
import subprocess
import sys
from pathlib import Path

import pytest

import ladders

SMALL = ladders.Game(squares=6, jumps={2: 4})


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(ladders.__file__).absolute().parents[1]))
    monkeypatch.chdir(tmp_path)


def folder_contents():
    return {file.name: file.read_bytes() for file in Path().iterdir()}


def run_with_room_for(size, *command):
    """No file can grow past this size, as on a disk that is nearly full."""
    return subprocess.run(
        command,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
    )


def test_a_chain_and_its_labels_are_replaced_together_or_not_at_all(program):
    words = ["matrix", "empty", "--dice=d1", "-o", "x.tra"]
    program.run(*words)
    room = Path("x.tra").stat().st_size
    assert Path("x.lab").stat().st_size > room
    program.run("matrix", "-o", "x.tra")
    before = folder_contents()
    assert "cannot write 'x.lab'" in run_with_room_for(room, program.path, *words).stderr
    script = "import ladders; ladders.Game(dice='d1').matrix().export('x.tra', 'prism')"
    assert "too large: 'x.lab'" in run_with_room_for(room, sys.executable, "-Bc", script).stderr
    assert folder_contents() == before


@pytest.mark.parametrize(
    "call", ["save('old.toml')", "plot().save('old.svg')", "report(games=10).save('old.html')"]
)
def test_a_full_disk_leaves_the_old_file(call):
    for name in ("old.toml", "old.svg", "old.html"):
        Path(name).write_text("squares = 9\n")
    before = folder_contents()
    script = f"import ladders; ladders.Game(squares=6).{call}"
    assert "OSError" in run_with_room_for(5, sys.executable, "-Bc", script).stderr
    assert folder_contents() == before


def test_saving_goes_through_a_link_and_keeps_the_permissions():
    Path("real.toml").write_text("not a game")
    Path("real.toml").chmod(0o600)
    Path("link.toml").symlink_to("real.toml")
    for game in (SMALL, SMALL.replace(name="#2"), SMALL):
        game.save("link.toml")
        assert ladders.Game.load("real.toml") == game
    assert Path("real.toml").stat().st_mode & 0o777 == 0o600
    with pytest.raises(FileNotFoundError, match="no/such.toml"):
        SMALL.save("no/such.toml")


@pytest.mark.parametrize(
    "name, text, cause",
    [("g.csv", "3,40\n", "another form"), ("g.toml", "squares = 50 # lid\n", "has comments")],
)
def test_a_game_is_not_saved_over_more_than_it_holds(name, text, cause):
    Path(name).write_text(text)
    Path("link").symlink_to(name)
    for target in (name, "link"):
        with pytest.raises(ladders.InputError, match=cause):
            ladders.Game.load(name).save(target)
    assert Path(name).read_text() == text


def test_files_that_nobody_named_are_replaced_only_if_ladders_wrote_them():
    report, matrix = SMALL.report(games=10), SMALL.matrix()
    for _ in range(2):
        report.save()
        matrix.export("x.tra", "storm")
    Path("report.html").write_text("Mine")
    Path("x.lab").write_text("Mine")
    before = folder_contents()
    with pytest.raises(ladders.InputError, match="not a report as Ladders wrote it"):
        report.save()
    with pytest.raises(ladders.InputError, match="labels would overwrite 'x.lab'"):
        matrix.export("x.tra", "prism")
    with pytest.raises(ladders.InputError, match="the name that the labels need"):
        matrix.export("y.lab", "prism")
    assert folder_contents() == before
    report.save("report.html")
    assert Path("report.html").read_text() == report.html


def test_a_heatmap_is_not_saved_over_its_own_photograph():
    SMALL.plot().save("photo.png")
    before = folder_contents()
    with pytest.raises(ladders.InputError, match="would be overwritten"):
        SMALL.plot("heatmap", turn=1, image="photo.png").save("./photo.png")
    assert folder_contents() == before
