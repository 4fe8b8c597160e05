"""What only a real process shows: terminals, signals, files that others read, and huge boards."""

import os
import pty
import resource
import signal
import subprocess
import sys
import time
from xml.etree import ElementTree

import pytest
from PIL import Image

import boards


def interrupt_at_progress_bar(program, *words):
    """Runs with standard error on a terminal, and presses Ctrl-C once the bar shows."""
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm"}
    with subprocess.Popen(
        [program.path, *words], stdout=subprocess.PIPE, stderr=theirs, env=environment, text=True
    ) as process:
        os.close(theirs)
        shown = b""
        while b"%" not in shown:
            shown += os.read(ours, 100)
        process.send_signal(signal.SIGINT)
        output = process.stdout.read()
    os.close(ours)
    return process.returncode, output


def test_ctrl_c_stops_a_simulation(program):
    assert interrupt_at_progress_bar(program, "simulate", "--games=1e13") == (-signal.SIGINT, "")


def test_ctrl_c_ends_a_design_with_its_best_board(program):
    status, output = interrupt_at_progress_bar(program, "design", "--mean=1e9", "--snake-count=1")
    assert status == 0
    assert "Target missed" in output


@pytest.mark.parametrize("no_color, is_colored", [("", True), ("1", False)])
def test_colour_only_on_a_terminal_that_wants_it(program, no_color, is_colored):
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": no_color}
    subprocess.run([program.path, "play", "--rolls=1"], stdout=theirs, env=environment, check=True)
    assert (b"\x1b[" in os.read(ours, 4096)) == is_colored
    assert "\x1b" not in program.run("play", "--rolls=1").stdout


def test_failed_write_is_status_one(program):
    with open("/dev/full", "w") as full:
        assert subprocess.run([program.path, "show"], stdout=full).returncode == 1


@pytest.mark.parametrize(
    "name", ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1", "link", "/dev/fd/2"]
)
@pytest.mark.parametrize("mode", ["a", "w"])
def test_output_to_an_open_stream_goes_on_where_it_stands(program, name, mode):
    (program.folder / "link").symlink_to("/dev/stdout")
    with open(program.folder / "log", mode) as log:
        print("before", file=log, flush=True)
        command = [program.path, "show", "-o", name]
        subprocess.run(command, cwd=program.folder, stdout=log, stderr=log, check=True)
        print("after", file=log)
    assert (program.folder / "log").read_text() == f"before\n{program.run('show').stdout}after\n"


@pytest.mark.parametrize("name", ["board.csv", "/dev/stdin"])
def test_output_never_replaces_standard_input(program, name):
    board = program.folder / "board.csv"
    board.write_text("3,40\n")
    with open(board) as given:
        command = [program.path, "analyze", "-", "--input-format=table", "-o", name]
        assert subprocess.run(command, cwd=program.folder, stdin=given).returncode == 2
    assert board.read_text() == "3,40\n"


def signal_while_writing(program, number, disposition):
    """Sends a signal to a command that has begun to write a large file, and then ends it."""

    def prepare():
        signal.signal(number, disposition)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    command = [program.path, "matrix", "empty", "--squares=9000", "-o", "out.csv"]
    with subprocess.Popen(command, cwd=program.folder, preexec_fn=prepare) as process:
        while process.poll() is None and not any(program.folder.glob(".*.part")):
            time.sleep(0.001)
        process.send_signal(number)
        if disposition == signal.SIG_IGN:
            process.terminate()
    return -process.returncode


@pytest.mark.parametrize("name", ["HUP", "INT", "QUIT", "TERM", "ALRM", "USR1", "XCPU", "ABRT"])
def test_a_signal_leaves_no_half_written_file(program, name):
    number = signal.Signals[f"SIG{name}"]
    assert signal_while_writing(program, number, signal.SIG_DFL) == number
    assert not any(program.folder.iterdir())


def test_nohup_is_respected(program):
    assert signal_while_writing(program, signal.SIGHUP, signal.SIG_IGN) == signal.SIGTERM


def run_limited(program, limit, size, *words):
    return subprocess.run(
        [program.path, *words],
        cwd=program.folder,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(limit, (size, size)),
    )


def test_a_limit_on_file_size_is_reported_and_leaves_no_file(program):
    done = run_limited(program, resource.RLIMIT_FSIZE, 1000, "analyze", "-o", "out.json")
    assert done.returncode == 1 and "cannot write 'out.json'" in done.stderr
    assert not any(program.folder.iterdir())


