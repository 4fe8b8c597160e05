"""The studio as one file: its engine, its pictures and its printed sheet."""

import base64
import io
import json
import re
import subprocess

import numpy as np
import pytest
from PIL import Image
from studio_page import SINGLE_PAGE
from test_studio_server import Client

pytestmark = pytest.mark.single_page

ASK = """return studio.host.send("ask", arguments[0])
    .then(async ({ status, content }) => [status, await content.text()])"""
GAMES = {
    "classic": {"built_in": "classic"},
    "goose": {"built_in": "goose"},
    "traps": {"built_in": "classic", "game": {"dice": "2d6", "occupied": "swap"}},
    "three sixes": {
        "built_in": "hasbro",
        "game": {"roll_again": 6, "streak_limit": 3, "streak_penalty": "undo", "enter_on": 1},
    },
    "choices": {"built_in": "classic", "game": {"dice": "d6 or d3", "occupied": "bump"}},
    "effects": {"game": {"squares": 30, "pick": 2, "effects": "7: miss 2; 12: back 3:1, go 20:2"}},
    "astronomical": {"game": {"squares": 400, "jumps": {n: 1 for n in range(10, 400) if n % 6}}},
}
QUESTIONS = [
    {"command": "show", "format": "toml"},
    {"command": "analyze"},
    {"command": "distribution", "options": {"turns": [7, 100, 10**12]}},
    {"command": "position", "options": {"turn": 7}},
    {"command": "strategy"},
    {"command": "race", "options": {"players": 2}},
    {"command": "play", "options": {"players": 3, "max_turns": 100, "seed": 2**53 - 1}},
    {"command": "sweep", "options": {"vary": "add=3:"}},
    {"command": "plot", "format": "svg", "options": {"kind": "board", "paper": "a4"}},
    {"command": "plot", "format": "svg", "options": {"kind": "visits"}},
]


def assert_close(found, expected, place):
    """Rounding differs with the library of mathematics, and the bounds that count it do too."""
    if isinstance(expected, dict):
        assert list(found) == list(expected), place
        for key in expected:
            if not key.endswith("error_bound"):
                assert_close(found[key], expected[key], f"{place}.{key}")
    elif isinstance(expected, list):
        assert len(found) == len(expected), place
        for pair in zip(found, expected):
            assert_close(*pair, place)
    else:
        assert found == pytest.approx(expected, rel=1e-9, abs=1e-12), place


@pytest.mark.parametrize("name", GAMES)
def test_its_answers_are_those_of_the_server(page, start_studio, name):
    server = Client(start_studio().address)
    played = {"command": "race", "options": {"players": 4, "games": 2000, "seed": 1}}
    for question in QUESTIONS + [played] * (name != "astronomical"):
        body = json.loads(json.dumps({**GAMES[name], **question}))
        status, text = page.run(ASK, body)
        expected = server.request("POST", server.address.path + "ask", json.dumps(body))
        assert status == expected[0], (question, text)
        if "format" in question:
            assert text == expected[1].decode(), question
        else:
            assert_close(json.loads(text), json.loads(expected[1]), question["command"])


def test_it_is_one_small_file_that_asks_for_nothing(page):
    page.expect("seats", "Player 1")
    page.download("Full report")
    report = page.saved_file("classic-report.html").decode()
    assert "left out, as they need exact algebra" in report and "39.23" in report
    assert page.requests() == [SINGLE_PAGE.as_uri()]
    assert SINGLE_PAGE.stat().st_size <= 5e6


def assert_alike(found, expected):
    """The two differ only at the edges of their shapes."""
    assert found.size == expected.size
    blurred = [np.asarray(image.convert("RGB").reduce(8), float) for image in (found, expected)]
    assert np.abs(blurred[0] - blurred[1]).mean() < 2