def test_running_out_of_memory_in_fractions_is_reported(program):
    words = "distribution empty --squares 10 --fractions --turns 1..40000".split()
    done = run_limited(program, resource.RLIMIT_DATA, 60 << 20, *words)
    assert done.returncode == 1
    assert done.stderr == "ladders: out of memory; ask for less, or use a smaller game\n"


@pytest.mark.parametrize(
    "call",
    [
        "ladders.Game(squares=10).distribution(range(40_000), fractions=True)",
        "ladders.Game(squares=9000, snakes={8990: 5}).analyze(only='moments', fractions=True)",
    ],
)
def test_python_survives_running_out_of_memory_in_fractions(call):
    script = f"""
import resource, ladders
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + (40 << 20),) * 2)
for _ in range(2):
    try:
        {call}
    except MemoryError:
        print(ladders.Game(squares=10).distribution(2, fractions=True).rows[0].probability)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "1/12\n1/12\n"


@pytest.mark.parametrize("megabytes", [120, 135, 215, 250])
def test_drawing_under_a_limit_on_addresses_never_aborts(program, megabytes):
    words = "plot heatmap --turn 1..3 --threads 8 -o a.gif".split()
    done = run_limited(program, resource.RLIMIT_AS, megabytes * 1_024_000, *words)
    assert done.returncode == 0 if megabytes == 250 else done.returncode >= 0, done.stderr


def test_a_solve_that_needs_too_much_memory_is_refused_with_a_way_out(program):
    limit = resource.RLIMIT_AS, 1_500_000_000
    done = run_limited(program, *limit, "race", "ur")
    assert done.returncode == 2
    assert "needs 2.7 GB of memory, and this machine has 1.5" in done.stderr
    assert "--strategy greedy" in done.stderr
    words = "race ur --strategy greedy --games 100 --threads 1".split()
    assert run_limited(program, *limit, *words).returncode == 0


def test_a_system_without_fonts_is_told_and_still_writes_svg(program, monkeypatch):
    settings = program.folder / "fonts.conf"
    settings.write_text("<fontconfig/>")
    monkeypatch.setenv("FONTCONFIG_FILE", str(settings))
    done = program.run("plot", "board", "-o", "board.png", check=False)
    assert done.returncode == 2 and "no font is installed" in done.stderr
    assert not (program.folder / "board.png").exists()
    assert program.run("plot", "board", "--format", "svg").stdout.endswith("</svg>\n")


def test_animation_has_a_frame_for_each_turn(program):
    program.run("plot", "heatmap", "--turn", "0..5", "-o", "game.gif")
    with Image.open(program.folder / "game.gif") as animation:
        first = animation.convert("RGB").tobytes()
        animation.seek(5)
        assert animation.n_frames == 6
        assert animation.convert("RGB").tobytes() != first


@pytest.mark.parametrize("extension", ["gif", "png", "jpg"])
def test_overlay_reads_pictures_and_refuses_cut_ones(program, extension):
    mine = program.folder / f"mine.{extension}"
    Image.effect_mandelbrot((600, 600), (-2, -2, 2, 2), 50).convert("RGB").save(mine)
    words = ["plot", "heatmap", "--turn=7", "--image", mine, "-o", "over.svg"]
    program.run(*words)
    assert ElementTree.parse(program.folder / "over.svg").find("{*}image") is not None
    mine.write_bytes(mine.read_bytes()[:-400])
    refused = program.run(*words, check=False)
    assert refused.returncode == 2
    assert refused.stderr.count("\n") == 1 and "damaged" in refused.stderr


@pytest.mark.parametrize(
    "kind, squares, mean, last_digit",
    [
        ("near", 100_000, 42854.8809, 1e-4),
        ("near", 1_000_000, 418765.18, 1e-2),
        ("far", 100_000, 73516.767, 1e-3),
        ("far", 1_000_000, 248460.43, 1e-2),
    ],
)
def test_huge_boards(program, kind, squares, mean, last_digit):
    (program.folder / "board.csv").write_text(boards.table(kind, squares))
    length = program.json("analyze", "board.csv", "--squares", squares, "--only=moments")["length"]
    assert length["mean"] == pytest.approx(mean, abs=last_digit / 2)
    assert length["error_bound"] <= 1e-8


def test_repeated_calls_do_not_grow_the_process():
    script = """
import resource, ladders
game = ladders.Game(squares=30, snakes={29: 2, 17: 4})
def peak_after(calls):
    for _ in range(calls):
        game.sweep("start", fractions=True, threads=2)
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(-peak_after(100) + peak_after(400))
"""
    kilobytes = int(subprocess.check_output([sys.executable, "-c", script]))
    assert kilobytes < 4000