@pytest.mark.main_job
@pytest.mark.parametrize("words, kind", [("board", "board"), ("lengths", "length")])
def test_the_browser_makes_the_png_of_the_command(page, program, words, kind):
    page.download(f"Picture of the {words}")
    program.run("plot", kind, "-o", "expected.png")
    found = Image.open(io.BytesIO(page.saved_file(f"classic-{kind}.png")))
    assert_alike(found, Image.open(program.folder / "expected.png"))


def pages_of(pdf):
    """At the same resolution, and so in proportion to their true sizes."""
    command = ["pdftoppm", "-r", "100", "-png", "-"]
    pngs = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout
    return [Image.open(io.BytesIO(png)) for png in re.findall(b"(?s)\x89PNG.*?IEND....", pngs)]


@pytest.mark.parametrize(
    "words, options",
    [
        ("Board to print (A4)", ["--paper=a4"]),
        ("Board to print (Letter)", ["--paper=letter"]),
        ("Board to print (A3", ["--paper=a3", "--theme=bold"]),
    ],
)
def test_the_sheet_prints_on_two_pages_at_its_true_size(page, program, words, options):
    page.run("window.print = () => (window.printed = document.querySelector('#sheet img'))")
    page.download(words)
    page.wait(lambda: page.run("return Boolean(window.printed)"))
    printed = page.send("Page.printToPDF", {"preferCSSPageSize": True})["data"]
    program.run("plot", "board", *options, "-o", "expected.pdf")
    pages = pages_of((program.folder / "expected.pdf").read_bytes())
    assert len(pages) == 2
    for found, expected in zip(pages_of(base64.b64decode(printed)), pages, strict=True):
        assert found.size == pytest.approx(expected.size, abs=2)
        common = (0, 0, expected.width - 2, expected.height - 2)
        assert_alike(found.crop(common), expected.crop(common))


def test_work_that_is_stopped_leaves_no_worker_running(page):
    page.run(
        """window.running = new Set();
        const { postMessage, terminate } = Worker.prototype;
        Worker.prototype.postMessage = function (message) {
          // A later request may check the best board so far, and then ends by itself.
          if (!window.job && message.body.includes('"design"')) running.add(window.job = this);
          postMessage.call(this, message);
        };
        Worker.prototype.terminate = function () { running.delete(this); terminate.call(this); }"""
    )
    page.type("minutes", "1000000000")
    page["design"].click()
    page.wait(lambda: page.run("return running.size") == 1)
    page.drag(2, 59)
    page.expect_mean("--add-jumps=2:59")
    assert page.run("return running.size") == 0


def open_with_workers_that_first_run(page, code):
    source = """const Plain = Blob;
        window.Blob = class extends Plain {
          constructor(parts, options = {}) {
            super(options.type === "text/javascript" ? [%s, ...parts] : parts, options);
          }
        }"""
    added = page.send(
        "Page.addScriptToEvaluateOnNewDocument", {"source": source % json.dumps(code)}
    )
    try:
        page.browser.refresh()
    finally:
        page.send("Page.removeScriptToEvaluateOnNewDocument", added)


def test_running_out_of_memory_is_told_and_loses_nothing(page):
    open_with_workers_that_first_run(page, "WebAssembly.Memory.prototype.grow = () => [].length--;")
    page.rest()
    page.drag(2, 59)
    mine = page.work()
    large = {"game": {"squares": 1400, "occupied": "bump"}, "command": "race"}
    status, text = page.run(ASK, large)
    assert status == 507 and "not enough memory" in text
    page.type("dice", "d8")
    page.expect_mean("--add-jumps=2:59", "--dice=d8")
    page["undo"].click()
    assert page.work() == mine


def test_an_engine_that_cannot_start_says_so_and_keeps_the_boards(page):
    page.drag(2, 59)
    mine = page.work()
    open_with_workers_that_first_run(page, "WebAssembly.Instance = Array.bind(null, -1);")
    page.expect("page", "perhaps for lack of memory")
    page.reload()
    assert page.work() == mine
